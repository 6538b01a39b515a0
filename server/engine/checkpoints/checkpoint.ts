import { RULES_VERSION } from '../../../shared/race/rules.js';
import { type Checkpoint1, upgradeRoom1 } from './checkpoint-1.js';
import { type Checkpoint2, upgradeRoom2 } from './checkpoint-2.js';
import { type Checkpoint3, upgradeRoom3 } from './checkpoint-3.js';
import { type Checkpoint4, type Room4, upgradeRoom4 } from './checkpoint-4.js';
import { type Checkpoint5, type Room5, upgradeRoom5 } from './checkpoint-5.js';
import { NO_HURRY } from '../race/race.js';
import type { RoomContext } from '../room/context.js';
import { nextEntrants, roundMode } from '../room/round/lineup.js';
import { nextLevel } from '../room/round/next-level.js';
import { pause, RESUME_COUNTDOWN_MS } from '../room/round/pause.js';
import { enterPhase, type RacePhase, type Room } from '../room/room.js';
import { startRace } from '../room/round/round.js';

/** Raise it when `Room` changes by more than an optional field, and teach `upgrade` the old shape, or a deploy loses its rooms. */
const CHECKPOINT_VERSION = 6;
/** Raise it when a `Race` or a bot changes shape. A race of another version is not resumed, and its round starts again. */
const RACE_VERSION = `9/${RULES_VERSION}`;

export interface Checkpoint {
  readonly version: typeof CHECKPOINT_VERSION;
  /** With its race left out. */
  readonly room: Room;
  /** The round that was under way. Only a planned move, or a race that its player has paused, carries the race itself. */
  readonly round: {
    readonly replayId: string;
    readonly paused: { readonly version: string; readonly phase: RacePhase } | null;
  } | null;
}

type Round = NonNullable<Checkpoint['round']>;

export function checkpointOf(room: Room, withRace: boolean): Checkpoint {
  const { phase } = room;
  if (phase.name !== 'race') return { version: CHECKPOINT_VERSION, room, round: null };
  const keepsRace = withRace || phase.pausedAt !== undefined;
  const round = { replayId: phase.replayId, paused: keepsRace ? { version: RACE_VERSION, phase } : null };
  return { version: CHECKPOINT_VERSION, room: { ...room, phase: { name: 'lobby' } }, round };
}

type OldCheckpoint = Checkpoint5 | Checkpoint4 | Checkpoint3 | Checkpoint2 | Checkpoint1;

function asRoom4(stored: Exclude<OldCheckpoint, Checkpoint5>): Room4 {
  if (stored.version === 4) return stored.room;
  if (stored.version === 3) return upgradeRoom3(stored.room);
  return upgradeRoom3(upgradeRoom2(stored.version === 1 ? upgradeRoom1(stored) : stored.room));
}

function asRoom5(stored: OldCheckpoint): Room5 {
  return stored.version === 5 ? stored.room : upgradeRoom4(asRoom4(stored));
}

/** A checkpoint of any release so far, in today's form. Null for one from a later release. */
export function upgrade(stored: Checkpoint | OldCheckpoint): Checkpoint | null {
  if (stored.version === CHECKPOINT_VERSION) return stored;
  if (![1, 2, 3, 4, 5].includes(stored.version)) return null;
  const round = stored.round && { replayId: stored.round.replayId, paused: null };
  return { version: CHECKPOINT_VERSION, room: upgradeRoom5(asRoom5(stored)), round };
}

function startAgain(room: Room, { replayId, paused }: Round, context: RoomContext): void {
  if (nextEntrants(room).length < roundMode(room).racers.least) return;
  // Their connections and their times were another process's.
  for (const member of room.members) [member.connection, member.awaySinceMs] = [null, context.nowMs()];
  const course = room.lastLevel ?? nextLevel(room, room, context, NO_HURRY);
  startRace(room, course, context, { replayId, countdownMs: RESUME_COUNTDOWN_MS });
  if (room.phase.name !== 'race' || paused?.phase.pausedAt === undefined) return;
  room.phase.pausedAt = 0;
  room.phase.practice ??= paused.phase.practice;
}

/** Sets the room going on this process's clock, with everyone away until they reconnect. */
export function resume({ room, round }: Checkpoint, context: RoomContext): void {
  if (round?.paused?.version === RACE_VERSION) enterPhase(room, round.paused.phase);
  else if (round) startAgain(room, round, context);
  pause(room, context);
  if (room.phase.name === 'results' && room.phase.unsaved) context.saveRace(room.phase.unsaved);
}
