import { pick } from '../../base/random.js';
import { isOnFuse, type Order } from '../../race/fuse.js';
import { runningOrder, type RunningRacer } from '../../race/running-order.js';
import { isRunning, type Racer, racerAt } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import type { SettledRace } from '../mechanic.js';
import { ATTACKS, POWERS } from './index.js';
import { meterNumbers, meterState, unitsInMeter } from './meter.js';
import { POWER_NAMES, type PowerName } from './names.js';

/** A meter's units a tick, for the leader and far behind. */
const [SLOWEST_RATE, FASTEST_RATE] = [10, 25];
/** Just over the fuse, so that each rate has landed before the next is chosen. */
const PACE_TICKS = COMMIT_TICKS + 1;

/** How far behind the front and the middle reach. Someone racing alone counts as in the middle. */
const [FRONT_UNTIL, MIDDLE_UNTIL] = [0.15, 0.6];

const FIRST_DECK: readonly PowerName[] = ['guide', 'strike'];
const FIRST_DECK_IN_FOG: readonly PowerName[] = ['barrier', 'strike'];

/** Newcomers meet two powers first. */
export function deckFor(fog: boolean, isFirstRace: boolean): readonly PowerName[] {
  if (isFirstRace) return fog ? FIRST_DECK_IN_FOG : FIRST_DECK;
  return POWER_NAMES.filter((name) => !(fog && POWERS[name].needsMap));
}

/** With nobody left to attack, a deck of attacks gives way to Guide, except in fog. */
function loneDeck({ deck, fog }: SettledRace): readonly PowerName[] {
  const own = deck.filter((power) => !ATTACKS.includes(power));
  return own.length > 0 || fog ? own : ['guide'];
}

/** Null if the racer must wait a moment for one that suits their place. */
function draw(
  race: SettledRace,
  { behind }: RunningRacer,
  running: readonly RunningRacer[],
): PowerName | null {
  const column = behind < FRONT_UNTIL && running.length > 1 ? 0 : behind < MIDDLE_UNTIL ? 1 : 2;
  const isFree = (power: PowerName): boolean => POWERS[power].mayDeal?.(race, running) ?? true;
  const tickets = (running.length > 1 ? race.deck : loneDeck(race))
    .filter(isFree)
    .flatMap((power) => Array.from({ length: POWERS[power].odds[column] }, () => power));
  return tickets.length > 0 ? pick(race.random, tickets) : null;
}

function paceOrders(race: SettledRace): Order[] {
  return runningOrder(race).flatMap(({ racer, behind }) => {
    // In three steps, since each change is a command to send.
    const amount = SLOWEST_RATE + (Math.round(behind * 3) * (FASTEST_RATE - SLOWEST_RATE)) / 3;
    const isNew = amount !== meterState.of(racerAt(race.state, racer)).pace;
    return isNew ? [{ effect: 'pace', target: racer, source: null, amount }] : [];
  });
}

/** Sets each meter's rate by the gap to the leader, and deals a power so that it arrives as the meter fills. */
export function dealPowers(race: SettledRace): Order[] {
  const { level, state } = race;
  const orders = state.tick % PACE_TICKS === 0 ? paceOrders(race) : [];
  const isDue = (racer: Readonly<Racer>, index: number): boolean => {
    const { held, pace } = meterState.of(racer);
    if (held !== null || !isRunning(racer)) return false;
    const willFill =
      unitsInMeter(level, racer, state.tick) + pace * COMMIT_TICKS >= meterNumbers.of(level).meterUnits;
    return willFill && !isOnFuse(race, 'deal', index);
  };
  if (!state.racers.some(isDue)) return orders;
  const running = runningOrder(race);
  for (const each of running.toSorted((a, b) => a.racer - b.racer)) {
    const target = each.racer;
    const power = isDue(racerAt(state, target), target) && draw(race, each, running);
    // One a tick, so that each draw knows of the one before.
    if (power)
      return [...orders, { effect: 'deal', target, source: null, amount: POWER_NAMES.indexOf(power) }];
  }
  return orders;
}
