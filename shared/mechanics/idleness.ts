import type { Mode } from '../modes/mode.js';
import type { RoomKind } from '../protocol/messages.js';
import { isTakeover, type Press, RELEASE } from '../race/commands.js';
import { seconds } from '../race/rules.js';
import type { Level, Racer, RaceState } from '../race/state.js';
import { changePart } from './sides.js';

/** Time to read the maze. The fuse adds a second. */
const FIRST_PRESS_TICKS = seconds(3);
/** Longer than a cage, or than it is worth waiting for a chaser to pass. */
const NEXT_PRESS_TICKS = seconds(12);

/** A bot must not win a stage for anyone. */
export function hasStandIns(mode: Mode, kind: RoomKind): boolean {
  return mode.hasStandIns && kind.name !== 'tour';
}

/** Notes who is steering. Call it on `step`'s own copy of the racer, before the press acts. */
export function notePress(racer: Racer, press: Press): void {
  if (press.byStandIn) changePart(racer, { hasStandIn: true });
  else if (isTakeover(press)) changePart(racer, { hasStandIn: false, pressTick: press.tick });
  else if (press.action === RELEASE && racer.held) changePart(racer, { pressTick: press.tick });
}

/** When a racer will count as idle, unless they press. Never if they race alone, hold a direction, or wait on the exit for their team. */
export function idleTick({ rules, exits }: Level, { racers }: RaceState, racer: number): number {
  const { part, held, moving, tile } = racers[racer]!;
  if (racers.length === 1 || held || (rules.teams && !moving && exits.includes(tile))) return Infinity;
  return part!.pressTick === null ? FIRST_PRESS_TICKS : part!.pressTick + NEXT_PRESS_TICKS;
}
