import { render } from 'preact';
import { unlockSound } from './art/sound.js';
import { ignoreStrayDoubleClicks } from './input/double-click.js';
import './styles/index.css';
import { App } from './ui/app.js';

for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, unlockSound);
ignoreStrayDoubleClicks();
render(<App />, document.querySelector('#app')!);
