import { type Command, isOnTile, isStride, schedule, subjectOf, takeDue } from '../race/commands.js';
import type { Level, RaceState } from '../race/state.js';
import { stepTo } from '../step/step.js';
import type { Frame, RacerUpdate } from './frame.js';

/** A client's copy of the settled race. In fog the server keeps the same copy, to see what the client lacks. */
export interface Replica {
  readonly state: RaceState;
  /** Commands for later ticks, in tick order. */
  readonly pending: readonly Command[];
}

/** Knows of nobody yet. A snapshot's frame fills it in. */
export function emptyReplica(tick: number, racerCount: number, chaserCount: number): Replica {
  const unknown = (length: number): null[] => Array.from({ length }, () => null);
  const state = { tick, racers: unknown(racerCount), chasers: unknown(chaserCount), barriers: [] };
  return { state, pending: [] };
}

/** Steps up to `tick`, with these commands added to those already known. */
export function stepReplica(
  level: Level,
  replica: Replica,
  tick: number,
  commands: readonly Command[],
): Replica {
  const pending = [...replica.pending];
  for (const command of commands) schedule(pending, command);
  const state = stepTo(level, replica.state, takeDue(pending, tick), tick);
  // A stride or a barrier can come into view when it has already begun.
  const [chasers, barriers] = [[...state.chasers], [...state.barriers]];
  for (const command of commands.filter(isOnTile)) {
    if (tick < command.tick || tick >= command.tick + command.ticks) continue;
    if (isStride(command)) chasers[command.chaser] = command;
    else if (!barriers.includes(command)) barriers.push(command);
  }
  return { state: { ...state, chasers, barriers }, pending };
}

/** A racer who goes out of view takes their pending commands along. Those still to come return with them. */
export function updateRacers(replica: Replica, updates: readonly RacerUpdate[]): Replica {
  if (updates.length === 0) return replica;
  const racers = [...replica.state.racers];
  for (const [index, racer] of updates) racers[index] = racer;
  const pending = replica.pending.filter(
    (command) => isOnTile(command) || racers[subjectOf(command)] !== null,
  );
  return { state: { ...replica.state, racers }, pending };
}

/** The frame's learned tiles must be in `level` already. */
export function applyFrame(level: Level, replica: Replica, { tick, commands, racers }: Frame): Replica {
  return updateRacers(stepReplica(level, replica, tick, commands), racers);
}
