import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { IS_CLASSROOM_SERVER } from '../../state/build.js';
import { isLaunching, launchForFriends } from '../../state/launch.js';
import { persona } from '../../state/preferences.js';
import { playNextStage } from '../../state/tour.js';
import { Avatar, ChaserAvatar } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { Logo } from '../parts/logo.js';
import { OptionsButton } from '../parts/options.js';
import { Link, SoundButton } from '../parts/page.js';
import { LookPicker, NameField } from '../parts/persona.js';
import { loadScreens } from '../load-screens.js';
import { Backdrop } from './backdrop.js';
import { JoinForm } from './join-form.js';
import { OwnRooms } from './own-rooms.js';
import { TourLink } from './tour-link.js';

/** The game in one line: a chaser, three racers and a key. */
function Parade(): VNode {
  return (
    <div class="parade">
      <ChaserAvatar />
      <Avatar look={{ shape: 2, colour: 2 }} mood="flinch" />
      <Avatar look={{ shape: 4, colour: 1 }} mood="strain" />
      <Avatar look={persona().look} mood="cheer" />
      <Icon name="key" />
    </div>
  );
}

/** The race's code comes while the room is being opened. If it fails to, the room says so. */
function play(): void {
  playNextStage();
  loadScreens().catch(() => {});
}

export function Home(): VNode {
  const choosingLook = useSignal(false);
  return (
    <main class="home">
      <Backdrop />
      <div class="home-title">
        <Parade />
        <h1>
          <Logo />
        </h1>
        <p>{t('home.tagline')}</p>
      </div>
      <div class="home-menu card" aria-busy={isLaunching.value}>
        <OwnRooms />
        <div class="row persona">
          <button
            class="icon-button"
            aria-label={t('persona.choose')}
            onClick={() => (choosingLook.value = true)}
          >
            <Avatar look={persona().look} />
          </button>
          {IS_CLASSROOM_SERVER ? <p class="hint you-are">{t('persona.isMadeUp')}</p> : <NameField />}
          <SoundButton />
          <OptionsButton />
        </div>
        <button class="primary big" onClick={play}>
          <Icon name="play" />
          {t('home.play')}
        </button>
        <TourLink />
        <div class="friends">
          <button class="accent" onClick={launchForFriends}>
            {t('home.createRoom')}
          </button>
          <JoinForm />
        </div>
        <nav class="home-links">
          <Link to={paths.daily} class="button quiet">
            {t('home.daily')}
          </Link>
          <Link to={paths.editor} class="button quiet">
            {t('home.editor')}
          </Link>
          <Link to={paths.openReplay} class="button quiet">
            {t('home.replays')}
          </Link>
        </nav>
      </div>
      {choosingLook.value && (
        <Dialog title={t('persona.title')} onClose={() => (choosingLook.value = false)}>
          <LookPicker />
        </Dialog>
      )}
    </main>
  );
}
