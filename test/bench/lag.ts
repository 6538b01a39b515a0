import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { Connection } from '../../client/net/connection.js';
import { FEATURE_KINDS } from '../../shared/maze/features.js';
import { MODE_NAMES } from '../../shared/protocol/settings.js';
import { DASH, isEffect } from '../../shared/race/commands.js';
import { MAX_KEYS } from '../../shared/race/rules.js';
import { kindsOn, mazeWithEveryFeature } from '../support/courses.js';
import { compareWithTruth, sketch } from '../support/drawing.js';
import { countingSecrets } from '../support/party.js';
import {
  dealEveryPower,
  exchangesIn,
  LAG_SETTINGS,
  PARTY_LAG_SETTINGS,
  pressWhenDue,
  recordPresses,
} from '../support/scripted-race.js';
import { BUILD, LOOK, newProfile, startTestServer } from '../support/server.js';
import { startTcpProxy } from '../support/tcp-proxy.js';
import { benchFlags, percentile, report, round } from './report.js';

const flags = benchFlags({ seed: 1, fog: 0, mode: 'race', world: '' });
assert.ok(MODE_NAMES.includes(flags.mode), `--mode is one of ${MODE_NAMES.join(', ')}`);
const JITTER_MS = 30;
const STALL_EVERY_MS = 3000;
const GIVE_UP_MS = 240_000;
const SEEDS_TRIED = 200;

/** With no `--world`, the race is on a maze that has every kind of feature. */
function settingsFor(seed) {
  const base = { race: LAG_SETTINGS, party: PARTY_LAG_SETTINGS }[flags.mode];
  const keysInMaze = flags.mode === 'party' ? MAX_KEYS : undefined;
  const maze = flags.world
    ? { world: flags.world }
    : { customMaze: mazeWithEveryFeature(seed, keysInMaze, base.keys) };
  return { ...base, ...maze, fog: flags.fog === 1 };
}

const featuresTaken = ({ level, trails }) => kindsOn(level, trails[0]);

const effectsOnViewer = ({ log }) =>
  log.filter((each) => isEffect(each) && each.target === 0 && each.source !== null);

function hasExchanges(race) {
  const { hits, hitsTaken } = exchangesIn(race);
  return hits > 0 && hitsTaken > 0 && effectsOnViewer(race).length > 1;
}

/** From `--seed` on, the first race in which the viewer dashes, is caught and takes each feature, and at a party hits and is hit. */
function firstEventfulRace(holds) {
  for (let candidate = flags.seed; candidate < flags.seed + SEEDS_TRIED; candidate++) {
    const { scripts: presses, results, race } = recordPresses(candidate, settingsFor(candidate), holds);
    const { catches } = results.rows.find(({ racer }) => racer === 0);
    if (
      catches > 0 &&
      (flags.world || featuresTaken(race).length === FEATURE_KINDS.length) &&
      presses[0].some(({ action }) => action === DASH) &&
      (flags.mode === 'race' || hasExchanges(race))
    )
      return { seed: candidate, scripts: presses };
  }
  throw new Error('No script is eventful enough.');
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
  const { code } = await server.createRoom(settingsFor(seed));
  const connections = [await connectThrough(proxy, code), await connectThrough(proxy, code)];
  const { session } = connections[0];
  dealEveryPower(server.manager.rooms.get(code));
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
    warningTicks,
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
    mode: flags.mode,
    rttMs,
    finishTick,
    catches,
    features: featuresTaken(race),
    effectsFromOthers: effectsOnViewer(race).length,
    ...exchangesIn(race),
    warningTicks,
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
const rowsOf = (input, { runs, beyond }) =>
  [...runs, ...beyond].map((run) => ({
    input,
    ...run,
    features: run.features.length,
    warningTicks: run.warningTicks.join(' '),
  }));
report(flags, { mode: flags.mode, ...taps, holds }, [...rowsOf('taps', taps), ...rowsOf('holds', holds)]);
