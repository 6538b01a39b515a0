import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { connect } from '../support/server/connect.js';
import { range } from '../../shared/base/lists.js';
import { MAX_KEYS } from '../../shared/maze/keys.js';
import { waitOf } from '../../shared/mechanics/pursuit.js';
import { DASH, isEffect } from '../../shared/race/commands.js';
import { kindsOn, mazeWithEveryFeature, WORLD_KINDS } from '../support/courses.js';
import { compareWithTruth, sketch } from '../support/drawing.js';
import { countingSecrets } from '../support/local-engine.js';
import {
  skipEarlierRounds,
  exchangesIn,
  FINAL_LAG_SETTINGS,
  HUNT_LAG_SETTINGS,
  LAG_SETTINGS,
  PARTY_LAG_SETTINGS,
  pressWhenDue,
  recordPresses,
  TEAMS_LAG_SETTINGS,
} from '../support/server/scripted-race.js';
import { BUILD, LOOK, newProfile, startTestServer } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { benchFlags, percentile, report, round } from './report.js';
import { statesOf } from '../support/racers.js';

const flags = benchFlags({ seed: 1, fog: 0, mode: 'race', world: '', brief: 0 }, { brief: 1 });
const SETTINGS = {
  race: LAG_SETTINGS,
  party: PARTY_LAG_SETTINGS,
  final: FINAL_LAG_SETTINGS,
  teams: TEAMS_LAG_SETTINGS,
  hunt: HUNT_LAG_SETTINGS,
};
assert.ok(Object.hasOwn(SETTINGS, flags.mode), `--mode is one of ${Object.keys(SETTINGS).join(', ')}`);
/** Whose screen the runs are about. In a hunt the first player is the hunter, and has runs of their own. */
const VIEWER = flags.mode === 'hunt' ? 1 : 0;
const JITTER_MS = 30;
const STALL_EVERY_MS = 3000;
const GIVE_UP_MS = 240_000;
const SEEDS_TRIED = 400;

/** With no `--world`, the race is on a maze that has every kind of feature. */
function settingsFor(seed) {
  const base = SETTINGS[flags.mode];
  const keysInMaze = ['party', 'final', 'hunt'].includes(flags.mode) ? MAX_KEYS : undefined;
  const maze = flags.world
    ? { world: flags.world }
    : { customMaze: mazeWithEveryFeature(seed, keysInMaze, base.keys) };
  return { ...base, ...maze, fog: flags.fog === 1 };
}

const featuresTaken = ({ level, trails }, viewer = VIEWER) => kindsOn(level, trails[viewer]);

const effectsOnViewer = ({ log }, viewer = VIEWER) =>
  log.filter((each) => isEffect(each) && each.target === viewer && each.source !== null);

function hasExchanges(race) {
  const { hits, hitsTaken } = exchangesIn(race);
  return hits > 0 && hitsTaken > 0 && effectsOnViewer(race).length > 1;
}

/** What the viewer must go through in each mode, beside a dash and a catch. */
const IS_EVENTFUL = {
  race: () => true,
  party: hasExchanges,
  final: hasExchanges,
  teams: (race) =>
    ['key', 'free'].every((kind) => effectsOnViewer(race).some(({ effect }) => effect === kind)),
  hunt: ({ state: { racers } }) =>
    statesOf(racers[VIEWER]).captors.includes(0) && racers[VIEWER].finishTick !== null,
};

/** From `--seed` on, the first race in which the viewer dashes, is caught, takes each feature, and meets the mode's own rules. */
function firstEventfulRace(holds) {
  for (let candidate = flags.seed; candidate < flags.seed + SEEDS_TRIED; candidate++) {
    const { scripts: presses, results, race } = recordPresses(candidate, settingsFor(candidate), holds);
    const { catches } = results.rows.find(({ racer }) => racer === VIEWER);
    if (
      catches > 0 &&
      (flags.world || featuresTaken(race).length === WORLD_KINDS.length) &&
      presses[VIEWER].some(({ action }) => action === DASH) &&
      IS_EVENTFUL[flags.mode](race)
    )
      return { seed: candidate, scripts: presses };
  }
  throw new Error('No script is eventful enough.');
}

