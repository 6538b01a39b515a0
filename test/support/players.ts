import { expect, vi } from 'vitest';
import { connect } from './server/connect.js';
import { linkOf } from './levels.js';
import { buildOf, LOOK, newProfile, post } from './server/server.js';

/** Like `expect.poll`, which cannot be used from a helper while tests run side by side. */
export function eventually(read, timeout = 30_000) {
  const matchers = (pick) =>
    new Proxy(
      {},
      {
        get: (_, name) =>
          name === 'not'
            ? matchers((assertion) => assertion.not)
            : (...args) =>
                vi.waitFor(async () => void pick(expect(await read()))[name](...args), {
                  timeout,
                  interval: 20,
                }),
      },
    );
  return matchers((assertion) => assertion);
}

/** The real client connection, against a built server on the real clock. */
export async function enter(base, code, name = 'Guest', profile = newProfile()) {
  const hello = { build: await buildOf(base), profile, name, look: LOOK };
  const notices = [];
  const connection = connect({
    base,
    code,
    introduce: () => hello,
    onChange: (notice) => notice && notices.push(notice),
  });
  await eventually(() => connection.session.room).not.toBeNull();
  return Object.assign(connection, { notices, name, profile });
}

export const openRoom = (base, settings) => post(base, 'api/rooms', JSON.stringify({ settings }));

/** Starts a race on a corridor that runs to the right, and sets every player off along it. */
export async function setOff(...players) {
  const serial = players[0].session.room.raceCount + 1;
  players[0].session.send({ type: 'start', sameMaze: false });
  for (const { session } of players) {
    await eventually(() => session.race?.snapshot.serial).toBe(serial);
    session.act(4);
  }
}

export async function savedReplay({ session }) {
  await eventually(() => session.room.phase.replay?.name, 60_000).toBe('saved');
  return session.room.phase.replay.id;
}

/** One player, a little way along a corridor that takes ten seconds. */
export async function midRace(base) {
  const { code } = await openRoom(base, { customMaze: linkOf(`S${'.'.repeat(59)}E`) });
  const player = await enter(base, code);
  await setOff(player);
  await eventually(() => player.session.race.prediction.confirmed.tick).toBeGreaterThan(10);
  return player;
}

/** The race of `midRace` was paused, counted down again, and took no longer for it. */
export async function expectResumed({ session }) {
  await eventually(() => session.room.phase.interruption).toBe('paused');
  expect(session.race.snapshot.goTick).toBeGreaterThan(10);
  await savedReplay({ session });
  expect(session.results.rows[0]).toMatchObject({ steps: 60, finishTick: 600 });
}
