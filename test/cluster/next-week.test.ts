import { chromium } from '@playwright/test';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import {
  closeTabs,
  comeBack,
  cupFromRelease,
  EIGHT_DAYS_MS,
  finishCup,
  RELEASED_ROOM,
} from '../browser/next-week.js';
import { Player, SCREENS } from '../browser/player.js';
import { eventually } from '../support/players.js';
import { runningLater } from '../support/server/later.js';
import { freePort, startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { query, startNginx, startPostgres, startRedis } from './services.js';

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

/** One process on PostgreSQL, or two with Redis, behind nginx. */
async function hosting(onTestFinished, isCluster) {
  const [databaseUrl, redisPort] = [await postgres.freshDatabase(), await freePort()];
  const ports = { a: await freePort(), ...(isCluster && { b: await freePort() }) };
  const nginx = await startNginx({
    port: await freePort(),
    tlsPort: await freePort(),
    upstreams: { b: ports.a, ...ports },
  });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  let [redis, servers] = [isCluster && (await startRedis(redisPort)), []];
  onTestFinished(() =>
    Promise.all([browser.close(), ...[nginx, redis, ...servers].map((each) => each?.stop?.())]),
  );
  const start = async (later) => {
    const env = { DATABASE_URL: databaseUrl, REDIS_URL: redis.url ?? '', TRUST_PROXY: '1', ...later };
    servers = await Promise.all(
      Object.entries(ports).map(([id, port]) => startBuiltServer({ port, env: { ...env, PROCESS_ID: id } })),
    );
  };
  return {
    url: `http://127.0.0.1:${nginx.port}/`,
    databaseUrl,
    redisUrl: redis.url,
    start,
    visit: async (url, { prepare }) => {
      const context = await browser.newContext(SCREENS.window);
      await prepare(context);
      return Player.open(context, url);
    },
    passEightDays: async () => {
      expect(await Promise.all(servers.map((server) => server.stop('SIGTERM')))).toEqual(
        servers.map(() => 0),
      );
      // Redis keeps its own time, and by then would have let every key expire.
      if (isCluster) redis = await redis.stop().then(() => startRedis(redisPort));
      await start(runningLater(EIGHT_DAYS_MS));
      // A new Redis answers for no code until owners have had time to write their rooms back.
      await eventually(async () => (await post(servers[0].url, 'api/rooms/find', '{"code":"B"}')).error).toBe(
        'no-such-room',
      );
    },
  };
}

test.for([
  ['on PostgreSQL', false],
  ['in a cluster', true],
])(
  '%s, the same link gives three friends their champion and handicaps eight days later',
  async ([, isCluster], { onTestFinished }) => {
    const { url, start, visit, passEightDays } = await hosting(onTestFinished, isCluster);
    await start();
    const evening = await finishCup(visit, url);
    await closeTabs(evening);
    await passEightDays();
    await comeBack(evening);
  },
);

test('so it does for a room that a cluster of release b0de1c0 handed on', async ({ onTestFinished }) => {
  const { url, databaseUrl, redisUrl, start, visit, passEightDays } = await hosting(onTestFinished, true);
  // As in a rolling deploy, the old process lets go after the new ones have started.
  await start();
  const redis = new Redis(redisUrl);
  await eventually(() => redis.exists('mazerush:turn:rescue')).toBe(1);
  await redis.hset(`mazerush:room:${RELEASED_ROOM.code}`, {
    owner: '',
    checkpoint: RELEASED_ROOM.checkpoint,
  });
  redis.disconnect();
  await eventually(
    () => query(databaseUrl, 'select code from kept_rooms').catch(() => []),
    90_000,
  ).toHaveLength(1);
  await passEightDays();
  await comeBack(await cupFromRelease(visit, url));
});
