import type { SettledRace } from '../mechanics/mechanic.js';
import { hadOnlyStandIn } from '../mechanics/stand-ins.js';
import { MAX_RACE_TICKS, RULES, seconds } from '../race/rules.js';
import { isWin, PHOTO_FINISH_TICKS, placedAsShown, standings } from '../race/standings.js';
import { isRunning, racerAt } from '../race/state.js';
import type { Mode } from './mode.js';
import { chaserCount } from './settings.js';
import { MODE_TERMS } from './terms.js';

const WIN_BONUS = 2;

/** How many more points a win pays than last place does. */
export function largestSwing(racerCount: number): number {
  return racerCount - 1 + WIN_BONUS;
}

/** Bots are waited for only when no human is there to wait for. */
function isAnyoneAwaited({ state, humans, givenUpOn }: SettledRace): boolean {
  if (humans.length === givenUpOn.length) return isAnyBotRunning({ state, humans });
  return humans.some((human) => isRunning(racerAt(state, human)) && !givenUpOn.includes(human));
}

export function isAnyBotRunning({ state, humans }: Pick<SettledRace, 'state' | 'humans'>): boolean {
  return state.racers.some((racer, index) => isRunning(racer) && !humans.includes(index));
}

/** A bot gets this long after a person's finish, so that a close one is seen and timed. */
export function isOverAfter(lastBotsTicks: number, race: SettledRace): boolean {
  const { state, humans } = race;
  const isFresh = (human: number): boolean =>
    state.tick < (racerAt(state, human).finishTick ?? -Infinity) + lastBotsTicks;
  return !isAnyoneAwaited(race) && !(humans.some(isFresh) && isAnyBotRunning(race));
}

/** The plain race: everyone collects every key, and the first to the exit wins. */
export const raceMode: Mode = {
  name: 'race',
  format: 'match',
  turnSide: null,
  ...MODE_TERMS.race,

  lineUp: (settings, racerCount) => ({ chasers: chaserCount(settings, racerCount), keys: settings.keys }),
  sides: () => [],
  keysNeeded: (_, { keys }) => keys.length,
  rules: () => RULES,

  preyPenalties: () => [],

  /** Par is for someone who knows the way, and in fog it takes about twice as long to find it. */
  timeLimitTicks: ({ parTicks }, fog) => Math.min(MAX_RACE_TICKS, (fog ? 8 : 4) * parTicks + seconds(60)),

  graceTicks({ level, state, humans, fog }) {
    if (humans.every((racer) => racerAt(state, racer).finishTick === null)) return null;
    return Math.max(seconds(30), level.parTicks) * (fog ? 2 : 1);
  },

  isOver: (race) => isOverAfter(PHOTO_FINISH_TICKS, race),

  rank(race, away) {
    const absentees = race.state.racers.flatMap((racer, index) =>
      hadOnlyStandIn(racer) || (racer.steps === 0 && (racer.retired || away.includes(index))) ? [index] : [],
    );
    return standings(race, absentees);
  },

  results: (race, away) => placedAsShown(raceMode.rank(race, away)),
  isDoneWatching: ({ retired }) => retired,

  /** One point for racing, one for each racer beaten, and a bonus for a win. */
  points(standing, all) {
    if (standing.retired || standing.absent) return 0;
    const beaten = all.filter(({ place, absent }) => place > standing.place && !absent);
    return 1 + beaten.length + (isWin(standing) ? WIN_BONUS : 0);
  },
};