async function connectThrough(proxy, code) {
  const hello = { build: BUILD, profile: newProfile(), name: 'Racer', look: LOOK };
  const connection = connect({ base: proxy.url, code, introduce: () => hello });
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
  skipEarlierRounds(server.manager.rooms.get(code));
  session.send({ type: 'start', sameMaze: false });

  const presses = structuredClone(scripts);
  const screens = connections.map(() => ({ live: null, drawn: [] }));
  const stalls = setInterval(() => proxy.stall(stallMs), STALL_EVERY_MS);
  let race = null;
  for (const startMs = performance.now(); !session.results; await pause(8)) {
    assert.ok(performance.now() - startMs < GIVE_UP_MS, 'the race ends');
    race ??= server.manager.rooms.get(code).phase.race;
    connections.forEach((each, index) => {
      pressWhenDue(each.session, presses[index]);
      screens[index].live = each.session.race ?? screens[index].live;
      if (index <= VIEWER && each.session.race?.tick > 0)
        screens[index].drawn.push(sketch(each.session.race));
    });
  }

  clearInterval(stalls);
  connections.forEach((each) => each.close());
  proxy.close();
  await server.close();
  return range(VIEWER + 1).map((viewer) => ({
    mode: flags.mode,
    rttMs,
    ...figuresOf(race, session.results, viewer, screens[viewer]),
    stallMs,
  }));
}

function figuresOf(race, { rows, cupId }, viewer, { live, drawn }) {
  const { finishTick, catches, deeds } = rows.find(({ racer }) => racer === viewer);
  const {
    pictures,
    chaserFaults,
    warningTicks,
    racerErrors: errors,
  } = compareWithTruth(race, live.scenery.entrants, drawn, viewer);
  const p95 = (list) =>
    round(
      percentile(
        list.map(({ tiles }) => tiles),
        0.95,
      ),
    );
  return {
    finishTick,
    // With sides, the result is everyone's: the last tick, and each racer's points.
    ...(deeds && {
      result: [race.state.tick, ...rows.map(({ racer, points }) => `${racer}+${points}`)].join(' '),
      captures: deeds.captures,
    }),
    ...(cupId && {
      waitTicks: waitOf(race.state.racers[viewer]),
      result: rows.map((row) => `${row.racer}@${row.finishTick}`).join(' '),
    }),
    catches,
    features: featuresTaken(race, viewer),
    effectsFromOthers: effectsOnViewer(race, viewer).length,
    ...exchangesIn(race),
    warningTicks,
    corrections: live.prediction.corrections,
    chaserFaults,
    chaserFaultShare: round(chaserFaults / pictures, 4),
    rivalErrorTilesP95: p95(errors),
    humanErrorTilesP95: p95(errors.filter(({ racer }) => racer === 1 - viewer)),
  };
}

/** Each has a server of its own, and they mostly wait, so they run side by side. */
async function measureAll(holds) {
  const script = firstEventfulRace(holds);
  const runs = await Promise.all([0, 100, 300].map((rttMs) => measure(script, rttMs)));
  const beyond = flags.brief
    ? []
    : await Promise.all([measure(script, 100, 200), measure(script, 300, 200), measure(script, 600)]);
  const seenBy = (viewer) => ({
    runs: runs.map((run) => run[viewer]),
    beyond: beyond.map((run) => run[viewer]),
  });
  return {
    ...seenBy(VIEWER),
    ...(VIEWER > 0 && { hunter: seenBy(0) }),
    seed: script.seed,
    presses: script.scripts[VIEWER].length,
  };
}

// With `--brief 1` there is one script, on fair links only.
const taps = await measureAll(false);
const holds = flags.brief ? { runs: [], beyond: [] } : await measureAll(true);
const rowsOf = (input, { runs, beyond }) =>
  [...runs, ...beyond].map((run) => ({
    input,
    ...run,
    features: run.features.length,
    warningTicks: run.warningTicks.join(' '),
  }));
report(flags, { mode: flags.mode, ...taps, holds }, [
  ...rowsOf('taps', taps),
  ...rowsOf('holds', holds),
  ...(taps.hunter
    ? [...rowsOf('hunter taps', taps.hunter), ...rowsOf('hunter holds', holds.hunter ?? holds)]
    : []),
]);
