import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './process.js';

/** A script that sets the date forward, for a page or for Node. Timers are left alone. */
export const dateShift = (ms) => `{ const now = Date.now; Date.now = () => now() + ${ms}; }`;

/** Variables under which Node has that date. */
export function runningLater(ms) {
  const file = join(scratchFolder(), 'later.cjs');
  writeFileSync(file, dateShift(ms));
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}
