import type esGame from './es/game.json';
import type esGroup from './es/group.json';
import type esMazes from './es/mazes.json';
import type esMenu from './es/menu.json';
import type esTour from './es/tour.json';
import type zhGame from './zh-Hans/game.json';
import type zhGroup from './zh-Hans/group.json';
import type zhMazes from './zh-Hans/mazes.json';
import type zhMenu from './zh-Hans/menu.json';
import type zhTour from './zh-Hans/tour.json';
import type { KeysOf, MessageKey } from './translate.js';

type Missing<Language> = Exclude<MessageKey, KeysOf<Language>>;
type None<Keys extends never> = Keys;

/** Only for the type checker, which names here any message that a translation lacks. */
export type Complete = [
  None<Missing<typeof esGame & typeof esGroup & typeof esMazes & typeof esMenu & typeof esTour>>,
  None<Missing<typeof zhGame & typeof zhGroup & typeof zhMazes & typeof zhMenu & typeof zhTour>>,
];
