import { seconds } from '../race/rules.js';
import { type Level, racerAt, type RaceState } from '../race/state.js';
import { junctionState } from './junctions.js';
import { standInState } from './stand-ins.js';
import { teamNumbers } from './teams/teams.js';

/** Time to read the maze. The fuse adds a second. */
const FIRST_PRESS_TICKS = seconds(3);
/** Longer than a cage, or than it is worth waiting for a chaser to pass. */
const NEXT_PRESS_TICKS = seconds(12);
/** A racer who waits at junctions stands still in order to think, and gets this many times as long. */
const WAITERS_PATIENCE = 3;

/** When a racer will count as idle, unless they press. Never if they race alone, hold a direction, or wait on the exit for their team. */
export function idleTick(level: Level, state: RaceState, index: number): number {
  const racer = racerAt(state, index);
  const isWaiting = teamNumbers.isIn(level) && !racer.moving && level.exits.includes(racer.tile);
  if (state.racers.length === 1 || racer.held || isWaiting) return Infinity;
  const { pressTick } = standInState.of(racer);
  const patience = junctionState.of(racer).waits ? WAITERS_PATIENCE : 1;
  return (pressTick ?? 0) + patience * (pressTick === null ? FIRST_PRESS_TICKS : NEXT_PRESS_TICKS);
}
