import { RELEASE } from '../../shared/race/commands.js';
import { RULES_VERSION, TICK_MS } from '../../shared/race/rules.js';
import { type Checkpoint1, upgradeRoom1 } from './checkpoint-1.js';
import type { RoomContext } from './context.js';
import { lineUpFor } from './lineup.js';
import { enterPhase, type RacePhase, type Room } from './room.js';
import { actFor, startRace } from './round.js';

/** Raise it when `Room` changes shape, and teach `upgrade` the old one, or a deploy will lose its rooms. */
const CHECKPOINT_VERSION = 2;
/** Raise it when a `Race` or a bot changes shape. A race of another version is not resumed, and its round starts again. */
const RACE_VERSION = `4/${RULES_VERSION}`;

/** Long enough for everyone to reconnect after the first of them has. */
const RESUME_COUNTDOWN_MS = 5000;

export interface Checkpoint {
  readonly version: typeof CHECKPOINT_VERSION;
  /** With its race left out. */
  readonly room: Room;
  /** The round that was under way. Only a planned move carries the race itself. */
  readonly round: {
    readonly replayId: string;
    readonly paused: { readonly version: string; readonly phase: RacePhase } | null;
  } | null;
}

export function checkpointOf(room: Room, withRace: boolean): Checkpoint {
  const { phase } = room;
  if (phase.name !== 'race') return { version: CHECKPOINT_VERSION, room, round: null };
  const round = { replayId: phase.replayId, paused: withRace ? { version: RACE_VERSION, phase } : null };
  return { version: CHECKPOINT_VERSION, room: { ...room, phase: { name: 'lobby' } }, round };
}

/** A checkpoint of any release so far, in today's form. Null for one from a later release. */
export function upgrade(stored: Checkpoint | Checkpoint1): Checkpoint | null {
  if (stored.version === CHECKPOINT_VERSION) return stored;
  if (stored.version !== 1) return null;
  const round = stored.round && { replayId: stored.round.replayId, paused: null };
  return { version: CHECKPOINT_VERSION, room: upgradeRoom1(stored), round };
}

function resumeRace(room: Room, phase: RacePhase, context: RoomContext): void {
  phase.goTick = phase.race.state.tick;
  phase.startsAtMs = context.nowMs() + RESUME_COUNTDOWN_MS - phase.goTick * TICK_MS;
  phase.interruption = 'paused';
  enterPhase(room, phase);
  for (const member of room.members) actFor(room, member, RELEASE, context);
}

/** Sets the room going on this process's clock, with everyone away until they reconnect. */
export function resume({ room, round }: Checkpoint, context: RoomContext): void {
  room.openedAtMs = context.nowMs();
  for (const member of room.members) {
    member.connection = null;
    // The move is not their doing, so their absence counts from the end of the countdown.
    member.awaySinceMs = context.nowMs() + RESUME_COUNTDOWN_MS;
  }
  if (room.phase.name === 'results' && room.phase.unsaved) context.saveRace(room.phase.unsaved);
  if (round?.paused?.version === RACE_VERSION) resumeRace(room, round.paused.phase, context);
  else if (round && lineUpFor(room).entrants.length > 0)
    startRace(room, true, context, { replayId: round.replayId, countdownMs: RESUME_COUNTDOWN_MS });
}
