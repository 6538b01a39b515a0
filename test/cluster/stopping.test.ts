import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { range } from '../../shared/base/lists.js';
import { linkOf } from '../support/levels.js';
import {
  enter,
  eventually,
  expectResumed,
  midRace,
  openRoom,
  savedReplay,
  setOff,
} from '../support/players.js';
import { CLI, scratchFolder, startBuiltServer, startProcess } from '../support/server/process.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';

/** Servers and players that end with the test. */
function fleet(onTestFinished) {
  return {
    start: async (options) => {
      const server = await startBuiltServer(options);
      // Gently, since npm cannot pass a SIGKILL on.
      onTestFinished(() => server.stop(options?.via ? 'SIGTERM' : 'SIGKILL'));
      return server;
    },
    keep: (player) => {
      onTestFinished(() => player.close());
      return player;
    },
  };
}

/** A project that has Mazerush installed. */
function projectWithBin() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'mazerush'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
    mode: 0o755,
  });
  symlinkSync(join(folder, 'mazerush'), join(folder, 'node_modules/.bin/mazerush'));
  return folder;
}

// These mostly wait for the real clock, so they run side by side.
describe.concurrent('a race is paused, and goes on from the same tick', () => {
  test.for([
    ['SIGTERM', 'node', {}],
    ['SIGINT', 'node', {}],
    ['SIGHUP', 'node', {}],
    ['SIGTERM', 'npm start', { via: ['npm', 'start', '--'] }],
    ['SIGTERM', 'npx', { via: ['npx', '--offline', 'mazerush'], cwd: projectWithBin() }],
  ])('after %s to %s and a restart', async ([signal, , options], { onTestFinished }) => {
    const { start, keep } = fleet(onTestFinished);
    const first = await start(options);
    const player = keep(await midRace(first.url));
    // Under npm a signal can arrive twice.
    const again = setInterval(() => options.via || first.child.kill(signal), 1);
    const status = await first.stop(signal);
    clearInterval(again);
    await first.closed;
    // npm's own status only says that it was signalled.
    if (!options.via) expect(status).toBe(0);
    await start({ port: first.port, dataDir: first.dataDir });
    await expectResumed(player);
  });

  test('when the new server starts before the old one stops', async ({ onTestFinished }) => {
    const { start, keep } = fleet(onTestFinished);
    const old = await start();
    const router = await startTcpProxy(old.port);
    onTestFinished(() => router.close());
    const next = await start({ dataDir: old.dataDir });
    const player = keep(await midRace(router.url));
    router.retarget(next.port);
    // A friend who comes meanwhile reaches the new server, and waits there for the room.
    const friend = enter(next.url, player.address.code);
    await eventually(async () => (await fetch(`${next.url}metrics`)).text()).toMatch(
      /reason="moving"} [4-9]/,
    );
    expect(await old.stop('SIGTERM')).toBe(0);
    await expectResumed(player);
    expect(keep(await friend).session.room.members).toHaveLength(2);
  });

  test('after the server was frozen until its player had given up on the link', async ({
    onTestFinished,
  }) => {
    const { start, keep } = fleet(onTestFinished);
    const server = await start();
    const player = keep(await midRace(server.url));
    server.child.kill('SIGSTOP');
    await eventually(() => player.status.name).toBe('retrying');
    server.child.kill('SIGCONT');
    await expectResumed(player);
  });
});

test('a server that a script has put in the background outlives that script', async ({ onTestFinished }) => {
  const cwd = projectWithBin();
  const script = 'mazerush --port 0 --host 127.0.0.1 & echo pid $!; read line';
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: script } }));
  const npm = await startProcess('npm', ['start'], { cwd, stdio: 'pipe', env: { PATH: process.env.PATH } });
  onTestFinished(() => void process.kill(Number(/^pid (\d+)/m.exec(npm.output())[1])));
  npm.child.stdin.end('\n');
  await once(npm.child, 'exit');
  fleet(onTestFinished).keep(await midRace(npm.url));
  expect(npm.output()).not.toContain('stopping');
});

test('a server reports on itself', async ({ onTestFinished }) => {
  const { start, keep } = fleet(onTestFinished);
  const server = await start();
  const player = keep(await midRace(server.url));
  const read = async (path) => (await fetch(server.url + path)).text();
  expect([await read('healthz'), await read('readyz')]).toEqual(['ok\n', 'ready\n']);
  const metrics = await read('metrics');
  expect(metrics).toMatch(/^mazerush_rooms 1$[^]*^mazerush_players 1$/m);
  expect(metrics).toMatch(/^mazerush_tick_lateness_seconds_count [1-9]/m);
  expect(metrics).not.toContain(player.address.code);
});

test.each([
  [1, 'a room', true],
  [0, 'no room', false],
])('a server without a database exits with %i when it has %s to save', async (status, _, hasRoom) => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, SQLITE_FILE), 'not a database '.repeat(500));
  const server = await startBuiltServer({ dataDir });
  if (hasRoom) await openRoom(server.url, {});
  expect(await server.stop('SIGTERM')).toBe(status);
  await server.closed;
  expect(server.output().includes('The open rooms could not be saved. SQLite cannot use')).toBe(hasRoom);
});

test('a room, and a result shown as saved, come back after kill -9, 20 times of 20', async ({
  onTestFinished,
}) => {
  const { start, keep } = fleet(onTestFinished);
  async function crash() {
    const server = await start();
    const { code } = await openRoom(server.url, { customMaze: linkOf('SE') });
    const players = [
      keep(await enter(server.url, code, 'Host')),
      keep(await enter(server.url, code, 'Guest')),
    ];
    players[0].session.send({ type: 'configure', settings: { rounds: 3 } });
    await setOff(...players);
    const replay = await savedReplay(players[0]);
    const { members, hostId, settings, scores, match } = players[0].session.room;
    await server.stop('SIGKILL');
    await start({ port: server.port, dataDir: server.dataDir });
    return { url: server.url, players, replay, kept: { members, hostId, settings, scores, match } };
  }
  const crashes = [];
  for (const _ of range(4)) crashes.push(...(await Promise.all(range(5).map(crash))));
  for (const { url, players, replay, kept } of crashes) {
    await eventually(() =>
      players.map(({ notices }) => notices.filter(({ type }) => type === 'room').length > 1),
    ).toEqual([true, true]);
    expect(kept).toMatchObject({ match: { rounds: 3, roundsPlayed: 1 }, scores: { length: 2 } });
    await eventually(() => players[0].session.room).toMatchObject(kept);
    expect((await fetch(`${url}api/replays/${replay}`)).status).toBe(200);
  }
}, 180_000);
