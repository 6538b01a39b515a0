import type { PowerName } from '../../mechanics/powers/names.js';
import type { Settings } from '../../modes/settings.js';
import type { Look } from '../../race/entrants.js';

/** Whoever waits at the end of a world. With no look, it is a pack of chasers. */
export interface Champion {
  readonly name: string;
  readonly look?: Look;
}

export interface Stage {
  /** The catalogue has its title and its lesson under this name. */
  readonly name: string;
  /** Its maze has the keys and the chasers. At a party or in a hunt, `keys` says how many of them are needed. */
  readonly settings: Partial<Pick<Settings, 'mode' | 'rivals' | 'fog' | 'keys' | 'difficulty'>>;
  /** The powers that are dealt, if any. */
  readonly deck?: readonly PowerName[];
  /** Whether the player begins as a hunter. */
  readonly hunts?: boolean;
  /** One with a look is the first of the rivals. */
  readonly champion?: Champion;
}

const NEON = [
  { name: 'first-steps', settings: { rivals: ['easy'] } },
  { name: 'the-key', settings: { rivals: ['easy'] } },
  { name: 'dash', settings: { rivals: ['normal'] } },
  { name: 'the-hunter', settings: { rivals: ['easy'] } },
  { name: 'three-keys', settings: { rivals: ['easy', 'easy'] } },
  { name: 'lights-out', settings: { rivals: ['easy'], fog: true } },
  { name: 'guide', settings: { mode: 'party', rivals: ['normal', 'easy'], keys: 3 }, deck: ['guide'] },
  {
    name: 'zigzag',
    settings: { rivals: ['normal'] },
    champion: { name: 'Zigzag', look: { shape: 2, colour: 2 } },
  },
] as const satisfies readonly Stage[];

const MARSH = [
  { name: 'deep-mud', settings: { rivals: ['easy', 'easy'] } },
  { name: 'skimming', settings: { rivals: ['normal'] } },
  { name: 'one-way', settings: { rivals: ['normal', 'easy'] } },
  { name: 'the-ambusher', settings: { rivals: ['normal', 'easy'] } },
  { name: 'drill', settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 }, deck: ['drill'] },
  { name: 'against-the-clock', settings: { mode: 'escape', difficulty: 'normal' } },
  { name: 'marsh-mist', settings: { rivals: ['normal'], fog: true } },
  {
    name: 'the-bog-pack',
    settings: { mode: 'escape', difficulty: 'normal' },
    champion: { name: 'The Bog Pack' },
  },
] as const satisfies readonly Stage[];

const SPEEDWAY = [
  { name: 'fast-lane', settings: { rivals: ['normal'] } },
  { name: 'the-long-way-round', settings: { rivals: ['normal', 'normal'] } },
  { name: 'strike', settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 }, deck: ['strike'] },
  { name: 'the-guard', settings: { rivals: ['normal', 'normal'] } },
  { name: 'barrier', settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 }, deck: ['barrier'] },
  { name: 'pick-three', settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 } },
  { name: 'hunted', settings: { mode: 'hunt', rivals: ['normal', 'easy'], keys: 3 } },
  {
    name: 'redline',
    settings: { rivals: ['hard'] },
    champion: { name: 'Redline', look: { shape: 3, colour: 3 } },
  },
] as const satisfies readonly Stage[];

const CASTLE = [
  { name: 'the-locked-door', settings: { rivals: ['hard'] } },
  { name: 'which-key-first', settings: { rivals: ['normal', 'normal', 'normal'] } },
  { name: 'jailbreak', settings: { mode: 'escape', rivals: ['normal', 'normal'], difficulty: 'normal' } },
  {
    name: 'lure',
    settings: { mode: 'party', rivals: ['normal', 'normal', 'normal'], keys: 4 },
    deck: ['lure'],
  },
  {
    name: 'your-turn-to-hunt',
    settings: { mode: 'hunt', rivals: ['normal', 'easy', 'easy'], keys: 4 },
    hunts: true,
  },
  { name: 'the-dungeon', settings: { rivals: ['hard'], fog: true } },
  { name: 'the-great-hall', settings: { rivals: ['hard', 'normal'] } },
  {
    name: 'the-night-watch',
    settings: { mode: 'escape', difficulty: 'hard' },
    champion: { name: 'The Night Watch' },
  },
] as const satisfies readonly Stage[];

const COSMOS = [
  { name: 'portals', settings: { rivals: ['hard'] } },
  { name: 'star-hopping', settings: { rivals: ['hard', 'hard'] } },
  { name: 'they-follow', settings: { rivals: ['hard', 'hard'] } },
  { name: 'dark-matter', settings: { rivals: ['hard', 'hard'], fog: true } },
  {
    name: 'free-for-all',
    settings: { mode: 'party', rivals: ['expert', 'hard', 'hard', 'normal'], keys: 4 },
    deck: ['guide', 'drill', 'barrier', 'strike', 'lure'],
  },
  { name: 'abandon-ship', settings: { mode: 'escape', rivals: ['hard'], difficulty: 'hard' } },
  {
    name: 'pincer',
    settings: { mode: 'hunt', rivals: ['hard', 'hard', 'expert', 'expert', 'hard'], keys: 4 },
  },
  {
    name: 'quasar',
    settings: { rivals: ['expert'] },
    champion: { name: 'Quasar', look: { shape: 4, colour: 4 } },
  },
] as const satisfies readonly Stage[];

type StageName = (
  typeof NEON | typeof MARSH | typeof SPEEDWAY | typeof CASTLE | typeof COSMOS
)[number]['name'];

/** Progress is stored by a stage's place in this list, so none may ever move. The worlds are in the order of `WORLD_NAMES`. */
export const STAGES: readonly (Stage & { readonly name: StageName })[] = [
  ...NEON,
  ...MARSH,
  ...SPEEDWAY,
  ...CASTLE,
  ...COSMOS,
];

/** A stage's number is checked where it comes in. */
export function stageAt(stage: number): (typeof STAGES)[number] {
  return STAGES[stage]!;
}
