import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '../../support/server/process.js';
import { round } from '../report.js';
import { ask, mazerushArgs, underLoad } from './harness.js';
import { FOLDER } from './setup.js';

async function frameCounts(url) {
  const text = await (await fetch(`${url}metrics`)).text();
  return ['0.05', '\\+Inf'].map((bound) =>
    Number(new RegExp(`lateness_seconds_bucket{le="${bound}"} (\\d+)`).exec(text)[1]),
  );
}

/** One server's figures under one load. With `colyseusRate` it is the baseline, at so many sends a second. */
export async function measure(node, { colyseusRate, ...job }) {
  const kind = colyseusRate ? 'colyseus' : 'mazerush';
  const args = colyseusRate
    ? [join(FOLDER, 'built/baseline.js'), String(await freePort()), String(colyseusRate)]
    : await mazerushArgs();
  return underLoad(node, args, { ...job, kind }, async (server, load) => {
    const sample = () =>
      Promise.all([
        ask(server.child),
        ask(load),
        colyseusRate ? Promise.resolve([]) : frameCounts(server.url),
        Promise.resolve(performance.now()),
      ]);
    const before = await sample();
    await pause(job.seconds * 1000);
    const after = await sample();
    const change = (source, figure) => after[source][figure] - before[source][figure];
    const seconds = (after[3] - before[3]) / 1000;
    const { room, players } = job;
    return {
      server: colyseusRate ? `colyseus at ${colyseusRate}/s` : kind,
      room,
      players,
      cpuUsPerPlayerSecond: round((change(0, 'cpuMs') * 1000) / seconds / players, 1),
      bytesPerPlayerSecond: round(change(0, 'bytes') / seconds / players, 0),
      pressesPerPlayerSecond: round(change(1, 'presses') / seconds / players),
      steps: change(1, 'steps'),
      finishes: change(1, 'finishes'),
      framesOnTime: colyseusRate ? null : round(change(2, 0) / change(2, 1), 4),
      refusals: change(1, 'refusals'),
      serverCore: round(change(0, 'cpuMs') / seconds / 1000),
      loadCore: round(change(1, 'cpuMs') / seconds / 1000),
      rssMb: round(after[0].rss / 1e6, 0),
    };
  });
}
