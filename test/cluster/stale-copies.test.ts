import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { unpackRoom } from '../../server/cluster/directory.js';
import { enter, eventually, openRoom } from '../support/players.js';
import { freePort, scratchFolder, startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { startNginx, startPostgres, startRedis } from './services.js';

let postgres, redis, nginx, databaseUrl, base, ports, servers, lines, players;

beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

async function startProcess(id) {
  const env = {
    REDIS_URL: lines[id].url.replace('http', 'redis'),
    DATABASE_URL: databaseUrl,
    PROCESS_ID: id,
    WRONG_CODES_PER_MINUTE: '10000',
  };
  servers[id] = await startBuiltServer({ port: ports[id], env });
}

beforeEach(async () => {
  [redis, databaseUrl] = [await startRedis(await freePort()), await postgres.freshDatabase()];
  [servers, players] = [{}, []];
  lines = { a: await startTcpProxy(redis.port), b: await startTcpProxy(redis.port) };
  ports = { a: await freePort(), b: await freePort() };
  await startProcess('a');
  nginx = await startNginx({ port: await freePort(), tlsPort: await freePort(), upstreams: ports });
  base = `http://127.0.0.1:${nginx.port}/`;
});

afterEach(async () => {
  for (const each of [...players, ...Object.values(lines)]) each.close();
  await Promise.all([...Object.values(servers), nginx, redis].map((service) => service.stop()));
});

async function inspect(ask) {
  const inspector = new Redis(redis.url);
  return ask(inspector).finally(() => inspector.disconnect());
}

/** Returns a function that crashes Redis and brings it back as it is now. */
async function takeSnapshot() {
  const folder = scratchFolder();
  const [, dir] = await inspect((each) => each.save().then(() => each.config('GET', 'dir')));
  copyFileSync(join(dir, 'dump.rdb'), join(folder, 'dump.rdb'));
  return async () => {
    await redis.stop();
    redis = await startRedis(redis.port, '--dir', folder);
  };
}

async function stored(code) {
  const [owner, packed] = await inspect((each) =>
    each.hmgetBuffer(`mazerush:room:${code}`, 'owner', 'checkpoint'),
  );
  const room = packed?.length ? unpackRoom(packed).room : null;
  return { owner: String(owner).split(':')[0], members: room?.members.length, locked: room?.locked };
}

const find = (id, code) => post(servers[id].url, 'api/rooms/find', JSON.stringify({ code }));
const welcomesOf = ({ notices }) => notices.filter(({ type }) => type === 'welcome').length;

async function openRoomOnA() {
  const { code } = await openRoom(base, {});
  const host = await enter(base, code);
  players.push(host);
  await eventually(() => stored(code)).toEqual({ owner: 'a', members: 1, locked: false });
  return { code, host };
}

async function lockOn(owner, { code, host }) {
  await eventually(() => [host.address.socketPath, host.status.name], 40_000).toEqual([
    `socket/${owner}/`,
    'connected',
  ]);
  host.session.send({ type: 'lock', locked: true });
  await eventually(() => stored(code)).toMatchObject({ owner, locked: true });
}

/** Redis holds the newer copy again, and the host was never moved to the older one. */
async function expectKeptOn(owner, { code, host }, welcomes) {
  await eventually(() => stored(code)).toMatchObject({ owner, locked: true });
  host.session.send({ type: 'chat', text: 'Still here' });
  await eventually(() => host.session.chat).toHaveLength(1);
  expect([host.session.room.locked, welcomesOf(host)]).toEqual([true, welcomes]);
}

test('a snapshot from before a room moved does not bring back its old owner', async () => {
  const room = await openRoomOnA();
  const rewind = await takeSnapshot();
  await startProcess('b');
  await servers.a.stop('SIGTERM');
  await lockOn('b', room);
  await rewind();
  await expectKeptOn('b', room, 2);
});

test('a snapshot from while a room had no owner does not give it to another process for good', async () => {
  const room = await openRoomOnA();
  await servers.a.stop('SIGTERM');
  const rewind = await takeSnapshot();
  await startProcess('b');
  await lockOn('b', room);
  await startProcess('a');
  // Its owner is the last to find Redis again, so the older copy has been given away by then.
  lines.b.cut();
  await rewind();
  await eventually(async () => (await find('a', room.code)).socketPath).toBe('socket/a/');
  lines.b.mend();
  await expectKeptOn('b', room, 2);
});

test('a snapshot of the same owner, whose lease it still holds, is brought up to date', async () => {
  const room = await openRoomOnA();
  const rewind = await takeSnapshot();
  await lockOn('a', room);
  await rewind();
  await expectKeptOn('a', room, 1);
});

test('a snapshot does not bring back a room that is over', async () => {
  const { code, host } = await openRoomOnA();
  const rewind = await takeSnapshot();
  host.session.send({ type: 'leave' });
  await eventually(() => stored(code)).toMatchObject({ owner: 'ended' });
  await rewind();
  const answers = new Set();
  await eventually(async () => [...answers.add((await find('a', code)).error ?? 'found')]).toContain(
    'no-such-room',
  );
  expect(answers).not.toContain('found');
  await eventually(() => stored(code)).toMatchObject({ owner: 'ended' });
});

test('an old owner that wakes and is first to reach an empty Redis does not displace the new one', async () => {
  const room = await openRoomOnA();
  await startProcess('b');
  servers.a.child.kill('SIGSTOP');
  await lockOn('b', room);
  lines.b.cut();
  await inspect((each) => each.flushall());
  servers.a.child.kill('SIGCONT');
  await eventually(() => stored(room.code)).toMatchObject({ owner: '', locked: false });
  lines.b.mend();
  await expectKeptOn('b', room, 2);
});
