import { pack } from '../../../shared/base/packing.js';
import { writeCommands } from '../../../shared/protocol/command-codec.js';
import { commandsIn } from '../../../shared/protocol/replay-file.js';

/** A copy of a replay, with the commands that `change` makes of its own. */
export function withCommands(file, change) {
  const numbers = [];
  writeCommands(numbers, change(commandsIn(file)), 0);
  return { ...file, commands: pack(numbers) };
}

/** A copy that lists the player as so many ticks quicker. */
export const quicker = (file, ticks) => ({
  ...file,
  endTick: file.endTick - ticks,
  results: file.results.map((row) =>
    row.racer === 0 ? { ...row, finishTick: row.finishTick - ticks } : row,
  ),
});
