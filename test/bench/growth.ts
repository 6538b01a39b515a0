import { Store } from '../../server/store/store.js';
import { range } from '../../shared/base/lists.js';
import { countingSecrets } from '../support/local-engine.js';
import { scratchFolder } from '../support/server/process.js';
import { archiveOn, dailyRecord, fillBoard, NOON_MS } from '../support/server/records.js';
import { costOfReading, costsByForm } from './reading-cost.js';
import { benchFlags, median, report, round } from './report.js';

const flags = benchFlags({ file: '', sides: '1023,2047,4095' }, { sides: '255' });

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
  const archive = archiveOn(new Store({ dataDir: scratchFolder() }), () => NOON_MS, countingSecrets(0));
  const { day } = await archive.todaysCourse();
  await fillBoard(await archive.store.database(), day, entries);
  await archive.save(dailyRecord('last', 'slowest', 9000));
  await medianMs(300, () => archive.board('slowest'));
  const ms = await medianMs(300, () => archive.board('slowest'));
  await archive.close();
  return round(ms);
}

if (flags.file) console.log(JSON.stringify(await costOfReading(flags.file)));
else {
  const board = { ms10k: await boardMs(10_000), ms100k: await boardMs(100_000) };
  const reader = await costsByForm(flags.sides.split(',').map(Number));
  report(flags, { board, reader }, { ...board, ratio: round(board.ms100k / board.ms10k) }, reader);
}
