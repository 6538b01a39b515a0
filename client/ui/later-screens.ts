// What comes after the menu is one download. Fetched apart, these would share their code as dozens of tiny files.

export { LiveRace } from '../net/live-race.js';
export { ResultsScreen } from '../formats/index.js';
export { Sofa } from '../state/sofa/sofa.js';
export { ControlsScreen } from './controls/controls-screen.js';
export { CupPage } from './cup/cup-page.js';
export { DailyPage } from './daily/daily-page.js';
export { loadDemo } from './home/demo.js';
export { WorldSample } from './lobby/world-sample.js';
export { ProfilePage } from './profile/profile-page.js';
export { Race } from './race/race.js';
export { WaitingForFogRace } from './race/waiting.js';
export { ReplayPage } from './replay/replay-page.js';
export { ScreenPage } from './screen/screen-page.js';
export { OwnDevice, PlayerDialog } from './sofa/members.js';
export { SofaPanel } from './sofa/panel.js';
export { TourPage } from './tour/tour-page.js';
