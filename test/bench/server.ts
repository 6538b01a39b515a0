import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../shared/lists.js';
import { FRAME_MS } from '../../shared/race/timing.js';
import { freePort } from '../support/process.js';
import { benchFlags, median, report, round } from './report.js';
import { ask, mazerushArgs, underLoad } from './server/harness.js';
import { FOLDER, setUp } from './server/setup.js';

const flags = benchFlags({ rounds: 5, players: 400, seconds: 40, crowd: 2000, solo: 800 });
const OUR_RATE = round(1000 / FRAME_MS);
const node = await setUp();

async function frameCounts(url) {
  const text = await (await fetch(`${url}metrics`)).text();
  return ['0.05', '\\+Inf'].map((bound) =>
    Number(new RegExp(`lateness_seconds_bucket{le="${bound}"} (\\d+)`).exec(text)[1]),
  );
}

async function measure(kind, players, { rate = OUR_RATE, keyboard = false, fog = false, solo = false } = {}) {
  const args =
    kind === 'colyseus'
      ? [join(FOLDER, 'built/baseline.js'), String(await freePort()), String(rate)]
      : await mazerushArgs();
  return underLoad(
    node,
    args,
    { kind, players, keyboard, fog, solo, seconds: flags.seconds },
    async (server, load) => {
      const sample = () =>
        Promise.all([
          ask(server.child),
          ask(load),
          kind === 'mazerush' ? frameCounts(server.url) : Promise.resolve([]),
          Promise.resolve(performance.now()),
        ]);
      const before = await sample();
      await pause(flags.seconds * 1000);
      const after = await sample();
      const change = (source, figure) => after[source][figure] - before[source][figure];
      const seconds = (after[3] - before[3]) / 1000;
      return {
        server: `${kind} at ${rate}/s`,
        load: [keyboard ? 'keyboard' : 'taps', fog && 'fog', solo && 'solo'].filter(Boolean).join(', '),
        players,
        cpuUsPerPlayerSecond: round((change(0, 'cpuMs') * 1000) / seconds / players, 1),
        bytesPerPlayerSecond: round(change(0, 'bytes') / seconds / players, 0),
        pressesPerPlayerSecond: round(change(1, 'presses') / seconds / players),
        finishes: change(1, 'finishes'),
        framesOnTime: kind === 'mazerush' ? round(change(2, 0) / change(2, 1), 4) : null,
        serverCore: round(change(0, 'cpuMs') / seconds / 1000),
        loadCore: round(change(1, 'cpuMs') / seconds / 1000),
        rssMb: round(after[0].rss / 1e6, 0),
      };
    },
  );
}

const [ours, theirs, theirsAtOurRate] = [[], [], []];
for (const _ of range(flags.rounds)) {
  ours.push(await measure('mazerush', flags.players));
  theirs.push(await measure('colyseus', flags.players, { rate: 20 }));
  theirsAtOurRate.push(await measure('colyseus', flags.players));
}
const isOnTime = ({ framesOnTime }) => framesOnTime >= 0.99;

/** After a miss, smaller crowds show how many it does hold. */
async function largestCrowd(players, load) {
  const tries = [];
  for (const share of [1, 0.8, 0.6, 0.4]) {
    tries.push(await measure('mazerush', players * share, load));
    if (isOnTime(tries.at(-1))) break;
  }
  return tries;
}

const keyboard = true;
const typed = await measure('mazerush', flags.players, { keyboard });
const theirsTyped = await measure('colyseus', flags.players, { keyboard, rate: 20 });
const theirsTypedAtOurRate = await measure('colyseus', flags.players, { keyboard });
const fog = await measure('mazerush', flags.players, { fog: true });
const fogTyped = await measure('mazerush', flags.players, { keyboard, fog: true });
const tenth = flags.crowd > 0 ? [await measure('mazerush', flags.crowd / 10, { keyboard })] : [];
const crowds = flags.crowd > 0 ? await largestCrowd(flags.crowd, { keyboard }) : [];
const solos = flags.solo > 0 ? await largestCrowd(flags.solo, { keyboard, solo: true }) : [];

const medianOf = (some, figure) => median([some].flat().map((run) => run[figure]));
const ratio = (figure) => (above, below) => round(medianOf(above, figure) / medianOf(below, figure));
const [cpuRatio, bytesRatio] = ['cpuUsPerPlayerSecond', 'bytesPerPlayerSecond'].map(ratio);
const figures = {
  cpuRatio: cpuRatio(theirs, ours),
  cpuRatioSameRate: cpuRatio(theirsAtOurRate, ours),
  bytesRatio: bytesRatio(theirs, ours),
  keyboardCpuRatio: cpuRatio(theirsTyped, typed),
  keyboardCpuRatioSameRate: cpuRatio(theirsTypedAtOurRate, typed),
  keyboardBytesRatio: bytesRatio(theirsTyped, typed),
  fogBytesRatio: Math.max(bytesRatio(fog, ours), bytesRatio(fogTyped, typed)),
  playersHeld: crowds.find(isOnTime)?.players ?? 0,
  soloRoomsHeld: solos.find(isOnTime)?.players ?? 0,
  costAtTenTimes: crowds.length > 0 ? cpuRatio(crowds[0], tenth) : null,
};
const runs = [
  ours,
  theirs,
  theirsAtOurRate,
  typed,
  theirsTyped,
  theirsTypedAtOurRate,
  fog,
  fogTyped,
  tenth,
  crowds,
  solos,
].flat();
report(flags, { ...figures, runs }, runs, figures);
