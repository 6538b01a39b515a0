import type { Style } from '../maze/generate.js';
import { MAX_RACERS } from '../race/rules.js';

export const MODE_NAMES = ['race'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const SIDE_TILES: Record<Size, number> = { small: 17, medium: 31, large: 51 };

export const SKILLS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

export const MAX_ROUNDS = 10;

/** What the host chooses. */
export interface Settings {
  readonly mode: ModeName;
  readonly size: Size;
  /** `mixed` takes the next generator for each race. */
  readonly style: Style | 'mixed';
  readonly keys: number;
  readonly chasers: number | 'auto';
  readonly rivals: readonly Skill[];
  readonly fog: boolean;
  readonly watchInFog: boolean;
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
  style: 'mixed',
  keys: 3,
  chasers: 'auto',
  rivals: [],
  fog: false,
  watchInFog: false,
  rounds: 1,
  maxRacers: MAX_RACERS,
  customMaze: null,
};

type Preset = Pick<Settings, 'size' | 'keys' | 'chasers' | 'fog' | 'customMaze'>;

export const PRESETS: Record<'Classic' | 'Chase' | 'Fog' | 'Marathon', Preset> = {
  Classic: { size: 'medium', keys: 0, chasers: 0, fog: false, customMaze: null },
  Chase: { size: 'medium', keys: 3, chasers: 'auto', fog: false, customMaze: null },
  Fog: { size: 'medium', keys: 2, chasers: 1, fog: true, customMaze: null },
  Marathon: { size: 'large', keys: 4, chasers: 6, fog: false, customMaze: null },
};

/** A crowd shares its chasers' attention, so it gets more of them. */
export function chaserCount({ chasers }: Pick<Settings, 'chasers'>, racers: number): number {
  if (chasers !== 'auto') return chasers;
  return racers <= 4 ? 2 : racers <= 12 ? 3 : 4;
}
