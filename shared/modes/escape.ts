import { MAX_KEYS } from '../maze/keys.js';
import { teamPar } from '../mechanics/teams/split.js';
import { clockTicksOf, teamNumbers } from '../mechanics/teams/teams.js';
import { MAX_CHASERS, MAX_RACE_TICKS, seconds, TICKS_PER_SECOND } from '../race/rules.js';
import type { Mode } from './mode.js';
import type { Difficulty } from './settings.js';
import { TEAM_RULES, teamsMode } from './teams.js';
import { MODE_TERMS } from './terms.js';

/** The first maze at each difficulty: its chasers, their ticks a tile, and the clock as a multiple of the team's par. */
const FIRST_MAZES: Record<Difficulty, { chasers: number; strideTicks: number; pars: number }> = {
  easy: { chasers: 2, strideTicks: 16, pars: 2.6 },
  normal: { chasers: 3, strideTicks: 14, pars: 1.75 },
  hard: { chasers: 4, strideTicks: 13, pars: 1.35 },
};
/** Each win leaves this share of the clock's slack, and every second win adds a chaser. */
const SLACK_KEPT = 0.88;
/** Time to read the maze and set off. */
const OPENING_TICKS = seconds(4);
/** Someone alone has nobody to free them. */
const LONE_CAGE_TICKS = seconds(3);
const WIN_POINTS = 2;

/** Everyone on one team, against the chasers and a clock. */
export const escapeMode: Mode = {
  ...teamsMode,
  name: 'escape',
  format: 'streak',
  ...MODE_TERMS.escape,

  lineUp(settings, racerCount) {
    const { chasers } = FIRST_MAZES[settings.difficulty];
    // A smaller team draws more of the chasers' attention.
    const spared = racerCount <= 2 ? 1 : 0;
    return {
      chasers: Math.min(MAX_CHASERS, chasers - spared + Math.floor(settings.streak / 2)),
      keys: Math.min(MAX_KEYS, 2 + racerCount),
    };
  },

  sides: (_, contenders) => contenders.map(() => 0),

  rules(settings, level, racerCount) {
    const { strideTicks, pars } = FIRST_MAZES[settings.difficulty];
    const clock = teamPar(level, racerCount) * (1 + (pars - 1) * SLACK_KEPT ** settings.streak);
    const clockTicks = Math.min(MAX_RACE_TICKS, OPENING_TICKS + seconds(Math.ceil(clock / TICKS_PER_SECOND)));
    const stunTicks = racerCount === 1 ? LONE_CAGE_TICKS : TEAM_RULES.stunTicks;
    return teamNumbers.addTo({ ...TEAM_RULES, stunTicks, strideTicks }, { clockTicks });
  },

  timeLimitTicks: (level) => clockTicksOf(level) ?? MAX_RACE_TICKS,
  graceTicks: () => null,

  /** Everyone shares a place, so each scores for what they did for the team. */
  points({ retired, absent, deeds }) {
    if (retired || absent || !deeds) return 0;
    return 1 + deeds.keys + deeds.rescues + (deeds.hasWon ? WIN_POINTS : 0);
  },
};
