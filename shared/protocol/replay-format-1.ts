import { DIRECTIONS } from '../maze/grid.js';
import type { Command } from '../race/commands.js';
import type { Rules } from '../race/rules.js';
import { Unpacker, unzigzag } from '../base/packing.js';

// These are the counts that format 1 packed its fields with, and not today's.
const ACTIONS = 11;
const STRIDE_WAYS = 5;

/** Format 1 has presses and strides only, and every stride takes the same time. */
export function readFormat1Commands(text: string, { strideTicks: ticks }: Rules): Command[] {
  const reader = new Unpacker(text);
  const commands: Command[] = [];
  let tick = 0;
  while (!reader.done) {
    const [head, body] = [reader.next(), reader.next()];
    tick += unzigzag(Math.floor(head / 2));
    if (head % 2 === 0) {
      commands.push({ tick, racer: Math.floor(body / ACTIONS), action: body % ACTIONS });
    } else {
      const [chaser, direction] = [Math.floor(body / STRIDE_WAYS), DIRECTIONS[body % STRIDE_WAYS] ?? null];
      commands.push({ tick, ticks, chaser, tile: reader.next(), direction, prey: reader.nextOrNull() });
    }
  }
  return commands;
}
