import { RULES_VERSION } from '../../../shared/race/rules.js';
import { type Checkpoint1, upgradeCheckpoint1 } from './checkpoint-1.js';
import { atStage } from '../formats/stage.js';
import { NO_HURRY } from '../race/race.js';
import type { RoomContext } from '../room/context.js';
import { nextEntrants, roundMode } from '../room/round/plan.js';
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

/** A checkpoint of any release so far, in today's form. Null for one from a later release. */
export function upgrade(stored: Checkpoint | Checkpoint1): Checkpoint | null {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a frozen upgrade does not know today's types
  if (stored.version === 1) return upgradeCheckpoint1(stored) as Checkpoint;
  return stored.version === CHECKPOINT_VERSION ? stored : null;
}

function startAgain(room: Room, { replayId, paused }: Round, context: RoomContext): void {
  if (room.kind.name === 'tour') Object.assign(room, atStage(room, room.kind.stage));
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
