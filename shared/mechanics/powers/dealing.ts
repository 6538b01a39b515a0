import type { SettledRace } from '../../modes/mode.js';
import { ATTACKS, type Power, POWERS } from './power.js';
import { type Command, isEffect } from '../../race/commands.js';
import { isOnFuse, type Order } from '../../race/fuse.js';
import { isRunning } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { pick } from '../../base/random.js';
import { type RunningRacer, runningOrder } from '../../race/running-order.js';

/** A meter's units a tick, for the leader and far behind. */
const [SLOWEST_RATE, FASTEST_RATE] = [10, 25];
/** Just over the fuse, so that each rate has landed before the next is chosen. */
const PACE_TICKS = COMMIT_TICKS + 1;

/** How far behind the front and the middle reach. Someone racing alone counts as in the middle. */
const [FRONT_UNTIL, MIDDLE_UNTIL] = [0.15, 0.6];

/** Each power's odds for a racer at the front, in the middle and at the back. */
const ODDS: Record<Power, readonly [front: number, middle: number, back: number]> = {
  guide: [0, 4, 14],
  drill: [3, 2, 1],
  barrier: [6, 1, 0],
  strike: [1, 5, 2],
  lure: [0, 1, 2],
};

/** A Lure is dealt only while the leader has this far to go. */
const LEAST_LURE_STEPS = 45;
/** One Strike is dealt a second for every so many racers. */
const RACERS_PER_STRIKE = 8;

const FIRST_DECK: readonly Power[] = ['guide', 'strike'];
const FIRST_DECK_IN_FOG: readonly Power[] = ['barrier', 'strike'];

/** Guide and Drill need the whole map, which a client in fog does not have. Newcomers meet two powers first. */
export function deckFor(fog: boolean, isFirstRace: boolean): readonly Power[] {
  if (isFirstRace) return fog ? FIRST_DECK_IN_FOG : FIRST_DECK;
  return fog ? ATTACKS : POWERS;
}

function isDealOf(command: Command, power: Power): boolean {
  return isEffect(command) && command.effect === 'deal' && POWERS[command.amount] === power;
}

/** Chasers can follow only one Lure, so only one is in play at a time. They also need time to get there. */
function isLureFree({ level, state, pending }: SettledRace, [leader]: readonly RunningRacer[]): boolean {
  const isLure = (command: Command): boolean =>
    isDealOf(command, 'lure') || (isEffect(command) && command.effect === 'lure');
  return (
    level.lairs.length > 0 &&
    leader!.stepsLeft >= LEAST_LURE_STEPS &&
    !pending.some(isLure) &&
    !state.racers.some(
      (racer) => isRunning(racer!) && (racer!.powers!.lure || racer!.powers!.held === 'lure'),
    )
  );
}

/** Meters fill together early in a race, and Strikes that all land at once would only stop everyone. */
function isStrikeFree({ pending }: SettledRace, running: readonly RunningRacer[]): boolean {
  return pending.filter((command) => isDealOf(command, 'strike')).length < running.length / RACERS_PER_STRIKE;
}

/** With nobody left to attack, a deck of attacks gives way to Guide, except in fog. */
function loneDeck({ deck, fog }: SettledRace): readonly Power[] {
  const own = deck.filter((power) => !ATTACKS.includes(power));
  return own.length > 0 || fog ? own : ['guide'];
}

/** Null if the racer must wait a moment for one that suits their place. */
function draw(race: SettledRace, { behind }: RunningRacer, running: readonly RunningRacer[]): Power | null {
  const column = behind < FRONT_UNTIL && running.length > 1 ? 0 : behind < MIDDLE_UNTIL ? 1 : 2;
  const isFree = (power: Power): boolean =>
    (power !== 'lure' || isLureFree(race, running)) && (power !== 'strike' || isStrikeFree(race, running));
  const tickets = (running.length > 1 ? race.deck : loneDeck(race))
    .filter(isFree)
    .flatMap((power) => Array.from({ length: ODDS[power][column] }, () => power));
  return tickets.length > 0 ? pick(race.random, tickets) : null;
}

function paceOrders(race: SettledRace): Order[] {
  return runningOrder(race).flatMap(({ racer, behind }) => {
    // In three steps, since each change is a command to send.
    const amount = SLOWEST_RATE + (Math.round(behind * 3) * (FASTEST_RATE - SLOWEST_RATE)) / 3;
    const isNew = amount !== race.state.racers[racer]!.powers!.meterRate;
    return isNew ? [{ effect: 'pace', target: racer, source: null, amount }] : [];
  });
}

/** Sets each meter's rate by the gap to the leader, and deals a power so that it arrives as the meter fills. */
export function dealPowers(race: SettledRace): Order[] {
  const { level, state } = race;
  const orders = state.tick % PACE_TICKS === 0 ? paceOrders(race) : [];
  const isDue = (racer: number): boolean => {
    const { held, meter, meterRate } = state.racers[racer]!.powers!;
    const willFill = meter + meterRate * COMMIT_TICKS >= level.rules.powers!.meterUnits;
    return held === null && willFill && !isOnFuse(race, 'deal', racer);
  };
  let running: RunningRacer[] | undefined;
  for (let target = 0; target < state.racers.length; target++) {
    if (!isRunning(state.racers[target]!) || !isDue(target)) continue;
    running ??= runningOrder(race);
    const power = draw(
      race,
      running.find(({ racer }) => racer === target)!,
      running,
    );
    // One a tick, so that each draw knows of the one before.
    if (power) return [...orders, { effect: 'deal', target, source: null, amount: POWERS.indexOf(power) }];
  }
  return orders;
}
