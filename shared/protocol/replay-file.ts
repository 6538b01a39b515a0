import type * as z from 'zod/mini';
import { pack, Unpacker } from '../base/packing.js';
import { MODES } from '../modes/index.js';
import type { ModeName } from '../modes/settings.js';
import { type Command, isPress } from '../race/commands.js';
import type { Entrant } from '../race/entrants.js';
import { hasHelp } from '../race/helps.js';
import { checkLevel } from '../race/level.js';
import type { Paced } from '../race/pace.js';
import type { Standing } from '../race/standings.js';
import type { WholeState } from '../race/state.js';
import { routesOf } from '../routes/plan.js';
import type { Recording } from '../step/replay.js';
import { readCommands, writeCommands } from './command-codec.js';
import { decodeLayout, encodeLayout } from './maze-link.js';
import { readFormat1Commands } from './replay-format-1.js';
import type { fileSchema } from './replay-schema.js';

export const REPLAY_FORMAT = 2;

export interface RecordedRace extends Recording {
  readonly mode: ModeName;
}

/**
 * A race as it is stored and downloaded, in any format so far. It plays the same whatever today's rules are.
 * It holds nothing of the room: no code, and no member's id.
 */
export type ReplayFile = Readonly<z.infer<typeof fileSchema>>;

export type ProgramSearch = NonNullable<ReplayFile['search']>;

export function listedResults(rows: readonly Standing[]): ReplayFile['results'] {
  return rows.map(({ racer, place, finishTick, catches }) => ({ racer, place, finishTick, catches }));
}

export function toReplayFile(
  recording: RecordedRace,
  entrants: readonly Entrant[],
  rows: readonly Standing[],
  { relaxed }: Paced = {},
): ReplayFile {
  const numbers: number[] = [];
  const { commands } = recording;
  const standInPresses = commands.flatMap((each, at) => (isPress(each) && each.byStandIn ? [at] : []));
  writeCommands(
    numbers,
    commands.map((each) => (isPress(each) && each.byStandIn ? { ...each, byStandIn: undefined } : each)),
    0,
  );
  return {
    format: REPLAY_FORMAT,
    rulesVersion: recording.level.rulesVersion,
    rules: recording.level.rules,
    maze: encodeLayout(recording.level),
    parTicks: recording.level.parTicks,
    mode: recording.mode,
    world: recording.level.world,
    fog: recording.fog,
    ...(relaxed && { relaxed }),
    racers: entrants.map(({ name, look, skill, helps, isProgram }, racer) => ({
      name,
      look,
      skill,
      keysNeeded: recording.keysNeeded[racer],
      ...(racer in recording.sides && { side: recording.sides[racer] }),
      ...(racer in recording.waits && { waitTicks: recording.waits[racer] }),
      ...(helps && { helps }),
      ...(isProgram && { isProgram }),
    })),
    commands: pack(numbers),
    ...(standInPresses.length > 0 && { standInPresses }),
    endTick: recording.endTick,
    absent: rows.filter(({ absent }) => absent).map(({ racer }) => racer),
    results: listedResults(rows),
  };
}

export function commandsIn({ format, rules, commands, standInPresses }: ReplayFile): Command[] {
  if (format === 1) return readFormat1Commands(commands, rules);
  const marked = new Set(standInPresses);
  return readCommands(new Unpacker(commands), 0).map((each, at) =>
    isPress(each) && marked.has(at) ? { ...each, byStandIn: true } : each,
  );
}

export function recordingIn(file: ReplayFile): RecordedRace {
  const { rules, rulesVersion } = file;
  const level = checkLevel(decodeLayout(file.maze), rules);
  return {
    mode: file.mode ?? 'race',
    fog: file.fog,
    level: {
      ...level,
      world: file.world ?? level.world,
      rulesVersion,
      parTicks: file.parTicks ?? level.parTicks,
    },
    keysNeeded: file.racers.map(({ keysNeeded }) => keysNeeded ?? level.keys.length),
    sides: file.racers.flatMap(({ side }) => side ?? []),
    waits: file.racers.flatMap(({ waitTicks }) => waitTicks ?? []),
    waiters: file.racers.flatMap((racer, index) => (hasHelp(racer, 'wait') ? [index] : [])),
    commands: commandsIn(file),
    endTick: file.endTick,
  };
}

/** The standings that the room gave, from the race's last state. */
export function standingsAtEnd(
  file: ReplayFile,
  { mode, level }: RecordedRace,
  state: WholeState,
): Standing[] {
  const race = { level, routes: routesOf(level), state };
  if (file.absent) return MODES[mode].results(race, file.absent);
  // An older file shows who was away only by listing them too low. That can only demote someone who never moved.
  const away = MODES[mode]
    .rank(race, [])
    .filter(({ racer, place }) => file.results.some((each) => each.racer === racer && each.place > place))
    .map(({ racer }) => racer);
  return MODES[mode].rank(race, away);
}

export function entrantsIn({ racers }: ReplayFile): Entrant[] {
  return racers.map(({ name, look, skill, helps, isProgram }, index) => ({
    id: String(index),
    name,
    look,
    skill,
    ...(helps && { helps }),
    ...(isProgram && { isProgram }),
  }));
}
