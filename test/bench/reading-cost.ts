import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { splitFile } from '../../server/cli/maze-file.js';
import { readGrid } from '../../shared/maze/read/index.js';
import { mazeRows } from '../support/maze-files.js';
import { scratchFolder } from '../support/server/process.js';
import { round } from './report.js';

const FORMS = {
  art: (rows) => rows.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'),
  CSV: (rows) => rows.join('\n'),
  JSON: (rows) => JSON.stringify(rows),
  PNG(rows) {
    const greys = Uint8Array.from(rows.flat(), (wall) => (wall ? 0 : 255));
    return sharp(greys, { raw: { width: rows.length, height: rows.length, channels: 1 } })
      .png()
      .toBuffer();
  },
};

/** The time that reading a file takes, and how far it raises the process's peak of memory. */
export async function costOfReading(file) {
  const [startMs, startBytes] = [performance.now(), process.memoryUsage.rss()];
  const { maze } = readGrid(await splitFile(file, {}));
  // `maxRSS` would include the peak of the parent process.
  const bytes = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] * 1024 - startBytes;
  return { tiles: maze.tiles.length, ms: performance.now() - startMs, bytes };
}

/** Each file is read by the benchmark's `--file` in a new process, since a peak is never reset. */
export async function costsByForm(sides) {
  const file = join(scratchFolder(), 'maze');
  const costs = {};
  for (const side of sides) {
    const rows = mazeRows('backtracker', side, 1);
    for (const [form, write] of Object.entries(FORMS)) {
      writeFileSync(file, await write(rows));
      const output = execFileSync(process.execPath, [process.argv[1], '--file', file], { encoding: 'utf8' });
      const { tiles, ms, bytes } = JSON.parse(output);
      if (tiles !== side ** 2) throw new Error(`${form} of ${side} a side was read as ${tiles} tiles.`);
      costs[form] = {
        ...costs[form],
        [`nsPerTile${side}`]: round((ms * 1e6) / tiles, 0),
        [`bytesPerTile${side}`]: round(bytes / tiles, 0),
      };
    }
  }
  return costs;
}
