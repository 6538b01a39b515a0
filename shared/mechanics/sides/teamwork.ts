import { range } from '../../base/lists.js';
import { hasKey } from '../../maze/keys.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import type { SettledRace } from '../../modes/mode.js';
import { isEffect } from '../../race/commands.js';
import { isOnFuse, type Order } from '../../race/fuse.js';
import { gapUnits, isRunning, racerPosition } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { isCaged, sideOf, teamKeys } from '../teams/teams.js';

/** Under two tiles, so that there is never a wall between. */
const RESCUE_UNITS = 1.5 * TILE_UNITS;

function keyOrders({ level, state, pending }: SettledRace, target: number): Order[] {
  const racer = state.racers[target]!;
  const { side } = racer.part!;
  const lacking = { keys: teamKeys(state, side) & ~racer.keys };
  if (lacking.keys === 0) return [];
  const isSent = (key: number): boolean =>
    pending.some(
      (each) => isEffect(each) && each.effect === 'key' && each.target === target && each.amount === key,
    );
  return range(level.keys.length)
    .filter((key) => hasKey(lacking, key) && !isSent(key))
    .map((key) => ({
      effect: 'key',
      target,
      source: sideOf(state, side).find((mate) => hasKey({ keys: state.racers[mate]!.part!.ownKeys }, key))!,
      amount: key,
    }));
}

/** Whether a rescue that began now would end a racer's time in the cage any sooner. */
export function needsRescue(race: Pick<SettledRace, 'level' | 'state' | 'pending'>, index: number): boolean {
  const { level, state } = race;
  return isCaged(level, state.racers[index]!, state.tick + COMMIT_TICKS) && !isOnFuse(race, 'free', index);
}

function rescueOrders(race: SettledRace, target: number): Order[] {
  if (!needsRescue(race, target)) return [];
  const { level, state } = race;
  const caged = state.racers[target]!;
  const source = sideOf(state, caged.part!.side).find((index) => {
    const mate = state.racers[index]!;
    const gap = gapUnits(racerPosition(level.maze, mate), racerPosition(level.maze, caged));
    return isRunning(mate) && !isCaged(level, mate, state.tick) && gap <= RESCUE_UNITS;
  });
  if (source === undefined) return [];
  return [
    { effect: 'free', target, source, amount: 0 },
    { effect: 'spur', target: source, source: target, amount: 0 },
  ];
}

/** Sends each key to the finder's teammates, and opens the cage of anyone whom a teammate has reached. */
export function teamOrders(race: SettledRace): Order[] {
  return race.state.racers.flatMap((racer, index) =>
    isRunning(racer!) ? [...keyOrders(race, index), ...rescueOrders(race, index)] : [],
  );
}
