import { DIRECTIONS } from '../maze/grid.js';
import { type Command, isStride, RETIRE } from '../race/commands.js';
import { nullable, type Unpacker, unzigzag, zigzag } from './packing.js';

// Stored replays use this encoding too, so changing it needs a new replay format.

const ACTIONS = RETIRE + 1;
const STRIDE_WAYS = DIRECTIONS.length + 1;

/** Each tick is written as the difference from the one before, starting at `baseTick`. */
export function writeCommands(numbers: number[], commands: readonly Command[], baseTick: number): void {
  let previous = baseTick;
  for (const command of commands) {
    const head = zigzag(command.tick - previous) * 2;
    previous = command.tick;
    if (isStride(command)) {
      const way = command.direction ?? DIRECTIONS.length;
      numbers.push(head + 1, command.chaser * STRIDE_WAYS + way, command.tile, nullable(command.prey));
    } else {
      numbers.push(head, command.racer * ACTIONS + command.action);
    }
  }
}

/** Reads to the end of the text. */
export function readCommands(reader: Unpacker, baseTick: number): Command[] {
  const commands: Command[] = [];
  let tick = baseTick;
  while (!reader.done) {
    const [head, body] = [reader.next(), reader.next()];
    tick += unzigzag(Math.floor(head / 2));
    if (head % 2 === 0) {
      commands.push({ tick, racer: Math.floor(body / ACTIONS), action: body % ACTIONS });
    } else {
      const [chaser, direction] = [Math.floor(body / STRIDE_WAYS), DIRECTIONS[body % STRIDE_WAYS] ?? null];
      commands.push({ tick, chaser, tile: reader.next(), direction, prey: reader.nextOrNull() });
    }
  }
  return commands;
}
