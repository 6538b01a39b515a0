import type { Power } from '../powers/power.js';
import type { Look } from '../protocol/people.js';
import type { Settings } from '../protocol/settings.js';

/** Whoever waits at the end of a world. With no look, it is a pack of chasers. */
export interface Champion {
  readonly name: string;
  readonly look?: Look;
}

export interface Stage {
  readonly title: string;
  /** Its one idea. */
  readonly lesson: string;
  /** Its maze has the keys and the chasers. At a party or in a hunt, `keys` says how many of them are needed. */
  readonly settings: Partial<Pick<Settings, 'mode' | 'rivals' | 'fog' | 'keys' | 'difficulty'>>;
  /** The powers that are dealt, if any. */
  readonly deck?: readonly Power[];
  /** Whether the player begins as a hunter. */
  readonly hunts?: boolean;
  /** One with a look is the first of the rivals. */
  readonly champion?: Champion;
}

const NEON: readonly Stage[] = [
  {
    title: 'First steps',
    lesson: 'You follow bends by yourself. Just choose at the junctions.',
    settings: { rivals: ['easy'] },
  },
  { title: 'The key', lesson: 'The exit stays shut until you have the key.', settings: { rivals: ['easy'] } },
  {
    title: 'Dash',
    lesson: 'A dash is a burst of speed. Use it whenever it is ready.',
    settings: { rivals: ['normal'] },
  },
  {
    title: 'The hunter',
    lesson: 'It comes for the nearest racer. Dash to slip through it.',
    settings: { rivals: ['easy'] },
  },
  {
    title: 'Three keys',
    lesson: 'Any order will do, and the nearest first is the long way.',
    settings: { rivals: ['easy', 'easy'] },
  },
  {
    title: 'Lights out',
    lesson: 'You see only what is near. Arrows point the way.',
    settings: { rivals: ['easy'], fog: true },
  },
  {
    title: 'Guide',
    lesson: 'Fall behind, and a power comes to help.',
    settings: { mode: 'party', rivals: ['normal', 'easy'], keys: 3 },
    deck: ['guide'],
  },
  {
    title: 'Zigzag',
    lesson: 'The champion of Neon dashes often, and fears nothing.',
    settings: { rivals: ['normal'] },
    champion: { name: 'Zigzag', look: { shape: 2, colour: 2 } },
  },
];

const MARSH: readonly Stage[] = [
  {
    title: 'Deep mud',
    lesson: 'Mud is slow. The way round is often quicker.',
    settings: { rivals: ['easy', 'easy'] },
  },
  {
    title: 'Skimming',
    lesson: 'Mud does not slow a dash. Save yours for the bog.',
    settings: { rivals: ['normal'] },
  },
  {
    title: 'One way',
    lesson: 'A gate is a shortcut, with no way back.',
    settings: { rivals: ['normal', 'easy'] },
  },
  {
    title: 'The ambusher',
    lesson: 'The horned one cuts you off. Red dots show where it goes.',
    settings: { rivals: ['normal', 'easy'] },
  },
  {
    title: 'Drill',
    lesson: 'One wall stands between you and a shortcut.',
    settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 },
    deck: ['drill'],
  },
  {
    title: 'Against the clock',
    lesson: 'This is Escape. You have no rival but the clock.',
    settings: { mode: 'escape', difficulty: 'normal' },
  },
  {
    title: 'Marsh mist',
    lesson: 'Chasers loom out of the fog. Keep a dash in hand.',
    settings: { rivals: ['normal'], fog: true },
  },
  {
    title: 'The Bog Pack',
    lesson: 'Five chasers, and a clock. Draw them off, then run.',
    settings: { mode: 'escape', difficulty: 'normal' },
    champion: { name: 'The Bog Pack' },
  },
];

