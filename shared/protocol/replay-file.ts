import { checkLevel } from '../race/level.js';
import type { Recording } from '../race/replay.js';
import { type Rules, RULES_VERSION } from '../race/rules.js';
import type { Standing } from '../race/standings.js';
import { readCommands, writeCommands } from './command-codec.js';
import { decodeLayout, encodeLayout } from './maze-link.js';
import type { Entrant } from './messages.js';
import { pack, Unpacker } from './packing.js';

export const REPLAY_FORMAT = 1;

/** A race as it is stored and downloaded. It holds nothing of the room: no code, and no member's id. */
export interface ReplayFile {
  readonly format: number;
  readonly rulesVersion: number;
  readonly rules: Rules;
  /** A maze link's text. */
  readonly maze: string;
  readonly fog: boolean;
  readonly racers: readonly Omit<Entrant, 'id'>[];
  readonly commands: string;
  readonly endTick: number;
  readonly results: readonly Pick<Standing, 'racer' | 'place' | 'finishTick' | 'catches'>[];
}

export function toReplayFile(
  recording: Recording,
  entrants: readonly Entrant[],
  fog: boolean,
  rows: readonly Standing[],
): ReplayFile {
  const numbers: number[] = [];
  writeCommands(numbers, recording.commands, 0);
  return {
    format: REPLAY_FORMAT,
    rulesVersion: RULES_VERSION,
    rules: recording.level.rules,
    maze: encodeLayout(recording.level),
    fog,
    racers: entrants.map(({ name, look, skill }) => ({ name, look, skill })),
    commands: pack(numbers),
    endTick: recording.endTick,
    results: rows.map(({ racer, place, finishTick, catches }) => ({ racer, place, finishTick, catches })),
  };
}

export function recordingIn({ maze, rules, racers, commands, endTick }: ReplayFile): Recording {
  const level = { ...checkLevel(decodeLayout(maze)), rules };
  return {
    level,
    racerCount: racers.length,
    chaserCount: level.lairs.length,
    commands: readCommands(new Unpacker(commands), 0),
    endTick,
  };
}

export function entrantsIn({ racers }: ReplayFile): Entrant[] {
  return racers.map((racer, index) => ({ ...racer, id: String(index) }));
}
