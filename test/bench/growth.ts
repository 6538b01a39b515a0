import { Archive } from '../../server/store/archive.js';
import { Store } from '../../server/store/store.js';
import { range } from '../../shared/lists.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { countingSecrets } from '../support/party.js';
import { scratchFolder } from '../support/process.js';
import { dailyRecord, fillBoard, NOON_MS } from '../support/records.js';
import { benchFlags, median, report, round } from './report.js';

const flags = benchFlags();

async function medianMs(times, work) {
  const samples = [];
  for (const _ of range(times)) {
    const startMs = performance.now();
    await work();
    samples.push(performance.now() - startMs);
  }
  return median(samples);
}

/** Reading the board as its slowest player, whose rank takes the most counting. */
async function boardMs(entries) {
  const archive = new Archive(new Store({ dataDir: scratchFolder() }), () => NOON_MS, countingSecrets(0));
  const { day } = await archive.todaysCourse();
  await fillBoard(await archive.store.database(), day, entries);
  await archive.save(dailyRecord('last', 'slowest', 9000));
  await medianMs(300, () => archive.board('slowest'));
  const ms = await medianMs(300, () => archive.board('slowest'));
  await archive.close();
  return round(ms);
}

const FORMS = {
  art: (rows) => rows.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'),
  CSV: (rows) => rows.join('\n'),
  JSON: (rows) => JSON.stringify(rows),
};

const board = { ms10k: await boardMs(10_000), ms100k: await boardMs(100_000) };
const reader = {};
for (const [form, write] of Object.entries(FORMS)) {
  reader[form] = {};
  for (const side of [512, 1024, 2048, 4096]) {
    const text = write(
      range(side).map((row) => range(side).map((col) => Number((row * 7 + col * 3) % 5 === 1))),
    );
    reader[form][`nsPerTile${side}`] = round(
      ((await medianMs(3, () => readMaze(text))) * 1e6) / side ** 2,
      0,
    );
  }
}
report(flags, { board, reader }, { ...board, ratio: round(board.ms100k / board.ms10k) }, reader);
