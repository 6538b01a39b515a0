import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { CORRIDOR, linkOf } from '../support/levels.js';
import { enter, eventually, openRoom, savedReplay, setOff } from '../support/players.js';
import { freePort, startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { query, startNginx, startPostgres, startRedis } from './services.js';

let postgres, redis, nginx, databaseUrl, base, ports, servers, players, lines;

/** Each process has lines of its own to Redis and PostgreSQL, so that one can be cut off alone. */
async function layLines() {
  return { redis: await startTcpProxy(redis.port), database: await startTcpProxy(postgres.port) };
}

const through = (line, url) => Object.assign(new URL(url), { port: new URL(line.url).port }).href;

async function startProcess(id, env = {}) {
  const cluster = {
    REDIS_URL: through(lines[id].redis, redis.url),
    DATABASE_URL: through(lines[id].database, databaseUrl),
    PROCESS_ID: id,
    TRUST_PROXY: '1',
    ROOMS_PER_MINUTE: '10000',
  };
  servers[id] = await startBuiltServer({ port: ports[id], env: { ...cluster, ...env } });
}

beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

beforeEach(async () => {
  [redis, databaseUrl, servers, players] = [
    await startRedis(await freePort()),
    await postgres.freshDatabase(),
    {},
    [],
  ];
  lines = { a: await layLines(), b: await layLines() };
  ports = { a: await freePort(), b: await freePort() };
  await Promise.all([startProcess('a'), startProcess('b')]);
  nginx = await startNginx({ port: await freePort(), tlsPort: await freePort(), upstreams: ports });
  base = `http://127.0.0.1:${nginx.port}/`;
});

afterEach(async () => {
  for (const player of players) player.close();
  await Promise.all([...Object.values(servers), nginx, redis].map((service) => service.stop()));
  for (const line of Object.values(lines).flatMap(Object.values)) line.close();
});

const ownerOf = ({ socketPath }) => socketPath.split('/')[1];
const statusOf = async (id, path) => (await fetch(servers[id].url + path)).status;
const roomsIn = async (id) =>
  Number(/^mazerush_rooms (\d+)/m.exec(await (await fetch(`${servers[id].url}metrics`)).text())[1]);
const storedReplays = async () =>
  (await query(databaseUrl, 'select id from replays order by saved_ms')).map(({ id }) => id);
const find = (url, code) => post(url, 'api/rooms/find', JSON.stringify({ code }));

/** Two players with one round scored, the second of them host, a little way into the next round. */
async function midMatch(steps = 48) {
  const { code } = await openRoom(base, { customMaze: CORRIDOR, rounds: 3 });
  players = [await enter(base, code, 'First'), await enter(base, code, 'Second')];
  const [first, second] = players;
  await setOff(first, second);
  const firstReplay = await savedReplay(first);
  first.session.send({ type: 'configure', settings: { customMaze: linkOf(`S${'.'.repeat(steps - 1)}E`) } });
  first.session.send({ type: 'promote', member: second.session.id });
  await eventually(() => second.session.room.hostId).toBe(second.session.id);
  await setOff(second, first);
  await eventually(() => first.session.race.prediction.confirmed.tick).toBeGreaterThan(30);
  const { members, hostId, settings, scores, match } = first.session.room;
  const owner = ownerOf(first.address);
  return {
    code,
    first,
    firstReplay,
    steps,
    owner,
    other: owner === 'a' ? 'b' : 'a',
    kept: { code, members, hostId, settings, scores, match },
  };
}

async function expectEveryoneOn(id, room) {
  for (const player of players) {
    await eventually(
      () => [ownerOf(player.address), player.status.name, player.session.room],
      40_000,
    ).toMatchObject([id, 'connected', room]);
  }
}

async function setOffAgain() {
  for (const { session } of players) {
    await eventually(() => session.race.snapshot.serial).toBe(3);
    session.act(4);
  }
}

async function expectSecondRoundStoredOnce({ first, firstReplay, steps }) {
  const secondReplay = await savedReplay(first);
  expect(first.session.results.rows.map((row) => row.steps)).toEqual([steps, steps]);
  expect(first.session.room.match.roundsPlayed).toBe(2);
  expect(await storedReplays()).toEqual([firstReplay, secondReplay]);
}

test('any process finds any room, new rooms go to the least loaded, and a full cluster says so', async () => {
  const busy = await openRoom(base, {});
  for (const _ of range(6)) players.push(await enter(base, busy.code));
  for (const id of ['a', 'b'])
    expect(await find(servers[id].url, busy.code.toLowerCase())).toMatchObject({
      socketPath: busy.socketPath,
    });
  await eventually(async () => (await find(base, 'ZZZZZZ')).error).toBe('no-such-room');
  // Loads are only as fresh as the last heartbeat.
  const inspector = new Redis(redis.url);
  await eventually(() => inspector.zcount('mazerush:loads', 7, 7)).toBe(1);
  inspector.disconnect();
  for (const _ of range(3)) expect(ownerOf(await openRoom(base, {}))).not.toBe(ownerOf(busy));
  expect((await fetch(`${base}metrics`)).status).toBe(404);

  await Promise.all(['a', 'b'].map((id) => servers[id].stop('SIGTERM')));
  await startProcess('a', { MAX_PLAYERS: '6' });
  await expectEveryoneOn('a', { code: busy.code });
  await eventually(async () => (await openRoom(servers.a.url, {})).error).toBe('server-full');
});

test('a deploy pauses the race, moves it, and goes on from the same tick', async () => {
  const match = await midMatch();
  const { first, owner, other, kept } = match;
  const before = first.session.race.prediction;
  await servers[owner].stop('SIGTERM');
  await expectEveryoneOn(other, { ...kept, phase: { interruption: 'paused' } });

  await eventually(() => first.session.race.prediction).not.toBe(before);
  const { snapshot, prediction } = first.session.race;
  // The last frame heard is at most one quiet spell older than the tick at which the server stopped.
  expect(snapshot.goTick - before.confirmed.tick).toSatisfy((gap) => gap >= 0 && gap <= 30);
  expect(prediction.at(snapshot.goTick + 60).racers).toMatchObject(
    before.at(snapshot.goTick + 60).racers.map(({ tile, progress }) => ({ tile, progress })),
  );
  await expectSecondRoundStoredOnce(match);
  expect(first.session.results.rows.map(({ finishTick }) => finishTick)).toEqual([480, 480]);
});

test('after kill -9 the room is back on the other process, and the round starts again', async ({
  annotate,
}) => {
  const match = await midMatch();
  const killedMs = performance.now();
  await servers[match.owner].stop('SIGKILL');
  await expectEveryoneOn(match.other, { ...match.kept, phase: { interruption: 'restarted' } });
  await annotate(`back after ${Math.round(performance.now() - killedMs)} ms`);
  await setOffAgain();
  await expectSecondRoundStoredOnce(match);
});

test('a process frozen past its lease gives its rooms up, and stores nothing of them', async () => {
  const match = await midMatch();
  const { code, owner, other, kept } = match;
  servers[owner].child.kill('SIGSTOP');
  await expectEveryoneOn(other, { ...kept, phase: { interruption: 'restarted' } });
  // By the frozen process's clock its race is long over, so a single tick would finish it and store it.
  servers[owner].child.kill('SIGCONT');
  expect([await roomsIn(owner), await roomsIn(other)]).toEqual([0, 1]);
  expect(ownerOf(await find(servers[owner].url, code))).toBe(other);
  await setOffAgain();
  await expectSecondRoundStoredOnce(match);
  expect(ownerOf(await openRoom(base, {}))).toBe(owner);
});

test('while Redis is down races go on and new rooms are refused, and then all recovers', async () => {
  const match = await midMatch();
  const { code, first, owner, other } = match;
  await redis.stop();
  expect(await openRoom(base, {})).toMatchObject({ status: 503, error: 'unavailable' });
  await eventually(() => statusOf(owner, 'readyz')).toBe(503);
  expect(await statusOf(owner, 'healthz')).toBe(200);
  players.push(await enter(base, code, 'Latecomer'));
  await expectSecondRoundStoredOnce(match);
  expect(first.notices.filter(({ type }) => type === 'welcome')).toHaveLength(1);

  redis = await startRedis(redis.port);
  const answers = new Set();
  await eventually(async () => [
    ...answers.add((await find(servers[other].url, code)).error ?? 'found'),
  ]).toContain('found');
  expect(answers).not.toContain('no-such-room');
  expect([await roomsIn(owner), await roomsIn(other), (await openRoom(base, {})).status]).toEqual([
    1, 0, 201,
  ]);
});

test('a process cut off from Redis alone keeps its rooms, and no other takes them', async () => {
  const match = await midMatch();
  const { code, first, owner, other } = match;
  lines[owner].redis.cut();
  const inspector = new Redis(redis.url);
  await eventually(() => inspector.keys(`mazerush:lease:${owner}:*`)).toEqual([]);
  inspector.disconnect();
  expect(ownerOf(await find(servers[other].url, code))).toBe(owner);
  players.push(await enter(base, code, 'Latecomer'));
  await expectSecondRoundStoredOnce(match);
  expect([await roomsIn(owner), await roomsIn(other)]).toEqual([1, 0]);
  expect(first.notices.filter(({ type }) => type === 'welcome')).toHaveLength(1);
});

test('a process cut off from the database too gives its rooms up before another takes them', async () => {
  const match = await midMatch();
  const { owner, other, kept } = match;
  for (const line of Object.values(lines[owner])) line.cut();
  await eventually(() => roomsIn(other)).toBe(1);
  expect(await roomsIn(owner)).toBe(0);
  await expectEveryoneOn(other, { ...kept, phase: { interruption: 'restarted' } });
  for (const line of Object.values(lines[owner])) line.mend();
  await setOffAgain();
  await expectSecondRoundStoredOnce(match);
  expect([await statusOf(owner, 'readyz'), await roomsIn(owner)]).toEqual([200, 0]);
});

test('with Redis and the database both down a race waits, and then goes on from where it was', async () => {
  // Twice as long as the lease, so that the race cannot end first.
  const match = await midMatch(96);
  const { first, owner, kept } = match;
  await redis.stop();
  for (const { database } of Object.values(lines)) database.cut();
  await eventually(() => roomsIn(owner)).toBe(0);
  for (const { database } of Object.values(lines)) database.mend();
  redis = await startRedis(redis.port);
  await eventually(() => first.session.room).toMatchObject({ ...kept, phase: { interruption: 'paused' } });
  await expectSecondRoundStoredOnce(match);
  expect(first.session.results.rows.map(({ finishTick }) => finishTick)).toEqual([960, 960]);
});

test.for([
  ['is demoted', (inspector, primary) => inspector.replicaof('127.0.0.1', primary.port)],
  ['goes silent', () => Object.values(lines).forEach((line) => line.redis.silence())],
])(
  'when Redis %s and its address leads to a new primary, all recovers',
  async ([, fail], { onTestFinished }) => {
    const { code } = await openRoom(base, {});
    players = [await enter(base, code)];
    const primary = await startRedis(await freePort());
    const inspectors = [redis, primary].map(({ url }) => new Redis(url));
    onTestFinished(() => (inspectors.forEach((each) => each.disconnect()), primary.stop()));
    for (const line of Object.values(lines)) line.redis.retarget(primary.port);
    await fail(inspectors[0], primary);

    await eventually(() => inspectors[1].keys('mazerush:lease:*')).toHaveLength(2);
    for (const id of ['a', 'b']) await eventually(() => find(servers[id].url, code)).toMatchObject({ code });
    expect((await openRoom(base, {})).status).toBe(201);
    expect(players[0].notices.filter(({ type }) => type === 'welcome')).toHaveLength(1);
  },
);

test('a seat finds its room through any process, from an address that has guessed too often', async () => {
  const { code } = await openRoom(base, {});
  players = [await enter(base, code)];
  for (const { url } of Object.values(servers)) {
    await eventually(async () => (await find(url, 'ZZZZZZ')).error).toBe('too-many-guesses');
    const findWith = (seat) => post(url, 'api/rooms/find', JSON.stringify({ code, seat }));
    expect(await findWith(players[0].seat)).toMatchObject({ code });
    expect(await findWith('0'.repeat(32))).toMatchObject({ error: 'too-many-guesses' });
  }
});

test('a process that cannot hand its rooms to Redis exits with a failing status', async () => {
  const { code } = await openRoom(base, {});
  players = [await enter(base, code)];
  await redis.stop();
  const owner = ownerOf(players[0].address);
  const statuses = await Promise.all(
    [owner, owner === 'a' ? 'b' : 'a'].map((id) => servers[id].stop('SIGTERM')),
  );
  expect(statuses).toEqual([1, 0]);
});

/** Two players finish a race and leave, so that their room is kept and closed. */
async function keptAndClosed() {
  const { code } = await openRoom(base, { customMaze: CORRIDOR });
  players = [await enter(base, code, 'First'), await enter(base, code, 'Second')];
  await setOff(...players);
  await savedReplay(players[0]);
  await leaveAll();
  return code;
}

async function leaveAll() {
  for (const player of players) player.leave();
  await eventually(async () => (await roomsIn('a')) + (await roomsIn('b'))).toBe(0);
}

async function comeBackAtOnce(code) {
  players = await Promise.all(players.map(({ name, profile }) => enter(base, code, name, profile)));
  await eventually(() => players.map(({ session }) => session.room.members.length)).toEqual([2, 2]);
}

test('a kept room that has just closed opens again as one room, and outlives a Redis that forgets it', async () => {
  const code = await keptAndClosed();
  // Each process then remembers an end of this room, unless one was given it every time.
  for (const _ of range(4)) {
    await comeBackAtOnce(code);
    expect((await roomsIn('a')) + (await roomsIn('b'))).toBe(1);
    await leaveAll();
  }
  await comeBackAtOnce(code);
  const [first, second] = players;
  await redis.stop();
  redis = await startRedis(redis.port);
  for (const id of ['a', 'b'])
    await eventually(async () => (await find(servers[id].url, code)).socketPath).toBe(
      first.address.socketPath,
    );
  await setOff(first, second);
  await savedReplay(first);
  expect(first.notices.filter(({ type }) => type === 'welcome')).toHaveLength(1);
  expect(first.session.room.group.regulars).toHaveLength(2);
});

test('a new code moves a kept room with its scores, and no process knows the old one', async () => {
  const code = await keptAndClosed();
  await comeBackAtOnce(code);
  await setOff(...players);
  await savedReplay(players[0]);
  const [host] = players;
  const { scores } = host.session.room;
  host.session.send({ type: 'group', change: { name: 'new-code' } });
  const moved = () => host.notices.find(({ type }) => type === 'new-code')?.code;
  await eventually(moved).toBeDefined();
  await comeBackAtOnce(moved());
  expect(players[1].session.room.scores).toEqual(scores);
  for (const { url } of Object.values(servers)) expect((await find(url, code)).error).toBe('no-such-room');
});
