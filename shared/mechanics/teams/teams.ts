import { integer, listOf, orNull, record } from '../../base/codec.js';
import { minBy, range } from '../../base/lists.js';
import { optional } from '../../base/rule-numbers.js';
import { hasKey } from '../../maze/keys.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { claim, type Effect, HELP } from '../../race/commands.js';
import { isOnFuse, onFuse, type Order } from '../../race/fuse.js';
import { duration, seconds } from '../../race/rules.js';
import {
  gapUnits,
  isRunning,
  type Level,
  type Racer,
  racerAt,
  racerPosition,
  type RaceState,
} from '../../race/state.js';
import { finishIfDue } from '../../race/steering.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import type { RaceView } from '../../race/view.js';
import { type Mechanic, Numbers, type SettledRace, State } from '../mechanic.js';
import { racersOn, sideOf, sides, sideState } from '../sides.js';
import { standIns } from '../stand-ins.js';

export const teamNumbers = new Numbers('teams', {
  /** A rescue gives both racers a dash this long, and protects them for this long. */
  spurTicks: duration(seconds(1.5)),
  spurProtectionTicks: duration(seconds(7)),
  /** Left out where teams race each other and not a clock. */
  clockTicks: optional(duration()),
});

export const teamState = new State('team', {
  /** The teammates who have freed them, in order. */
  rescuers: listOf(integer),
  /** Their promise to fetch a key. */
  claim: orNull(record({ key: integer, tick: integer })),
  helpTick: orNull(integer),
});

/** A claim lapses, so that a key is not left to someone who has forgotten it. */
const CLAIM_TICKS = seconds(20);
/** How long a call for help shows. Another cannot be made meanwhile. */
const HELP_TICKS = seconds(2);
/** Under two tiles, so that there is never a wall between. */
const RESCUE_UNITS = 1.5 * TILE_UNITS;

/** Undefined where the race is not against a clock. */
export function clockTicksOf(level: Pick<Level, 'rules'>): number | undefined {
  return teamNumbers.isIn(level) ? teamNumbers.of(level).clockTicks : undefined;
}

/** One bit for each key that anyone on the team has picked up, even if it has not reached the rest yet. */
export function teamKeys({ racers }: Pick<RaceState, 'racers'>, side: number): number {
  let keys = 0;
  for (const racer of racers) if (racer && sideOf(racer) === side) keys |= sideState.of(racer).ownKeys;
  return keys;
}

/** The keys that nobody on the team has picked up yet. */
export function keysLeftFor({ keys }: Level, state: RaceState, side: number): number[] {
  const held = { keys: teamKeys(state, side) };
  return range(keys.length).filter((key) => !hasKey(held, key));
}

/** Among teams, a catch's stun is the time in the cage. */
export function isCaged(level: Level, racer: Readonly<Racer>, tick: number): boolean {
  return tick < racer.stunnedUntil && isRunning(racer) && teamNumbers.isIn(level);
}

export function isCallingForHelp(racer: Readonly<Racer>, tick: number): boolean {
  return tick < (teamState.of(racer).helpTick ?? -Infinity) + HELP_TICKS;
}

/** Who on a team is going for a key. A person's claim outranks a bot's, and otherwise the latest stands. */
export function claimantOf(
  state: RaceState,
  side: number,
  key: number,
  isHuman: (racer: number) => boolean,
): number | undefined {
  const claimedAt = (index: number): number => {
    const { claim: own } = teamState.of(racerAt(state, index));
    return own?.key === key ? own.tick : -Infinity;
  };
  const claimants = racersOn(state, side).filter(
    (index) => state.tick < claimedAt(index) + CLAIM_TICKS && isRunning(racerAt(state, index)),
  );
  return minBy(claimants, (index) => -claimedAt(index) - (isHuman(index) ? CLAIM_TICKS : 0));
}

/** Whether a rescue that began now would end a racer's time in the cage any sooner. */
export function needsRescue(race: Omit<RaceView, 'fog'>, index: number): boolean {
  const { level, state } = race;
  return isCaged(level, racerAt(state, index), state.tick + COMMIT_TICKS) && !isOnFuse(race, 'free', index);
}

function keyOrders(race: SettledRace, racer: Readonly<Racer>, target: number): Order[] {
  const { level, state } = race;
  const lacking = { keys: teamKeys(state, sideOf(racer)) & ~racer.keys };
  if (lacking.keys === 0) return [];
  const sent = onFuse(race, 'key').filter((each) => each.target === target);
  const finderOf = (key: number): number | undefined =>
    racersOn(state, sideOf(racer)).find((mate) =>
      hasKey({ keys: sideState.of(racerAt(state, mate)).ownKeys }, key),
    );
  return range(level.keys.length)
    .filter((key) => hasKey(lacking, key) && !sent.some(({ amount }) => amount === key))
    .map((key) => ({ effect: 'key', target, source: finderOf(key) ?? null, amount: key }));
}

function rescueOrders(race: SettledRace, caged: Readonly<Racer>, target: number): Order[] {
  if (!needsRescue(race, target)) return [];
  const { level, state } = race;
  const source = racersOn(state, sideOf(caged)).find((index) => {
    const mate = racerAt(state, index);
    const gap = gapUnits(racerPosition(level.maze, mate), racerPosition(level.maze, caged));
    return isRunning(mate) && !isCaged(level, mate, state.tick) && gap <= RESCUE_UNITS;
  });
  if (source === undefined) return [];
  return [
    { effect: 'free', target, source, amount: 0 },
    { effect: 'spur', target: source, source: target, amount: 0 },
  ];
}

function receiveKey(level: Level, racer: Racer, { tick, amount: key }: Effect): void {
  if (key < level.keys.length) racer.keys |= 1 << key;
  if (racer.progress === 0) finishIfDue(level, racer, tick);
}

/** A rescuer who has been caged meanwhile gets nothing. */
function spur(level: Level, racer: Racer, tick: number): void {
  if (tick < racer.stunnedUntil) return;
  const { spurTicks, spurProtectionTicks } = teamNumbers.of(level);
  racer.dashUntil = tick + spurTicks;
  racer.protectedUntil = Math.max(racer.protectedUntil, tick + spurProtectionTicks);
}

function free(level: Level, racer: Racer, { tick, source, target }: Effect): void {
  if (tick >= racer.stunnedUntil) return;
  racer.stunnedUntil = tick;
  racer.protectedUntil = 0;
  spur(level, racer, tick);
  // A turn that was tapped in the cage would otherwise wait for as long as the cage was to last.
  racer.wishUntil = Math.min(racer.wishUntil, tick + level.rules.tapTicks);
  teamState.change(racer, { rescuers: [...teamState.of(racer).rescuers, source ?? target] });
}

/** A key goes to all of its finder's team, and a teammate can open the cage of whoever is caught. */
export const teams: Mechanic = {
  numbers: teamNumbers,
  states: [teamState],
  needs: [sides, standIns],

  onPress({ keys }, racer, { action, tick }) {
    const key = action - claim(0);
    if (action === HELP && !isCallingForHelp(racer, tick)) teamState.change(racer, { helpTick: tick });
    else if (key >= 0 && key < keys.length) teamState.change(racer, { claim: { key, tick } });
  },

  onEffect(level, racer, effect) {
    if (effect.effect === 'key') receiveKey(level, racer, effect);
    else if (effect.effect === 'free') free(level, racer, effect);
    else spur(level, racer, effect.tick);
  },

  issue: (race) =>
    race.state.racers.flatMap((racer, index) =>
      isRunning(racer) ? [...keyOrders(race, racer, index), ...rescueOrders(race, racer, index)] : [],
    ),
};
