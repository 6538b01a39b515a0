import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { Connection } from '../../client/net/connection.js';
import { DASH } from '../../shared/race/commands.js';
import { compareWithTruth, sketch } from '../support/drawing.js';
import { countingSecrets } from '../support/party.js';
import { LAG_SETTINGS, pressWhenDue, recordPresses } from '../support/scripted-race.js';
import { BUILD, LOOK, newProfile, startTestServer } from '../support/server.js';
import { startTcpProxy } from '../support/tcp-proxy.js';
import { benchFlags, percentile, report, round } from './report.js';

const flags = benchFlags({ seed: 1, fog: 0 });
const JITTER_MS = 30;
const STALL_EVERY_MS = 3000;
const GIVE_UP_MS = 240_000;
const SEEDS_TRIED = 20;
const settings = { ...LAG_SETTINGS, fog: flags.fog === 1 };

/** From `--seed` on, the first race in which the viewer both dashes and is caught. */
function firstEventfulRace(holds) {
  for (let candidate = flags.seed; candidate < flags.seed + SEEDS_TRIED; candidate++) {
    const { scripts: presses, results } = recordPresses(candidate, settings, holds);
    const { catches } = results.rows.find(({ racer }) => racer === 0);
    if (catches > 0 && presses[0].some(({ action }) => action === DASH))
      return { seed: candidate, scripts: presses };
  }
  throw new Error('No script has both a dash and a catch.');
}

async function connectThrough(proxy, code) {
  const hello = { build: BUILD, profile: newProfile(), name: 'Racer', look: LOOK };
  const connection = new Connection({ base: proxy.url, code, introduce: () => hello, onChange: () => {} });
  while (!connection.session.clock.isSettled) {
    assert.notEqual(connection.status.name, 'closed');
    await pause(20);
  }
  return connection;
}

async function measure({ seed, scripts }, rttMs, stallMs = 0) {
  const server = await startTestServer({}, { nowMs: () => performance.now(), secret: countingSecrets(seed) });
  const proxy = await startTcpProxy(server.port, { roundTripMs: rttMs, jitterMs: JITTER_MS });
  const { code } = await server.createRoom(settings);
  const connections = [await connectThrough(proxy, code), await connectThrough(proxy, code)];
  const { session } = connections[0];
  session.send({ type: 'start', sameMaze: false });

  const presses = structuredClone(scripts);
  const drawn = [];
  const stalls = setInterval(() => proxy.stall(stallMs), STALL_EVERY_MS);
  let [live, race] = [null, null];
  for (const startMs = performance.now(); !session.results; await pause(8)) {
    assert.ok(performance.now() - startMs < GIVE_UP_MS, 'the race ends');
    connections.forEach((each, index) => pressWhenDue(each.session, presses[index]));
    live = session.race ?? live;
    race ??= server.manager.rooms.get(code).phase.race;
    if (session.race?.tick > 0) drawn.push(sketch(live));
  }
  clearInterval(stalls);
  connections.forEach((each) => each.leave());
  proxy.close();
  await server.close();

  const { finishTick, catches } = session.results.rows.find(({ racer }) => racer === 0);
  const {
    pictures,
    chaserFaults,
    racerErrors: errors,
  } = compareWithTruth(race, live.scenery.entrants, drawn);
  const p95 = (list) =>
    round(
      percentile(
        list.map(({ tiles }) => tiles),
        0.95,
      ),
    );
  return {
    rttMs,
    finishTick,
    catches,
    corrections: live.prediction.corrections,
    chaserFaults,
    chaserFaultShare: round(chaserFaults / pictures, 4),
    rivalErrorTilesP95: p95(errors),
    humanErrorTilesP95: p95(errors.filter(({ racer }) => racer === 1)),
    stallMs,
  };
}

/** Each has a server of its own, and they mostly wait, so they run side by side. */
async function measureAll(holds) {
  const script = firstEventfulRace(holds);
  const runs = await Promise.all([0, 100, 300].map((rttMs) => measure(script, rttMs)));
  const beyond = await Promise.all([
    measure(script, 100, 200),
    measure(script, 300, 200),
    measure(script, 600),
  ]);
  return { runs, beyond, seed: script.seed, presses: script.scripts[0].length };
}

const [taps, holds] = [await measureAll(false), await measureAll(true)];
const rowsOf = (input, { runs, beyond }) => [...runs, ...beyond].map((run) => ({ input, ...run }));
report(flags, { ...taps, holds }, [...rowsOf('taps', taps), ...rowsOf('holds', holds)]);
