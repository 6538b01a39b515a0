import type { Interruption } from '../../../../shared/protocol/messages.js';
import { tickMsOf } from '../../../../shared/race/pace.js';
import { formatOf } from '../../formats/index.js';
import type { RacePhase, Room } from '../room.js';

/** The race stands still at its settled tick, until the host or its one player says so. */
export function pauseForPlayer(room: Room, phase: RacePhase): void {
  phase.isPaused = true;
  phase.pausedAt = phase.race.state.tick;
  phase.pausesAt = undefined;
  room.format = formatOf(room).afterPause?.(room.format) ?? room.format;
}

/** Ends a pause of either kind, with a countdown to the tick at which the race stopped. */
export function goOnAt(phase: RacePhase, goMs: number, interruption: Interruption): void {
  phase.isPaused = false;
  phase.pausedAt = undefined;
  phase.hasLesson = false;
  phase.goTick = phase.race.state.tick;
  phase.startsAtMs = goMs - phase.goTick * tickMsOf(phase);
  phase.interruption = interruption;
}
