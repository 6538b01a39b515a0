import assert from 'node:assert/strict';
import { execSync, fork } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { connect } from '../support/server/connect.js';
import { range } from '../../shared/base/lists.js';
import { HOG_SETTINGS } from '../support/server/hog.js';
import { linkOf } from '../support/levels.js';
import { startProcess } from '../support/server/process.js';
import { pressWhenDue } from '../support/server/scripted-race.js';
import { buildOf, LOOK, newProfile, post } from '../support/server/server.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { tap } from '../../shared/race/commands.js';
import { benchFlags, percentile, report, round } from './report.js';
import { ask, bundle, mazerushArgs } from './server/harness.js';

// A full room runs the same race on three new servers: alone, beside an address that sits at every limit, and beside
// one that has opened the dearest rooms that it may.

const flags = benchFlags({ seconds: 20, beside: 'nobody,hog,dear' }, { seconds: 1, beside: 'dear' });
const LIFE_MS = 400_000;
const RACERS = 32;
/** Each racer turns back and on again every second. A press that the server took late would change its time. */
const TURNS = range(flags.seconds)
  .flatMap((second) => [
    [second * 60 + 1, RIGHT],
    [second * 60 + 51, LEFT],
  ])
  .concat([[flags.seconds * 60 + 1, RIGHT]]);
const CORRIDOR = linkOf(`S${'.'.repeat(4 * flags.seconds + 19)}E`);
setTimeout(() => process.exit(1), LIFE_MS).unref();

execSync('npm run build');
const [hogEntry, probe] = [await bundle('hog'), await bundle('turn-probe')];

async function waitFor(isDone) {
  while (!isDone()) await pause(10);
}

async function race({ url }, build) {
  const { code } = await post(url, 'api/rooms', JSON.stringify({ settings: { customMaze: CORRIDOR } }));
  const answersMs = [];
  let upsets = 0;
  const players = [];
  for (const _ of range(RACERS)) {
    const hello = { build, name: 'Racer', look: LOOK, profile: newProfile() };
    const onChange = (notice) => {
      if (notice?.type === 'pong') answersMs.push(performance.now() - notice.sentMs);
      if (notice === null || notice.type === 'refused') upsets++;
    };
    players.push(connect({ base: url, code, introduce: () => hello, onChange }));
    await waitFor(() => players.at(-1).session.room);
  }
  const [host] = players;
  const scripts = players.map(() => TURNS.map(([tick, direction]) => ({ tick, action: tap(direction) })));
  host.session.send({ type: 'start', sameMaze: false });
  await waitFor(() => {
    players.forEach(({ session }, index) => pressWhenDue(session, scripts[index]));
    return (host.session.room.phase.replay?.name ?? 'saving') !== 'saving';
  });
  const figures = {
    finishTicks: [...new Set(host.session.results.rows.map(({ finishTick }) => finishTick))].join(),
    upsets,
    replay: host.session.room.phase.replay.name,
    pingMedianMs: round(percentile(answersMs, 0.5), 1),
    pingP99Ms: round(percentile(answersMs, 0.99), 1),
  };
  for (const player of players) player.close();
  return figures;
}

async function raceBeside(beside) {
  const server = await startProcess(process.execPath, ['--import', probe, ...(await mazerushArgs())], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: HOG_SETTINGS,
  });
  const build = await buildOf(server.url);
  // The longest turn is counted from here, and so takes in all that the other address does.
  await ask(server.child);
  const hog = beside === 'nobody' ? null : fork(hogEntry, [beside, server.url, build, String(LIFE_MS)]);
  const states = [];
  hog?.on('message', (state) => states.push(state));
  await waitFor(() => !hog || states.at(-1)?.missing.length === 0);
  const [before, startedMs, firstState] = [await ask(server.child), performance.now(), states.length];
  const figures = await race(server, build);
  const after = await ask(server.child);
  if (hog)
    assert.ok(
      states.at(-1).connections >= (beside === 'hog' ? 190 : 60),
      'it was still connected at the end',
    );
  hog?.kill();
  await server.stop();
  return {
    beside,
    ...figures,
    itsRaces: Math.max(0, ...states.slice(firstState).map(({ racing }) => racing)),
    serverCore: round((after.cpuMs - before.cpuMs) / (performance.now() - startedMs)),
    longestTurnMs: round(Math.max(before.longestTurnMs, after.longestTurnMs), 0),
    rssMb: round(after.rss / 1e6, 0),
  };
}

const runs = [];
for (const beside of flags.beside.split(',')) runs.push(await raceBeside(beside));
report(flags, { runs }, runs);
