import type { PowerName } from '../../mechanics/powers/names.js';
import { MODES } from '../../modes/index.js';
import { type ModeName, PRESETS, type RoomSettings } from '../../modes/settings.js';
import { MAX_CHASERS, type Rules } from '../../race/rules.js';

export const TWIST_NAMES = ['fog', 'swarm', 'sprint', 'storm', 'moles', 'turbo', 'teams', 'hunt'] as const;
export type TwistName = (typeof TWIST_NAMES)[number];

/** One change to one round of a cup. */
interface Twist {
  /** Whether it would change anything in a room with these settings, and this many racers. */
  readonly suits: (settings: RoomSettings, racerCount: number) => boolean;
  readonly settings?: Partial<RoomSettings>;
  readonly rules?: (rules: Rules) => Rules;
  readonly deck?: readonly PowerName[];
}

/** A round of another mode. It needs enough racers to be worth playing, and a place for each of them. */
function roundOf(settings: Partial<RoomSettings> & { mode: ModeName }, least: number): Twist {
  return {
    suits: (_, racerCount) => racerCount >= least && racerCount <= MODES[settings.mode].racers.most,
    settings,
  };
}

export const TWISTS: Record<TwistName, Twist> = {
  fog: { suits: ({ fog }) => !fog, settings: { fog: true, watchInFog: true } },
  swarm: {
    suits: ({ customMaze, chasers }) => customMaze === null && chasers !== MAX_CHASERS && chasers !== 0,
    settings: { chasers: MAX_CHASERS },
  },
  sprint: {
    suits: ({ customMaze, size }) => customMaze === null && size !== 'small',
    settings: { size: 'small' },
  },
  storm: { suits: ({ powers }) => powers, deck: ['strike'] },
  moles: { suits: ({ powers, fog }) => powers && !fog, deck: ['drill'] },
  turbo: {
    suits: () => true,
    rules: (rules) => ({ ...rules, dashRechargeTicks: Math.round(rules.dashRechargeTicks / 2) }),
  },
  teams: roundOf({ mode: 'teams', teams: 2, keys: PRESETS.Teams.keys, chasers: PRESETS.Teams.chasers }, 4),
  hunt: roundOf({ mode: 'hunt', keys: PRESETS.Hunt.keys }, MODES.hunt.racers.least),
};
