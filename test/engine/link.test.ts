import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { afterEach, expect, test, vi } from 'vitest';
import { Connection } from '../../client/net/connection.js';
import { LiveRace } from '../../client/net/live-race.js';
import { tap } from '../../shared/race/commands.js';
import { linkOf } from '../support/levels.js';
import { LocalEngine } from '../support/local-engine.js';
import { CODE, START } from '../support/party.js';
import { createSteering } from '../support/steering.js';

const STEP_MS = 10;
const SETTINGS = { size: 'small', keys: 1, chasers: 1, rivals: ['easy'] };
const HELLO = { build: '', profile: 'a profile', name: 'Ann', look: { shape: 0, colour: 0 } };

afterEach(() => vi.useRealTimers());

/** A page's own connection to a room of this engine, and a way to pass the time. */
async function visit(Engine) {
  vi.useFakeTimers();
  const engine = new Engine({ nowMs: () => performance.now(), copy: structuredClone });
  engine.addRoom(CODE, SETTINGS);
  const notices = [];
  const connection = new Connection({
    transport: engine,
    code: CODE,
    introduce: () => HELLO,
    onChange: (notice) => notices.push(notice),
  });
  connection.session.runRacesWith(LiveRace);
  async function runUntil(isDone, eachStep = () => {}) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 30_000) throw new Error('It never happened.');
      await vi.advanceTimersByTimeAsync(STEP_MS);
      engine.manager.tickDueRooms();
      for (const link of engine.links.values()) link.flush(performance.now());
      eachStep();
    }
  }
  await runUntil(() => connection.session.room);
  return { connection, session: connection.session, notices, runUntil };
}

async function raceIn(Engine) {
  const { connection, session, runUntil } = await visit(Engine);
  const steer = createSteering();
  session.send(START);
  await runUntil(
    () => session.results,
    () => {
      const { race } = session;
      const direction = race?.ownRacer ? steer(race.scenery.level, race.ownRacer, race.state) : null;
      if (direction !== null && race.ownRacer.wish !== direction) session.act(tap(direction));
    },
  );
  connection.leave();
  await runUntil(() => connection.status.name === 'closed');
  expect(connection.status.reason).toBe('left');
  return session.results.rows;
}

test('a session races a rival and a chaser to the end, through a link with no socket', async () => {
  const rows = await raceIn(LocalEngine);
  expect(rows).toHaveLength(2);
  expect(rows.find(({ entrant }) => entrant.name === 'Ann').finishTick).toBeGreaterThan(0);
});

test('the engine itself refuses a maze that cannot be finished, and says why', async () => {
  const { session, notices, runUntil } = await visit(LocalEngine);
  session.send({ type: 'configure', settings: { customMaze: linkOf('S.#.E') } });
  const refusal = () => notices.find((notice) => notice?.type === 'refused');
  await runUntil(refusal);
  expect(refusal()).toMatchObject({ error: 'bad-maze', fault: { code: expect.any(String) } });
  expect(session.room.settings.customMaze).toBeNull();
});

test('bundled for a browser, the engine runs the same race with no globals but those of the language', async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'test/support/local-engine.ts', formats: ['iife'], name: 'bundle' },
    },
  });
  const [{ code, moduleIds }] = output;
  // Vite puts this in the place of each of Node's modules.
  expect(moduleIds.filter((id) => id.includes('browser-external'))).toEqual([]);
  const bundle = runInNewContext(`${code}; bundle`);
  expect(await raceIn(bundle.LocalEngine)).toEqual(await raceIn(LocalEngine));
});
