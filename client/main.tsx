import { render } from 'preact';
import { unlockSound } from './art/sound.js';
import './styles/index.css';
import { App } from './ui/app.js';

for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, unlockSound);
render(<App />, document.querySelector('#app')!);
