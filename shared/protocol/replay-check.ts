import { type Grid, isOpen } from '../maze/grid.js';
import { hasSides, SIDE_MECHANICS } from '../mechanics/index.js';
import { junctionNumbers } from '../mechanics/junctions.js';
import { pursuitNumbers } from '../mechanics/pursuit.js';
import { MODES } from '../modes/index.js';
import { DEFAULT_SETTINGS } from '../modes/settings.js';
import { type Command, isBarrier, isEffect, isPress, LAST_ACTION } from '../race/commands.js';
import { RULES_VERSION } from '../race/rules.js';
import { firstState, type Recording } from '../step/replay.js';
import { chaserSlots } from '../step/start.js';
import { stepTo } from '../step/step.js';
import {
  listedResults,
  type ProgramSearch,
  type RecordedRace,
  recordingIn,
  REPLAY_FORMAT,
  type ReplayFile,
  standingsAtEnd,
} from './replay-file.js';
import { fileSchema, versionsSchema } from './replay-schema.js';

export const MAX_REPLAY_LENGTH = 8_000_000;

type ReplayFault = 'too-large' | 'not-a-replay' | 'too-new' | 'damaged';

export class ReplayError extends Error {
  override name = 'ReplayError';

  constructor(
    readonly fault: ReplayFault,
    options?: ErrorOptions,
  ) {
    super(fault, options);
  }
}

/** Far more than a meter allows. It bounds the work that a file can ask for. */
const MOST_BARRIERS_EACH = 4;

function hasFewBarriers(commands: readonly Command[]): boolean {
  const endsByOwner: number[][] = [];
  return commands.filter(isBarrier).every(({ owner, tick, ticks: duration }) => {
    const ends = (endsByOwner[owner] ??= []);
    return (ends[ends.push(tick + duration) - 1 - MOST_BARRIERS_EACH] ?? 0) <= tick;
  });
}

/** A mode can rank only racers who are set up as it sets them up. */
function suitsMode({ mode, level, keysNeeded, sides, waits, waiters }: RecordedRace): boolean {
  const rules = MODES[mode].rules({ ...DEFAULT_SETTINGS, streak: 0 }, level, keysNeeded.length);
  return (
    SIDE_MECHANICS.every((each) => each.isIn({ rules }) === each.isIn(level)) &&
    waiters.length > 0 === junctionNumbers.isIn(level) &&
    sides.length === (hasSides(level) ? keysNeeded.length : 0) &&
    waits.length === (pursuitNumbers.isIn(level) ? keysNeeded.length : 0)
  );
}

function isSound({ level, keysNeeded, commands, endTick }: Recording): boolean {
  const areRacers = (...racers: (number | null)[]): boolean =>
    racers.every((racer) => (racer ?? 0) < keysNeeded.length);
  const fits = (command: Command): boolean => {
    if (isPress(command)) return areRacers(command.racer) && command.action <= LAST_ACTION;
    if (isEffect(command)) return areRacers(command.target, command.source);
    if (isBarrier(command)) return areRacers(command.owner) && isOpen(level.maze, command.tile);
    const { chaser, tile, ticks: duration, prey } = command;
    return (
      chaser < chaserSlots(level, keysNeeded.length) &&
      isOpen(level.maze, tile) &&
      duration > 0 &&
      areRacers(prey)
    );
  };
  const isInOrder = (command: Command, at: number): boolean =>
    command.tick >= (commands[at - 1]?.tick ?? 1) && command.tick <= endTick;
  return (
    keysNeeded.every((needed) => needed <= level.keys.length) &&
    commands.every(fits) &&
    commands.every(isInOrder) &&
    hasFewBarriers(commands)
  );
}

function fitsMaze({ grid, from, to, seen, path }: ProgramSearch, { tiles }: Grid): boolean {
  return grid.length === tiles.length && [from, to, ...seen, ...path].every((tile) => tile < tiles.length);
}

/** The results that the commands give. Null unless they have the times and catches that the file lists. */
function trueResults(file: ReplayFile): ReplayFile['results'] | null {
  const recording = recordingIn(file);
  if (
    !suitsMode(recording) ||
    !isSound(recording) ||
    (file.search && !fitsMaze(file.search, recording.level.maze)) ||
    new Set(file.results.map(({ racer }) => racer)).size !== file.racers.length
  )
    return null;
  const { level, commands, endTick } = recording;
  const state = stepTo(level, firstState(recording), commands, endTick);
  const isAsListed = file.results.every(
    ({ racer, finishTick, catches }) =>
      state.racers[racer]?.finishTick === finishTick && state.racers[racer].catches === catches,
  );
  return isAsListed ? listedResults(standingsAtEnd(file, recording, state)) : null;
}

function orExplain<T>(read: () => T, fault: ReplayFault): T {
  try {
    return read();
  } catch (cause) {
    throw new ReplayError(fault, { cause });
  }
}

/** Reads a downloaded replay, which may be any file at all. Its places are worked out afresh. */
export function parseReplay(text: string): ReplayFile {
  if (text.length > MAX_REPLAY_LENGTH) throw new ReplayError('too-large');

  const json = orExplain((): unknown => JSON.parse(text), 'not-a-replay');
  const { format, rulesVersion } = orExplain(() => versionsSchema.parse(json), 'not-a-replay');
  if (format > REPLAY_FORMAT || rulesVersion > RULES_VERSION) throw new ReplayError('too-new');

  const file = orExplain(() => fileSchema.parse(json), 'damaged');
  const results = orExplain(() => trueResults(file), 'damaged');
  if (!results) throw new ReplayError('damaged');
  return { ...file, results };
}
