import { chaserCount } from './settings.js';
import { keysHeld, keysMissing } from '../maze/keys.js';
import { MAX_RACE_TICKS, MAX_RACERS, RULES, seconds } from '../race/rules.js';
import { isWin, standings } from '../race/standings.js';
import { isRunning } from '../race/state.js';
import type { Mode } from './mode.js';

const WIN_BONUS = 2;

/** The plain race: everyone collects every key, and the first to the exit wins. */
export const raceMode: Mode = {
  name: 'race',
  isParty: false,
  isFestive: false,
  hasStandIns: false,
  hasStreaks: false,
  takesTurns: false,
  racers: { least: 1, most: MAX_RACERS },
  ignores: ['handicaps', 'powers', 'teams', 'difficulty'],

  adapt: (settings) => settings,
  lineUp: (settings, entrants) => ({
    entrants,
    chasers: chaserCount(settings, entrants.length),
    keys: settings.keys,
  }),
  sides: () => [],
  keysNeeded: (_, { keys }) => keys.length,
  rules: () => RULES,

  issue: () => [],

  preyPenalties: () => [],

  /** Par is for someone who knows the way, and in fog it takes about twice as long to find it. */
  timeLimitTicks: ({ parTicks }, fog) => Math.min(MAX_RACE_TICKS, (fog ? 8 : 4) * parTicks + seconds(60)),

  graceTicks({ level, state, humans, fog }) {
    if (humans.every((racer) => state.racers[racer]!.finishTick === null)) return null;
    return Math.max(seconds(30), level.parTicks) * (fog ? 2 : 1);
  },

  /** Bots are waited for only when no human is there to wait for. */
  isOver({ state: { racers }, humans, givenUpOn }) {
    if (humans.length > givenUpOn.length)
      return !humans.some((human) => isRunning(racers[human]!) && !givenUpOn.includes(human));
    return !racers.some((racer, index) => isRunning(racer!) && !humans.includes(index));
  },

  rank: ({ level, routes, state }, away) =>
    standings(
      level,
      routes,
      state.racers.map((racer) => racer!),
      away,
    ),

  /** One point for racing, one for each racer beaten, and a bonus for a win. */
  points(standing, all) {
    if (standing.retired || standing.absent) return 0;
    const beaten = all.filter(({ place, absent }) => place > standing.place && !absent);
    return 1 + beaten.length + (isWin(standing) ? WIN_BONUS : 0);
  },

  goal({ keys }, racer) {
    const missing = keysMissing(racer);
    if (missing > 0) return { name: 'keys', missing, toChooseFrom: keys.length - keysHeld(racer) };
    return { name: keys.length > 0 ? 'opened-exit' : 'exit' };
  },
};
