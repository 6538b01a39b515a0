import { MAX_KEYS } from '../maze/keys.js';
import { withPowers } from '../mechanics/powers/powers.js';
import { pursuitNumbers } from '../mechanics/pursuit.js';
import { RULES, seconds } from '../race/rules.js';
import { isDoneWatching, runningOrder } from '../race/running-order.js';
import type { Mode } from './mode.js';
import { isAnyBotRunning, isOverAfter, raceMode } from './race.js';
import { MODE_TERMS } from './terms.js';

const PARTY_RULES = { ...RULES, stunTicks: seconds(2), mercyTicks: seconds(0.4) };
/** To a chaser, a racer at the very back is this much further away than the leader, and so is one often caught. */
const BACK_MARKER_STEPS = 50;
const STEPS_PER_CATCH = 12;
/** Handicaps bunch the field, so the bots just behind get longer than in a plain race. */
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

  /** A pursuit needs a winner, or the last person in it could deny a bot the cup by giving up. */
  isOver(race) {
    const isOpen =
      pursuitNumbers.isIn(race.level) && race.state.racers.every(({ finishTick }) => finishTick === null);
    return !(isOpen && isAnyBotRunning(race)) && isOverAfter(LAST_BOTS_TICKS, race);
  },
};
