import { render } from 'preact';
import { ignoreStrayDoubleClicks } from './input/double-click.js';
import { ignoreStrayTaps } from './input/stray-taps.js';
import { keepBoardsNamed } from './state/board-name.js';
import { startSpeaking } from './state/language.js';
import { madeUpName, preferences } from './state/preferences.js';
import { unlockSound } from './state/sound.js';
import './styles/index.css';
import { App } from './ui/app.js';
import { keepTextLiveWhenTranslated } from './ui/parts/live-text.js';

async function start(root: Element): Promise<void> {
  for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, unlockSound);
  const useGamepad = (): void => {
    void import('./input/gamepad-menus.js').then(({ steerMenusByGamepad }) => steerMenusByGamepad());
    unlockSound();
  };
  window.addEventListener('gamepadconnected', useGamepad, { once: true });
  ignoreStrayTaps(root);
  ignoreStrayDoubleClicks();
  keepTextLiveWhenTranslated(root);
  await startSpeaking();
  if (preferences.name.peek() === '') preferences.name.value = madeUpName();
  keepBoardsNamed();
  render(<App />, root);
}

// The page's own script has already told a browser that is too old.
if (!document.documentElement.className.includes('too-old'))
  start(document.querySelector('#app')!).catch(() => (document.documentElement.className = 'not-loaded'));
