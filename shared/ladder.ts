import type { Settings } from './protocol/settings.js';

export interface LadderStage {
  readonly title: string;
  /** The one new thing. */
  readonly lesson: string;
  readonly settings: Pick<Settings, 'world' | 'size' | 'keys' | 'chasers' | 'rivals' | 'fog'>;
}

type Change = readonly [title: string, lesson: string, change: Partial<LadderStage['settings']>];

const FIRST: LadderStage['settings'] = {
  world: 'neon',
  size: 'small',
  keys: 0,
  chasers: 0,
  rivals: ['easy'],
  fog: false,
};

/** Each stage is the one before with a change. */
const CHANGES: readonly Change[] = [
  ['First steps', 'You keep running and follow bends by yourself. Just choose at the junctions.', {}],
  ['The key', 'The exit stays shut until you have the key.', { keys: 1, rivals: ['easy', 'easy'] }],
  ['The hunter', 'A hunter comes for the nearest racer. Dash to slip through it.', { chasers: 1 }],
  [
    'Three keys',
    'Take keys in any order. Use the countdown to pick the shortest.',
    { size: 'medium', keys: 3 },
  ],
  [
    'A real rival',
    'This one dashes often. A dash is speed as well as safety.',
    { rivals: ['normal', 'easy'] },
  ],
  ['The ambusher', 'The horned one cuts you off. Red dots show where a chaser goes next.', { chasers: 2 }],
  ['The guard', 'A guard patrols a key or the exit. Save your dash for it.', { chasers: 3 }],
  [
    'Fog',
    'You see only what is near. Arrows point to the keys and the exit.',
    { fog: true, keys: 1, chasers: 0 },
  ],
  ['Hunted in the dark', 'Chasers loom out of the fog. Keep a dash in hand.', { keys: 2, chasers: 2 }],
  [
    'Hard company',
    'Hard rivals find the best key order, and they dodge.',
    { fog: false, keys: 3, rivals: ['hard', 'normal', 'normal'] },
  ],
  [
    'The long way',
    'A bigger maze. If it does not fit your screen, plan on the minimap.',
    { size: 'large', chasers: 4 },
  ],
  [
    'The expert',
    'It takes no wrong turns. Beat it with well-timed dashes.',
    { size: 'medium', chasers: 3, rivals: ['expert', 'hard', 'hard'] },
  ],
];

export const LADDER: readonly LadderStage[] = CHANGES.reduce<LadderStage[]>(
  (stages, [title, lesson, change]) => [
    ...stages,
    { title, lesson, settings: { ...(stages.at(-1)?.settings ?? FIRST), ...change } },
  ],
  [],
);
