import { RULES_VERSION } from '../../../shared/race/rules.js';
import { NO_HURRY } from '../race/race.js';
import type { RoomContext } from '../room/context.js';
import { enterPhase, nextEntrants, type RacePhase, type Room } from '../room/room.js';
import { nextLevel } from '../room/round/next-level.js';
import { pause, RESUME_COUNTDOWN_MS } from '../room/round/pause.js';
import { roundMode } from '../room/round/plan.js';
import { startRace } from '../room/round/round.js';
import { prepared } from '../room/round/starting.js';
import { pauseForPlayer } from '../room/round/stop-and-go.js';
import { type Checkpoint1, upgradeCheckpoint1 } from './checkpoint-1.js';
import { type Checkpoint6, upgradeCheckpoint6 } from './checkpoint-6.js';

/** Raise it when `Room` or a format's state changes by more than an optional field, and teach `upgrade` the old shape, or a deploy loses its rooms. */
const CHECKPOINT_VERSION = 7;
/** Raise it when a `Race` or a bot changes shape. A race of another version is not resumed, and its round starts again. */
const RACE_VERSION = `10/${RULES_VERSION}`;

export interface Checkpoint {
  readonly version: typeof CHECKPOINT_VERSION;
  /** With its race left out. */
  readonly room: Room;
  /** The round that was under way. Only a planned move, or a race that someone has paused, carries the race itself. */
  readonly round: {
    readonly replayId: string;
    readonly paused: { readonly version: string; readonly phase: RacePhase } | null;
  } | null;
}

type Round = NonNullable<Checkpoint['round']>;

function isPausedOnPurpose({ pausedAt, pausesAt }: RacePhase): boolean {
  return (pausedAt ?? pausesAt) !== undefined;
}

export function checkpointOf(room: Room, withRace: boolean): Checkpoint {
  const { phase } = room;
  if (phase.name !== 'race') return { version: CHECKPOINT_VERSION, room, round: null };
  const keepsRace = withRace || isPausedOnPurpose(phase);
  const round = { replayId: phase.replayId, paused: keepsRace ? { version: RACE_VERSION, phase } : null };
  return { version: CHECKPOINT_VERSION, room: { ...room, phase: { name: 'lobby' } }, round };
}

/** A checkpoint of any release so far, in today's form. Null for one from a later release. The earlier ones held each profile's secret. */
export function upgrade(
  stored: Checkpoint | Checkpoint6 | Checkpoint1,
  playerOf: (profile: string) => string,
): Checkpoint | null {
  if (stored.version === CHECKPOINT_VERSION) return stored;
  if (stored.version !== 1 && stored.version !== 6) return null;
  // oxlint-disable typescript/no-unsafe-type-assertion -- a frozen upgrade does not know the types that come after it
  return upgradeCheckpoint6(
    stored.version === 1 ? (upgradeCheckpoint1(stored) as Checkpoint6) : stored,
    playerOf,
  ) as Checkpoint;
  // oxlint-enable typescript/no-unsafe-type-assertion
}

function startAgain(room: Room, { replayId, paused }: Round, context: RoomContext): void {
  Object.assign(room, prepared(room, context));
  if (nextEntrants(room).length < roundMode(room).racers.least) return;
  // Their connections and their times were another process's.
  for (const member of room.members) [member.connection, member.awaySinceMs] = [null, context.nowMs()];
  const course = room.lastLevel ?? nextLevel(room, room, context, NO_HURRY);
  startRace(room, course, context, { replayId, countdownMs: RESUME_COUNTDOWN_MS });
  if (room.phase.name === 'race' && paused && isPausedOnPurpose(paused.phase))
    pauseForPlayer(room, room.phase);
}

/** Sets the room going on this process's clock, with everyone away until they reconnect. */
export function resume({ room, round }: Checkpoint, context: RoomContext): void {
  if (round?.paused?.version === RACE_VERSION) enterPhase(room, round.paused.phase);
  else if (round) startAgain(room, round, context);
  pause(room, context);
  if (room.phase.name === 'results' && room.phase.unsaved) context.saveRace(room.phase.unsaved);
}
