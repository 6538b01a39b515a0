import { render } from 'preact';
import { reducedMotion } from './art/motion.js';
import { keepBindings } from './input/bindings.js';
import { ignoreStrayDoubleClicks } from './input/double-click.js';
import { steerMenusByGamepad } from './input/gamepad-menus.js';
import { guardGameKeys } from './input/keyboard.js';
import { noteKeyOrPointer } from './input/own-pads.js';
import { ignoreStrayTaps } from './input/stray-taps.js';
import { sendNameToBoards } from './state/board-name.js';
import { startSpeaking } from './state/language.js';
import { keepSendingRuns } from './state/offline/sending.js';
import { madeUpName, onNewPersona, preferences } from './state/preferences.js';
import { keepProfile, recallProfile } from './state/profile/cookie.js';
import { unlockSound } from './state/sound.js';
import './styles/index.css';
import { App } from './ui/app.js';
import { keepTextLiveWhenTranslated } from './ui/parts/live-text.js';

async function start(app: Element): Promise<void> {
  for (const gesture of ['pointerup', 'keydown'])
    for (const listener of [unlockSound, noteKeyOrPointer]) window.addEventListener(gesture, listener);
  const useGamepad = (): void => {
    steerMenusByGamepad();
    unlockSound();
  };
  window.addEventListener('gamepadconnected', useGamepad, { once: true });
  reducedMotion.subscribe((isOn) => document.documentElement.classList.toggle('reduced-motion', isOn));
  keepBindings();
  guardGameKeys();
  ignoreStrayTaps(app);
  ignoreStrayDoubleClicks();
  keepTextLiveWhenTranslated(app);
  await Promise.all([startSpeaking(), recallProfile()]);
  if (preferences.name.peek() === '') preferences.name.value = madeUpName();
  onNewPersona(sendNameToBoards);
  onNewPersona(() => void keepProfile());
  preferences.profile.subscribe(() => void keepProfile());
  keepSendingRuns();
  render(<App />, app);
}

const root = document.querySelector('#app');
// The page's own script has already told a browser that is too old.
if (root && !document.documentElement.className.includes('too-old'))
  start(root).catch(() => (document.documentElement.className = 'not-loaded'));
