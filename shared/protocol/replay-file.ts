import { checkLevel } from '../race/level.js';
import type { Recording } from '../race/replay.js';
import type { Rules } from '../race/rules.js';
import type { Standing } from '../race/standings.js';
import type { WorldName } from '../worlds.js';
import { readCommands, writeCommands } from './command-codec.js';
import { decodeLayout, encodeLayout } from './maze-link.js';
import type { Entrant } from './messages.js';
import { pack, Unpacker } from './packing.js';
import { readFormat1Commands } from './replay-format-1.js';
import type { ModeName } from './settings.js';

export const REPLAY_FORMAT = 2;

/**
 * A race as it is stored and downloaded, in any format so far. It plays the same whatever today's rules are.
 * It holds nothing of the room: no code, and no member's id.
 */
export interface ReplayFile {
  readonly format: number;
  readonly rulesVersion: number;
  readonly rules: Rules;
  /** A maze link's text. */
  readonly maze: string;
  /** Format 1 leaves it out, and it follows from the file's own rules. */
  readonly parTicks?: number;
  /** Format 1 leaves it out, and is always the plain race. */
  readonly mode?: ModeName;
  /** Files from before worlds leave it out. */
  readonly world?: WorldName;
  readonly fog: boolean;
  /** A racer with no `keysNeeded` needs every key. */
  readonly racers: readonly (Omit<Entrant, 'id'> & {
    readonly keysNeeded?: number;
    readonly side?: number;
  })[];
  readonly commands: string;
  readonly endTick: number;
  readonly results: readonly Pick<Standing, 'racer' | 'place' | 'finishTick' | 'catches'>[];
}

export function listedResults(rows: readonly Standing[]): ReplayFile['results'] {
  return rows.map(({ racer, place, finishTick, catches }) => ({ racer, place, finishTick, catches }));
}

export function toReplayFile(
  recording: Recording,
  entrants: readonly Entrant[],
  rows: readonly Standing[],
): ReplayFile {
  const numbers: number[] = [];
  writeCommands(numbers, recording.commands, 0);
  return {
    format: REPLAY_FORMAT,
    rulesVersion: recording.level.rulesVersion,
    rules: recording.level.rules,
    maze: encodeLayout(recording.level),
    parTicks: recording.level.parTicks,
    mode: recording.mode,
    world: recording.level.world,
    fog: recording.fog,
    racers: entrants.map(({ name, look, skill }, racer) => ({
      name,
      look,
      skill,
      keysNeeded: recording.keysNeeded[racer],
      ...(racer in recording.sides && { side: recording.sides[racer] }),
    })),
    commands: pack(numbers),
    endTick: recording.endTick,
    results: listedResults(rows),
  };
}

export function recordingIn(file: ReplayFile): Recording {
  const { format, rules, rulesVersion, commands } = file;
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
    commands: format === 1 ? readFormat1Commands(commands, rules) : readCommands(new Unpacker(commands), 0),
    endTick: file.endTick,
  };
}

export function entrantsIn({ racers }: ReplayFile): Entrant[] {
  return racers.map(({ name, look, skill }, index) => ({ id: String(index), name, look, skill }));
}
