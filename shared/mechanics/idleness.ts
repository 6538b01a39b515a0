import { seconds } from '../race/rules.js';
import { type Level, racerAt, type RaceState } from '../race/state.js';
import { standInState } from './stand-ins.js';
import { teamNumbers } from './teams/teams.js';

/** Time to read the maze. The fuse adds a second. */
const FIRST_PRESS_TICKS = seconds(3);
/** Longer than a cage, or than it is worth waiting for a chaser to pass. */
const NEXT_PRESS_TICKS = seconds(12);

/** When a racer will count as idle, unless they press. Never if they race alone, hold a direction, or wait on the exit for their team. */
export function idleTick(level: Level, state: RaceState, index: number): number {
  const racer = racerAt(state, index);
  const isWaiting = teamNumbers.isIn(level) && !racer.moving && level.exits.includes(racer.tile);
  if (state.racers.length === 1 || racer.held || isWaiting) return Infinity;
  const { pressTick } = standInState.of(racer);
  return pressTick === null ? FIRST_PRESS_TICKS : pressTick + NEXT_PRESS_TICKS;
}
