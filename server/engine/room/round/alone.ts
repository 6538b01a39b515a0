import { tickMsOf } from '../../../../shared/race/pace.js';
import { racerAt } from '../../../../shared/race/state.js';
import { CLIENT_SLACK_MS, EARLY_TICKS } from '../../../../shared/race/timing.js';
import type { RoomContext } from '../context.js';
import { type Member, numberIfRunning, type RacePhase, type Room, soleRacer } from '../room.js';
import { pausesWithout } from './pause.js';
import { nowTick, settle } from './round.js';
import { pauseForPlayer } from './stop-and-go.js';

// A race that one person has to themselves can be settled ahead of the clock, and so pauses at once.

/** A player's screen is ahead of the server's clock by its slack, and by as much again with jitter. */
function screenTick(phase: RacePhase, context: RoomContext): number {
  return nowTick(phase, context) + Math.ceil((2 * CLIENT_SLACK_MS) / tickMsOf(phase));
}

function ownRace(room: Room, member: Member): RacePhase | null {
  return room.phase.name === 'race' && member === soleRacer(room) ? room.phase : null;
}

/** Messages keep their order, so every press before the pause is in, and the race can be settled up to it at once. */
function pauseAt(room: Room, phase: RacePhase, member: Member, stamp: number, context: RoomContext): void {
  if (phase.pausedAt !== undefined) return;
  settle(room, phase, Math.min(stamp, nowTick(phase, context) + EARLY_TICKS), context);
  if (room.phase !== phase || numberIfRunning(phase, member) === null) return;
  pauseForPlayer(room, phase);
}

/** It does nothing unless the member is running, in a race that they have to themselves. */
export function pauseOwnRace(room: Room, member: Member, stamp: number, context: RoomContext): void {
  const phase = ownRace(room, member);
  if (phase) pauseAt(room, phase, member, stamp, context);
}

export function waitFor(room: Room, member: Member, context: RoomContext): void {
  const phase = ownRace(room, member);
  if (phase && pausesWithout(room, member) && !phase.isPaused)
    pauseAt(room, phase, member, screenTick(phase, context), context);
}

/** Call it before a race is left or started again. A finish that the player has seen then counts, though it had not settled. */
export function countIfFinished(room: Room, member: Member, context: RoomContext): void {
  const phase = ownRace(room, member);
  if (!phase || phase.isPaused) return;
  const { race } = phase;
  settle(room, phase, screenTick(phase, context), context);
  if (room.phase === phase && race.humans.some((human) => racerAt(race.state, human).finishTick !== null))
    settle(room, phase, Infinity, context);
}
