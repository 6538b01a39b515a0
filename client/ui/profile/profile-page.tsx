import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { paths } from '../../../shared/protocol/urls.js';
import { medalCount } from '../../../shared/tour/progress.js';
import { onSingleClick } from '../../input/double-click.js';
import { showToast } from '../../state/messages.js';
import { persona, preferences } from '../../state/preferences.js';
import { formerProfiles, type Profile, profileIn, profilePath, switchProfile } from '../../state/profiles.js';
import { go, hrefFor } from '../../state/route.js';
import { loadProgress, progress } from '../../state/tour.js';
import { unsavedStages } from '../../state/unsaved.js';
import { Who } from '../parts/avatar.js';
import { copyText } from '../parts/copy.js';
import { Dialog } from '../parts/dialog.js';
import { useLoaded } from '../parts/hooks.js';
import { Notice, Page } from '../parts/page.js';
import { QrCode } from '../parts/qr-code.js';
import { useLinkTo } from '../parts/share.js';
import { useProgress } from '../tour/use-progress.js';
import { counted, isolated } from '../words.js';
import '../../styles/tour.css';

function become(profile: Profile): void {
  switchProfile(profile);
  // The link must not stay in the history, where the next person at this device would find it.
  history.replaceState(null, '', hrefFor(paths.profile));
  go(paths.tour);
  showToast(`You are playing as ${isolated(profile.name)}.`);
}

function Arrival({ profile }: { profile: Profile }): VNode {
  const { value: saved } = useLoaded(() => loadProgress(profile.token), profile.token);
  const medals = saved ? ` It has ${counted(medalCount(saved), 'medal')} on the tour.` : '';
  const own = medalCount(progress.value);
  const way =
    own > 0 ? ` The profile here now, with ${counted(own, 'medal')}, is kept, and you can switch back.` : '';
  return (
    <Notice
      title={`Play as ${isolated(profile.name)}?`}
      text={`This link brings a profile to this device.${medals}${way}`}
    >
      <button class="primary" onClick={() => become(profile)}>
        Use this profile
      </button>
    </Notice>
  );
}

function OwnProfile(): VNode {
  const hasFailed = useProgress();
  const showsQr = useSignal(false);
  const { url, reach } = useLinkTo()(profilePath());
  const unsaved = unsavedStages.value.length;
  return (
    <Page class="narrow" title="Your profile">
      <section class="card" aria-label="Move your profile">
        <h2>Play on another device</h2>
        <Who person={persona()} note={counted(medalCount(progress.value), 'medal')} />
        <p>Open your link there. Both devices then share your medals, ghosts, streak and replays.</p>
        <p class="problem">Keep it private. Anyone who has it can play as you.</p>
        {hasFailed && (
          <p class="problem">The server cannot read its database, so your progress cannot move yet.</p>
        )}
        {unsaved > 0 && (
          <p class="problem">Your best on {counted(unsaved, 'stage')} was not saved, and will not move.</p>
        )}
        {reach === 'this-machine' && <p class="hint">This link works on this computer only.</p>}
        <div class="row choices">
          <button class="accent" onClick={() => copyText(url, 'Private link')}>
            Copy private link
          </button>
          <button onClick={() => (showsQr.value = true)}>QR code</button>
        </div>
      </section>
      {formerProfiles.value.length > 0 && (
        <section class="card" aria-label="Other profiles">
          <h2>Played here before</h2>
          {formerProfiles.value.map((profile) => (
            <div key={profile.token} class="former-profile">
              <Who person={profile} />
              <button onClick={onSingleClick(() => become(profile))}>Switch back</button>
            </div>
          ))}
        </section>
      )}
      {showsQr.value && (
        <Dialog title="Scan on your other device" onClose={() => (showsQr.value = false)}>
          <QrCode text={url} label="QR code of your private link" />
        </Dialog>
      )}
    </Page>
  );
}

export function ProfilePage(): VNode {
  const hash = useSignal(location.hash);
  useEffect(() => {
    const read = (): void => void (hash.value = location.hash);
    window.addEventListener('hashchange', read);
    return () => window.removeEventListener('hashchange', read);
  }, [hash]);
  if (hash.value === '') return <OwnProfile />;
  const profile = profileIn(hash.value);
  if (!profile)
    return <Notice title="A broken link" text="This profile link is cut off. Copy it again, whole." />;
  return profile.token === preferences.profile.value ? <OwnProfile /> : <Arrival profile={profile} />;
}
