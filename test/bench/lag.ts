import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { Connection } from '../../client/net/connection.js';
import { racerSpots, spotDistance } from '../../client/picture/picture.js';
import { recordingOf } from '../../server/race/race.js';
import { DASH } from '../../shared/race/commands.js';
import { firstState } from '../../shared/race/replay.js';
import { isRunning } from '../../shared/race/state.js';
import { stepTo } from '../../shared/race/step.js';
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
const { seed, scripts } = firstEventfulRace();

/** From `--seed` on, the first race in which the viewer both dashes and is caught. */
function firstEventfulRace() {
  for (let candidate = flags.seed; candidate < flags.seed + SEEDS_TRIED; candidate++) {
    const { scripts: presses, results } = recordPresses(candidate, settings);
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

/** How far each drawn racer was from where the finished race has it on the viewer's own tick. */
function drawingErrors(race, drawn) {
  const recording = recordingOf(race);
  const states = [firstState(recording)];
  stepTo(race.level, states[0], recording.commands, recording.endTick, (state) => states.push(state));
  return drawn.flatMap(({ tick, spots }) => {
    const [before, after] = states.slice(Math.floor(tick));
    const truth = after ? racerSpots(race.level.maze, before, after, tick % 1) : [];
    return truth.flatMap((spot, racer) =>
      racer > 0 && spots[racer] && isRunning(after.racers[racer])
        ? [{ racer, tiles: spotDistance(spot, spots[racer]) }]
        : [],
    );
  });
}

async function measure(rttMs, stallMs = 0) {
  const server = await startTestServer({}, { nowMs: () => performance.now(), secret: countingSecrets(seed) });
  const proxy = await startTcpProxy(server.port, { roundTripMs: rttMs, jitterMs: JITTER_MS });
  const { code } = await server.createRoom(settings);
  const connections = [await connectThrough(proxy, code), await connectThrough(proxy, code)];
  const { session } = connections[0];
  session.send({ type: 'start', sameMaze: false });

  const presses = structuredClone(scripts);
  const drawn = [];
  const stalls = setInterval(() => proxy.stall(stallMs), STALL_EVERY_MS);
  let [live, run] = [null, null];
  for (const startMs = performance.now(); !session.results; await pause(8)) {
    assert.ok(performance.now() - startMs < GIVE_UP_MS, 'the race ends');
    connections.forEach((each, index) => pressWhenDue(each.session, presses[index]));
    live = session.race ?? live;
    race ??= server.manager.rooms.get(code).phase.race;
    if (session.race?.tick > 0) drawn.push({ tick: live.tick, spots: live.picture(0).racers });
  }
  clearInterval(stalls);
  connections.forEach((each) => each.leave());
  proxy.close();
  await server.close();

  const { finishTick, catches } = session.results.rows.find(({ racer }) => racer === 0);
  const errors = drawingErrors(race, drawn);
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
    rivalErrorTilesP95: p95(errors),
    humanErrorTilesP95: p95(errors.filter(({ racer }) => racer === 1)),
    stallMs,
  };
}

// Each has a server of its own, and they mostly wait, so they run side by side.
const runs = await Promise.all([0, 100, 300].map((rttMs) => measure(rttMs)));
const beyond = await Promise.all([measure(100, 200), measure(300, 200), measure(600)]);
report(flags, { runs, beyond, seed, presses: scripts[0].length }, runs, beyond);
