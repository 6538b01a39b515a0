import type esControls from './es/controls.json';
import type esGame from './es/game.json';
import type esGroup from './es/group.json';
import type esHelps from './es/helps.json';
import type esMazes from './es/mazes.json';
import type esMenu from './es/menu.json';
import type esScreen from './es/screen.json';
import type esSofa from './es/sofa.json';
import type esTour from './es/tour.json';
import type zhControls from './zh-Hans/controls.json';
import type zhGame from './zh-Hans/game.json';
import type zhGroup from './zh-Hans/group.json';
import type zhHelps from './zh-Hans/helps.json';
import type zhMazes from './zh-Hans/mazes.json';
import type zhMenu from './zh-Hans/menu.json';
import type zhScreen from './zh-Hans/screen.json';
import type zhSofa from './zh-Hans/sofa.json';
import type zhTour from './zh-Hans/tour.json';
import type { KeysOf, MessageKey } from './translate.js';

type Missing<Language> = Exclude<MessageKey, KeysOf<Language>>;
type None<Keys extends never> = Keys;

/** Only for the type checker, which names here any message that a translation lacks. */
export type Complete = [
  None<
    Missing<
      typeof esControls &
        typeof esGame &
        typeof esGroup &
        typeof esHelps &
        typeof esMazes &
        typeof esMenu &
        typeof esScreen &
        typeof esSofa &
        typeof esTour
    >
  >,
  None<
    Missing<
      typeof zhControls &
        typeof zhGame &
        typeof zhGroup &
        typeof zhHelps &
        typeof zhMazes &
        typeof zhMenu &
        typeof zhScreen &
        typeof zhSofa &
        typeof zhTour
    >
  >,
];
