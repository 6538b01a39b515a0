import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { isLaunching, launchForFriends } from '../../state/launch.js';
import { persona } from '../../state/preferences.js';
import { playNextStage } from '../../state/tour.js';
import { Avatar } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import { Icon } from '../parts/icon.js';
import { Logo } from '../parts/logo.js';
import { Link, SoundButton } from '../parts/page.js';
import { LookPicker, NameField } from '../parts/persona.js';
import { Backdrop } from './backdrop.js';
import { JoinForm } from './join-form.js';
import { RejoinButton } from './rejoin-button.js';
import { TourLink } from './tour-link.js';

export function Home(): VNode {
  const choosingLook = useSignal(false);
  return (
    <main class="home">
      <Backdrop />
      <div class="home-title">
        <h1>
          <Logo />
        </h1>
        <p>Grab the keys. Dodge the chasers. Get out first.</p>
      </div>
      <div class="home-menu card" aria-busy={isLaunching.value}>
        <RejoinButton />
        <div class="row persona">
          <button
            class="icon-button"
            aria-label="Choose shape and colour"
            onClick={() => (choosingLook.value = true)}
          >
            <Avatar look={persona().look} />
          </button>
          <NameField />
          <SoundButton />
        </div>
        <button class="primary big" onClick={playNextStage}>
          <Icon name="play" />
          Play vs bots
        </button>
        <TourLink />
        <div class="friends">
          <button class="accent" onClick={launchForFriends}>
            Create room
          </button>
          <JoinForm />
        </div>
        <nav class="home-links">
          <Link to={paths.daily} class="button quiet">
            Daily race
          </Link>
          <Link to={paths.editor} class="button quiet">
            Maze editor
          </Link>
          <Link to={paths.openReplay} class="button quiet">
            Replays
          </Link>
        </nav>
      </div>
      {choosingLook.value && (
        <Dialog title="Your racer" onClose={() => (choosingLook.value = false)}>
          <LookPicker />
        </Dialog>
      )}
    </main>
  );
}
