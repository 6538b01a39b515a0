import { MAX_KEYS } from '../maze/keys.js';
import { withPowers } from '../mechanics/powers/powers.js';
import { RULES, seconds } from '../race/rules.js';
import { isDoneWatching, runningOrder } from '../race/running-order.js';
import { isRunning, racerAt } from '../race/state.js';
import type { Mode } from './mode.js';
import { raceMode } from './race.js';
import { MODE_TERMS } from './terms.js';

const PARTY_RULES = { ...RULES, stunTicks: seconds(2), mercyTicks: seconds(0.4) };
/** To a chaser, a racer at the very back is this much further away than the leader, and so is one often caught. */
const BACK_MARKER_STEPS = 50;
const STEPS_PER_CATCH = 12;
/** A bot that is about to finish is waited for, so that a close finish is seen and timed. */
const LAST_BOTS_TICKS = seconds(1.5);

/** The plain race, with a choice of keys, handicaps and powers to keep friends of any skill together. */
export const partyMode: Mode = {
  ...raceMode,
  name: 'party',
  format: 'cup',
  ...MODE_TERMS.party,

  lineUp: (settings, racerCount) => ({
    ...raceMode.lineUp(settings, racerCount),
    keys: settings.keys === 0 ? 0 : MAX_KEYS,
  }),

  keysNeeded: (settings, { keys }) => Math.min(keys.length, settings.keys),
  rules: ({ powers }) => (powers ? withPowers(PARTY_RULES) : PARTY_RULES),
  isDoneWatching,

  preyPenalties(race) {
    const penalties: number[] = [];
    for (const { racer, behind, catches } of runningOrder(race))
      penalties[racer] = Math.round(behind * BACK_MARKER_STEPS) + catches * STEPS_PER_CATCH;
    return penalties;
  },

  /** Par is for every key, which few racers need. */
  graceTicks(race) {
    if (raceMode.graceTicks(race) === null) return null;
    return Math.max(seconds(25), Math.round(race.level.parTicks / 2)) * (race.fog ? 2 : 1);
  },

  isOver(race) {
    if (!raceMode.isOver(race)) return false;
    const { racers, tick } = race.state;
    const isFresh = (human: number): boolean =>
      tick < (racerAt(race.state, human).finishTick ?? -Infinity) + LAST_BOTS_TICKS;
    return !race.humans.some(isFresh) || !racers.some(isRunning);
  },
};
