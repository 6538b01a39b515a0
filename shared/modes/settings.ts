import { MAX_KEYS } from '../maze/keys.js';
import type { Style } from '../maze/styles.js';
import type { WorldName } from '../maze/worlds.js';
import type { Paced } from '../race/pace.js';
import { MAX_RACERS } from '../race/rules.js';
import type { Skill } from '../race/skills.js';

export const MODE_NAMES = ['race', 'party', 'teams', 'escape', 'hunt'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const SIDE_TILES: Record<Size, number> = { small: 17, medium: 31, large: 51 };

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_TEAMS = 4;
export const MAX_ROUNDS = 10;

/** A room's list of mazes from the editor. */
export const MAX_LISTED_MAZES = MAX_ROUNDS;
export const MAX_TITLE_LENGTH = 40;

/** What the host chooses. */
export interface Settings extends Paced {
  readonly mode: ModeName;
  readonly size: Size;
  /** `mixed` visits them in turn. For a maze from the editor it sets only the look. */
  readonly world: WorldName | 'mixed';
  /** The generator of the plain world. `mixed` takes the next for each race. */
  readonly style: Style | 'mixed';
  /** How many a racer needs. A party's maze has more to choose from, and handicaps start from this. */
  readonly keys: number;
  readonly chasers: number | 'auto';
  readonly rivals: readonly Skill[];
  readonly fog: boolean;
  readonly watchInFog: boolean;
  /** These two apply to a party only. */
  readonly handicaps: boolean;
  readonly powers: boolean;
  /** How many race each other in Teams. */
  readonly teams: number;
  /** Of Escape. */
  readonly difficulty: Difficulty;
  readonly rounds: number;
  readonly maxRacers: number;
  /** A maze link's text. It replaces size, style, keys and chasers. */
  readonly customMaze: string | null;
}

/** A room holds its rivals apart from these, since each is someone with a name and a score. */
export type RoomSettings = Omit<Settings, 'rivals'>;

export const DEFAULT_SETTINGS: Settings = {
  mode: 'race',
  size: 'medium',
  world: 'mixed',
  style: 'mixed',
  keys: 3,
  chasers: 'auto',
  rivals: [],
  fog: false,
  watchInFog: false,
  handicaps: true,
  powers: true,
  teams: 2,
  difficulty: 'easy',
  rounds: 1,
  maxRacers: MAX_RACERS,
  customMaze: null,
};

const PLAIN = { mode: 'race', size: 'medium', fog: false, customMaze: null } as const;

/** The lobby's cards, then the plain race's variants, which drop a maze from the editor. Each fills in some settings. */
export const PRESETS = {
  'Party cup': {
    mode: 'party',
    size: 'medium',
    fog: false,
    keys: 3,
    chasers: 'auto',
    handicaps: true,
    powers: true,
    rounds: 5,
  },
  Teams: { mode: 'teams', size: 'medium', keys: MAX_KEYS, chasers: 3, rounds: 3 },
  Escape: { mode: 'escape', size: 'medium', rounds: 1 },
  Hunt: { mode: 'hunt', size: 'medium', keys: 4, rounds: 4 },
  Classic: { ...PLAIN, keys: 0, chasers: 0 },
  Chase: { ...PLAIN, keys: 3, chasers: 'auto' },
  Fog: { ...PLAIN, keys: 2, chasers: 1, fog: true },
  Marathon: { ...PLAIN, size: 'large', keys: 4, chasers: 6 },
} as const satisfies Record<string, Partial<Settings>>;

/** A crowd shares its chasers' attention, so it gets more of them. */
export function chaserCount({ chasers }: Pick<Settings, 'chasers'>, racers: number): number {
  if (chasers !== 'auto') return chasers;
  return racers <= 4 ? 2 : racers <= 12 ? 3 : 4;
}
