import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { paths } from '../../../shared/protocol/urls.js';
import { medalCount } from '../../../shared/formats/tour/progress.js';
import { onSingleClick } from '../../input/double-click.js';
import type { Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { isolated, refusalText, sentences } from '../../languages/words.js';
import { asRefusal } from '../../net/api.js';
import { showToast } from '../../state/messages.js';
import { IS_CLASSROOM_SERVER } from '../../state/build.js';
import { persona, preferences } from '../../state/preferences.js';
import { pastedProfile } from '../../state/profile/link.js';
import {
  formerProfiles,
  type Profile,
  profileIn,
  profilePath,
  switchProfile,
} from '../../state/profile/profiles.js';
import { go, hrefFor } from '../../state/route.js';
import { replaceSecret } from '../../state/profile/secret.js';
import { loadProgress, progress } from '../../state/tour.js';
import { unsavedStages } from '../../state/unsaved.js';
import { Who } from '../parts/avatar.js';
import { copyText } from '../parts/copy.js';
import { ConfirmButton, DialogButton } from '../parts/dialog.js';
import { useLoaded } from '../parts/hooks.js';
import { Notice, Page } from '../parts/page.js';
import { QrCode } from '../parts/qr-code.js';
import { useLinkTo } from '../parts/share.js';
import { useProgress } from '../tour/use-progress.js';
import '../../styles/tour.css';

/** The screen may be a class's projector. */
function shown(person: Omit<Person, 'id'>): Omit<Person, 'id'> {
  return IS_CLASSROOM_SERVER ? { ...person, name: '' } : person;
}

function become(profile: Profile): void {
  switchProfile(profile);
  // The link must not stay in the history, where the next person at this device would find it.
  history.replaceState(null, '', hrefFor(paths.profile));
  go(paths.tour);
  showToast(t('profile.playingAs', { name: isolated(profile.name) }));
}

function Arrival({ profile }: { profile: Profile }): VNode {
  const { value: saved, error } = useLoaded(() => loadProgress(profile.token), profile.token);
  const own = medalCount(progress.value);
  if (error !== undefined && asRefusal(error).reason === 'profile-replaced')
    return <Notice title={t('profile.oldLink')} text={t('profile.oldLinkWhy')} />;

  return (
    <Notice
      title={t('profile.ask', { name: isolated(profile.name) })}
      text={sentences(
        t('profile.brings'),
        saved && t('profile.has', { count: medalCount(saved) }),
        own > 0 && t('profile.kept', { count: own }),
      )}
    >
      <button class="primary" onClick={() => become(profile)}>
        {t('profile.use')}
      </button>
    </Notice>
  );
}

function replaceLink(): void {
  replaceSecret().then(
    () => showToast(t('profile.replaced')),
    (error: unknown) => showToast(refusalText(asRefusal(error))),
  );
}

function OwnProfile(): VNode {
  const hasFailed = useProgress();
  const { url, reach } = useLinkTo()(profilePath());
  const unsaved = unsavedStages.value.length;
  return (
    <Page class="narrow" title={t('profile.title')}>
      <section class="card" aria-label={t('profile.move')}>
        <h2>{t('profile.elsewhere')}</h2>
        <Who person={shown(persona())} note={t('profile.medals', { count: medalCount(progress.value) })} />
        <p>{t('profile.how')}</p>
        <p class="problem">{t('profile.private')}</p>
        {hasFailed && <p class="problem">{t('profile.cannotMove')}</p>}
        {unsaved > 0 && <p class="problem">{t('profile.unsaved', { count: unsaved })}</p>}
        {reach === 'this-machine' && <p class="hint">{t('invite.thisMachine')}</p>}
        <div class="row choices">
          <button class="accent" onClick={() => copyText(url, 'private')}>
            {t('profile.copy')}
          </button>
          <DialogButton label={t('common.qrCode')} title={t('profile.scan')}>
            <QrCode text={url} label={t('profile.qr')} />
          </DialogButton>
        </div>
        <ConfirmButton
          class="quiet"
          label={t('profile.replace')}
          title={t('profile.replaceAsk')}
          text={t('profile.replaceCost')}
          yes={t('profile.replace')}
          no={t('group.cancel')}
          onYes={replaceLink}
        />
      </section>
      {formerProfiles.value.length > 0 && (
        <section class="card" aria-label={t('profile.others')}>
          <h2>{t('profile.before')}</h2>
          {formerProfiles.value.map((profile) => (
            <div key={profile.token} class="former-profile">
              <Who person={shown(profile)} />
              <button onClick={onSingleClick(() => become(profile))}>{t('profile.switchBack')}</button>
            </div>
          ))}
        </section>
      )}
    </Page>
  );
}

export function ProfilePage(): VNode {
  const hash = useSignal(pastedProfile.peek() || location.hash);
  useEffect(() => {
    pastedProfile.value = '';
    const read = (): void => void (hash.value = location.hash);
    window.addEventListener('hashchange', read);
    return () => window.removeEventListener('hashchange', read);
  }, [hash]);
  const profile = profileIn(hash.value);
  const isOwn = profile?.token === preferences.profile.value;
  // One's own link goes from the address, or it would turn into a dead one as soon as its secret was replaced.
  useEffect(() => {
    if (!isOwn) return;
    history.replaceState(null, '', hrefFor(paths.profile));
    hash.value = '';
  }, [isOwn, hash]);
  if (hash.value === '' || isOwn) return <OwnProfile />;
  if (!profile) return <Notice title={t('profile.broken')} text={t('profile.cutOff')} />;
  return <Arrival profile={profile} />;
}