const SPEEDWAY: readonly Stage[] = [
  { title: 'Fast lane', lesson: 'A boost lane is as quick as a dash.', settings: { rivals: ['normal'] } },
  {
    title: 'The long way round',
    lesson: 'The shortest way is not the quickest. Follow the lanes.',
    settings: { rivals: ['normal', 'normal'] },
  },
  {
    title: 'Strike',
    lesson: 'Stun those ahead, and dash when a Strike is on you.',
    settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 },
    deck: ['strike'],
  },
  {
    title: 'The guard',
    lesson: 'A guard patrols a key or the exit. Save your dash for it.',
    settings: { rivals: ['normal', 'normal'] },
  },
  {
    title: 'Barrier',
    lesson: 'Take the lead, then block the way behind you.',
    settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 },
    deck: ['barrier'],
  },
  {
    title: 'Pick three',
    lesson: 'There are six keys, and you need only three. Choose well.',
    settings: { mode: 'party', rivals: ['normal', 'normal'], keys: 3 },
  },
  {
    title: 'Hunted',
    lesson: 'This is Hunt. Get out before the beast has caught you twice.',
    settings: { mode: 'hunt', rivals: ['normal', 'easy'], keys: 3 },
  },
  {
    title: 'Redline',
    lesson: 'The champion of Speedway knows the best order of keys.',
    settings: { rivals: ['hard'] },
    champion: { name: 'Redline', look: { shape: 3, colour: 3 } },
  },
];

const CASTLE: readonly Stage[] = [
  {
    title: 'The locked door',
    lesson: 'A key opens the door with its number.',
    settings: { rivals: ['hard'] },
  },
  {
    title: 'Which key first?',
    lesson: 'Fetch the key that opens the best shortcut.',
    settings: { rivals: ['normal', 'normal', 'normal'] },
  },
  {
    title: 'Jailbreak',
    lesson: 'Escape with a team. Split the keys, and free the caged.',
    settings: { mode: 'escape', rivals: ['normal', 'normal'], difficulty: 'normal' },
  },
  {
    title: 'Lure',
    lesson: 'From behind, set every chaser on the leader.',
    settings: { mode: 'party', rivals: ['normal', 'normal', 'normal'], keys: 4 },
    deck: ['lure'],
  },
  {
    title: 'Your turn to hunt',
    lesson: 'Catch two of the three runners twice each.',
    settings: { mode: 'hunt', rivals: ['normal', 'easy', 'easy'], keys: 4 },
    hunts: true,
  },
  {
    title: 'The dungeon',
    lesson: 'Remember the doors that you pass in the dark.',
    settings: { rivals: ['hard'], fog: true },
  },
  {
    title: 'The great hall',
    lesson: 'A bigger maze. If it does not fit, plan on the minimap.',
    settings: { rivals: ['hard', 'normal'] },
  },
  {
    title: 'The Night Watch',
    lesson: 'Six chasers hold the keep, and the clock is short.',
    settings: { mode: 'escape', difficulty: 'hard' },
    champion: { name: 'The Night Watch' },
  },
];

const COSMOS: readonly Stage[] = [
  {
    title: 'Portals',
    lesson: 'A portal leads to the other with its letter.',
    settings: { rivals: ['hard'] },
  },
  {
    title: 'Star hopping',
    lesson: 'The best route jumps again and again.',
    settings: { rivals: ['hard', 'hard'] },
  },
  {
    title: 'They follow',
    lesson: 'Chasers take portals too. Watch the far end.',
    settings: { rivals: ['hard', 'hard'] },
  },
  {
    title: 'Dark matter',
    lesson: 'In the dark, you learn where a portal leads by taking it.',
    settings: { rivals: ['hard', 'hard'], fog: true },
  },
  {
    title: 'Free-for-all',
    lesson: 'Every power is in play. Use each at its best moment.',
    settings: { mode: 'party', rivals: ['expert', 'hard', 'hard', 'normal'], keys: 4 },
    deck: ['guide', 'drill', 'barrier', 'strike', 'lure'],
  },
  {
    title: 'Abandon ship',
    lesson: 'One teammate, and no time to spare. Claim your keys.',
    settings: { mode: 'escape', rivals: ['hard'], difficulty: 'hard' },
  },
  {
    title: 'Pincer',
    lesson: 'Two beasts can close a corridor. Keep a way out.',
    settings: { mode: 'hunt', rivals: ['hard', 'hard', 'expert', 'expert', 'hard'], keys: 4 },
  },
  {
    title: 'Quasar',
    lesson: 'The champion of champions takes no wrong turn.',
    settings: { rivals: ['expert'] },
    champion: { name: 'Quasar', look: { shape: 4, colour: 4 } },
  },
];

/** Progress is stored by a stage's place in this list, so none may ever move. The worlds are in the order of `WORLD_NAMES`. */
export const STAGES: readonly Stage[] = [...NEON, ...MARSH, ...SPEEDWAY, ...CASTLE, ...COSMOS];
