import type { Steps } from '../../../shared/base/steps.js';
import { DEFAULT_SETTINGS } from '../../../shared/modes/settings.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { commandsIn, type ReplayFile } from '../../../shared/protocol/replay-file.js';
import { type Command, isPressBy, LAST_ACTION, RETIRE, takeDue } from '../../../shared/race/commands.js';
import { FRAME_TICKS } from '../../../shared/race/timing.js';
import { advance, isOver, submit } from '../race/race.js';
import type { RoomContext, RoomLimits } from '../room/context.js';
import { Feed } from '../room/feed.js';
import { followServer } from '../room/moderation/classroom.js';
import { newRoom, openingFor } from '../room/new-room.js';
import type { RaceRecord, Room } from '../room/room.js';
import { finishRace } from '../room/round/results.js';
import { startPlanned } from '../room/round/starting.js';
import { join } from '../room/seats/roster.js';

/** A stage's one person comes before its rivals. */
const PLAYER = 0;
/** More than a connection may send in a whole countdown. It bounds the work that a file can ask for. */
const MOST_PRESSES_IN_FRAME = 300;

/** What a browser says that it did on a stage. */
export interface Claim extends Pick<RaceRecord, 'id' | 'file'> {
  readonly stage: number;
  readonly player: string;
  readonly finishedMs: number;
  /** Whether it was raced with this build's bots and rules. */
  readonly isOfThisBuild: boolean;
}

function refuse(): never {
  throw new Refusal('bad-replay');
}

function commandsOf(file: ReplayFile): Command[] {
  try {
    return commandsIn(file);
  } catch {
    return refuse();
  }
}

/** For a room that nobody listens to, and whose clock stands still. */
function contextFor(room: Room, { id, finishedMs }: Claim, limits: RoomLimits): RoomContext {
  const nothing = (): void => {};
  return {
    nowMs: () => 0,
    dateMs: () => finishedMs,
    secret: () => id,
    limits,
    feed: new Feed(room, { send: nothing, close: nothing }),
    ensureSeatFor: nothing,
    admitRace: nothing,
    tryOut: (setUp) => setUp(),
    saveRace: nothing,
    changeCode: nothing,
  };
}

/** Races the stage again, with nothing from the file but the player's own choices and presses. */
function* rerunning(claim: Claim, limits: RoomLimits): Steps<RaceRecord> {
  const { stage, player, file } = claim;
  const { name, look, helps } = file.racers[PLAYER]!;
  const room = newRoom(
    '',
    { ...DEFAULT_SETTINGS, relaxed: file.relaxed === true },
    0,
    '',
    openingFor({ stage }),
  );
  followServer(room, limits.classroom === true);
  const context = contextFor(room, claim, limits);
  join(room, { build: '', code: '', address: '', secretId: null, player, name, look }, '', context);
  room.members[PLAYER]!.helps = helps;
  startPlanned(room, room, false, context);
  const phase = room.phase.name === 'race' ? room.phase : refuse();
  const { race } = phase;
  const presses = commandsOf(file).filter((command) => isPressBy(PLAYER, command));
  if (presses.some(({ action }) => action === RETIRE || action > LAST_ACTION)) refuse();
  const lastTick = claim.isOfThisBuild ? file.endTick : Infinity;
  while (!isOver(race) && race.state.tick < lastTick) {
    yield;
    const tick = Math.min(race.state.tick + FRAME_TICKS, lastTick);
    const due = takeDue(presses, tick);
    if (due.length > MOST_PRESSES_IN_FRAME) refuse();
    for (const press of due) submit(race, PLAYER, press.action, press.tick, press.tick);
    advance(race, tick);
  }
  // A player need not wait out the grace.
  if (!isOver(race) && !race.inGrace) refuse();
  finishRace(room, phase, context);
  return (room.phase.name === 'results' && room.phase.unsaved) || refuse();
}

/** All but names and looks. Within a tick, the player's presses lie among the other commands as they happened to arrive. */
function factsOf(file: ReplayFile): string {
  const commands = commandsOf(file);
  return JSON.stringify([
    [file.maze, file.rulesVersion, file.rules, file.parTicks, file.mode, file.world, file.fog, file.endTick],
    file.racers.map(({ skill, keysNeeded, side, waitTicks }) => [skill, keysNeeded, side, waitTicks]),
    file.results,
    commands.filter((command) => isPressBy(PLAYER, command)),
    commands.filter((command) => !isPressBy(PLAYER, command)),
  ]);
}

/**
 * Never takes a browser's word for a win: it returns the engine's own record of the race. This build's replay must match
 * that. Another's bots may differ, so its presses are worth whatever they earn today.
 */
export function* checkingStageRun(claim: Claim, limits: RoomLimits): Steps<RaceRecord> {
  const record = yield* rerunning(claim, limits);
  const isTrue = claim.isOfThisBuild
    ? factsOf(claim.file) === factsOf(record.file)
    : claim.file.maze === record.file.maze;
  return isTrue && record.tour ? record : refuse();
}
