import { RELEASE } from '../../shared/race/commands.js';
import { RULES_VERSION, TICK_MS } from '../../shared/race/rules.js';
import { entrantsFor } from './lineup.js';
import { actFor, startRace } from './match.js';
import type { RacePhase, Room, RoomContext } from './room.js';

/** Raise it when `Room` changes shape, and teach `restore` the old one, or a deploy will lose its rooms. */
export const CHECKPOINT_VERSION = 1;
/** Raise it when a `Race` or a bot changes shape. A race of another version is not resumed, and its round starts again. */
const RACE_VERSION = `3/${RULES_VERSION}`;

/** Long enough for everyone to reconnect after the first of them has. */
const RESUME_COUNTDOWN_MS = 5000;

export interface Checkpoint {
  readonly version: number;
  /** With its race left out. */
  readonly room: Room;
  /** The round that was under way. Only a planned move carries the race itself. */
  readonly round: {
    readonly replayId: string;
    readonly runVersion: string;
    readonly paused: RacePhase | null;
  } | null;
}

export function checkpointOf(room: Room, withRace: boolean): Checkpoint {
  const { phase } = room;
  if (phase.name !== 'race') return { version: CHECKPOINT_VERSION, room, round: null };
  const round = { replayId: phase.replayId, runVersion: RACE_VERSION, paused: withRace ? phase : null };
  return { version: CHECKPOINT_VERSION, room: { ...room, phase: { name: 'lobby' } }, round };
}

function resume(room: Room, phase: RacePhase, context: RoomContext): void {
  phase.goTick = phase.race.state.tick;
  phase.startsAtMs = context.nowMs() + RESUME_COUNTDOWN_MS - phase.goTick * TICK_MS;
  phase.interruption = 'paused';
  room.phase = phase;
  for (const member of room.members) actFor(room, member, RELEASE, context);
}

/** The room on this process's clock, with everyone away until they reconnect. Null for an unknown version. */
export function restore({ version, room, round }: Checkpoint, context: RoomContext): Room | null {
  if (version !== CHECKPOINT_VERSION) return null;
  // Rooms were stored with this field called `course`.
  if (room.phase.name === 'results' && 'course' in room.phase.results)
    Object.assign(room.phase.results, { level: room.phase.results.course });
  room.openedAtMs = context.nowMs();
  room.starts = room.starts.slice(-1).map(({ weight }) => ({ atMs: context.nowMs(), weight }));
  for (const member of room.members) {
    member.connection = null;
    member.awaySinceMs = context.nowMs();
  }
  if (round?.paused && round.runVersion === RACE_VERSION) resume(room, round.paused, context);
  else if (round && entrantsFor(room).length > 0)
    startRace(room, true, context, { replayId: round.replayId, countdownMs: RESUME_COUNTDOWN_MS });
  return room;
}
