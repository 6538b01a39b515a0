import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { expectOneLine } from '../support/server/operator.js';
import { enter, eventually, expectResumed, midRace, openRoom } from '../support/players.js';
import { CLI, freePort, scratchFolder, startBuiltServer, startProcess } from '../support/server/process.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { startDns } from './dns.js';
import { query, startNginx, startPostgres, startRedis, TENANT_PASSWORD } from './services.js';

let postgres;
const running = [];
const keep = (thing) => (running.push(thing), thing);
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());
afterEach(() => Promise.all(running.splice(0).map((thing) => (thing.stop ?? thing.close).call(thing))));

/** A URL as a provider would give it. */
async function managedUrl(search, { owner = 'tenant', ...parts } = {}) {
  const tenant = {
    username: 'tenant',
    password: encodeURIComponent(TENANT_PASSWORD),
    hostname: 'localhost',
    search,
  };
  return Object.assign(new URL(await postgres.freshDatabase(owner)), tenant, parts).href;
}

describe('a managed PostgreSQL', () => {
  test.each([
    [
      'a private certificate',
      'sslmode=require',
      {},
      /self.signed certificate.*sslrootcert=FILE.*sslmode=no-verify/,
    ],
    [
      'a certificate file that is missing',
      'sslrootcert=none.pem',
      {},
      /none\.pem.*Correct the certificate file/,
    ],
    [
      'a certificate for another name',
      'sslrootcert=CA',
      { hostname: '127.0.0.1' },
      /does not match.*host name/,
    ],
    ['no TLS', '', {}, /no encryption.*sslmode=verify-full/],
    [
      'a wrong password',
      'sslmode=no-verify',
      { password: 'hunter2' },
      /authentication failed.*Check the user/,
    ],
    ['a wrong name', 'sslmode=no-verify', { pathname: '/none' }, /does not exist.*Create that database/],
  ])('with %s gets one plain line with the remedy', async (_, search, parts, line) =>
    expectOneLine(
      { env: { DATABASE_URL: await managedUrl(search.replace('CA', postgres.certificate), parts) } },
      line,
    ),
  );

  test('carries a race through a deploy that starts first and stops after, with a new disk', async () => {
    const env = { DATABASE_URL: await managedUrl(`sslmode=require&sslrootcert=${postgres.certificate}`) };
    const [old, next] = [keep(await startBuiltServer({ env })), keep(await startBuiltServer({ env }))];
    const router = keep(await startTcpProxy(old.port));
    const player = keep(await midRace(router.url));
    router.retarget(next.port);
    expect(await old.stop('SIGTERM')).toBe(0);
    await expectResumed(player);
    expect(next.output()).not.toMatch(/warning|cannot/i);
  });

  test.for([
    ['goes silent', (line) => line.silence()],
    // New sessions can write, as on a new primary, and those that are open cannot.
    [
      'is demoted',
      (_, url) => query(url, 'update demoted set pids = (select array_agg(pid) from pg_stat_activity)'),
    ],
  ])('that %s is connected to afresh', async ([, fail]) => {
    const url = await postgres.freshDatabase();
    const line = keep(await startTcpProxy(postgres.port));
    const server = keep(
      await startBuiltServer({ env: { DATABASE_URL: url.replace(postgres.port, new URL(line.url).port) } }),
    );
    await eventually(
      async () => (await openRoom(server.url, {}), (await query(url, 'select 1 from checkpoints')).length),
    ).toBeGreaterThan(0);
    await query(
      url,
      `create table demoted as select '{}'::int[] as pids;
       create function refuse() returns trigger language plpgsql as $$ begin
         if exists (select from demoted where pg_backend_pid() = any(pids)) then raise read_only_sql_transaction; end if;
         return new;
       end $$;
       create trigger refuse before insert on checkpoints for each row execute function refuse()`,
    );
    await fail(line, url);
    const { code } = await openRoom(server.url, {});
    await eventually(() => query(url, 'select code from checkpoints'), 60_000).toContainEqual({ code });
    expect(server.output()).toContain('Rooms are not being saved. PostgreSQL cannot be used');
    await eventually(() => server.output()).toContain('Rooms are being saved again.');
  });
});

test('Redis with a wrong password gets one plain line with the remedy', async () => {
  const redis = keep(await startRedis(await freePort(), '--requirepass', 'other'));
  const env = {
    REDIS_URL: redis.url.replace('//', '//:hunter2@'),
    DATABASE_URL: await postgres.freshDatabase(),
  };
  await expectOneLine({ env }, /WRONGPASS.*password in REDIS_URL/);
});

test('closing the terminal saves the race, though nothing can be printed any more', async () => {
  const env = {
    ...process.env,
    HOST: '127.0.0.1',
    PORT: await freePort(),
    DATA_DIR: scratchFolder(),
    DATABASE_URL: '',
    REDIS_URL: '',
  };
  const statusFile = join(env.DATA_DIR, 'status');
  // As a login shell does, it passes the hang-up on. The first wait ends at that signal.
  const shell = `"${process.execPath}" "${CLI}" & trap 'kill -HUP $!' HUP; wait $!; wait $!; echo $? > ${statusFile}`;
  const terminal = await startProcess('script', ['-qfc', shell, '/dev/null'], {
    env: { ...env, SHELL: '/bin/sh' },
    stdio: 'pipe',
  });
  const player = keep(await midRace(terminal.url));
  await terminal.stop('SIGKILL');
  await eventually(() => readFileSync(statusFile, 'utf8')).toBe('0\n');
  keep(await startBuiltServer({ port: env.PORT, dataDir: env.DATA_DIR }));
  await expectResumed(player);
});

test("with Compose's entrypoint, metrics need a token even if none is set, and a stop pauses the race", async () => {
  const [, script] = /- \|\n((?: {8}.*\n)+)/.exec(readFileSync('deploy/compose.yaml', 'utf8'));
  const via = ['sh', '-ec', script.replaceAll('$$', () => '$'), 'mazerush'];
  const first = keep(await startBuiltServer({ via, env: { METRICS_TOKEN: '' } }));
  const statusFor = async (headers) => (await fetch(`${first.url}metrics`, { headers })).status;
  const bearer = { Authorization: 'Bearer sesame' };
  expect([await statusFor({}), await statusFor(bearer)]).toEqual([401, 401]);
  const player = keep(await midRace(first.url));
  expect(await first.stop('SIGTERM')).toBe(0);
  keep(
    await startBuiltServer({
      via,
      port: first.port,
      dataDir: first.dataDir,
      env: { METRICS_TOKEN: 'sesame' },
    }),
  );
  await expectResumed(player);
  expect([await statusFor({}), await statusFor(bearer)]).toEqual([401, 200]);
});

test("with the Compose cluster's settings, a password with a slash works and nginx follows processes to new addresses", async () => {
  const compose = readFileSync('deploy/compose.cluster.yaml', 'utf8').replaceAll(
    /\$\{POSTGRES_PASSWORD.*?\}/g,
    TENANT_PASSWORD,
  );
  const setting = (name) => new RegExp(`^  ${name}: (.*)`, 'm').exec(compose)?.[1];
  const here = (await managedUrl('sslmode=no-verify')).split('@')[1];
  const env = {
    DATABASE_URL: setting('DATABASE_URL')
      .replace('//postgres', '//tenant')
      .replace(/postgres\/postgres$/, here),
    PGPASSWORD: setting('PGPASSWORD'),
    REDIS_URL: keep(await startRedis(await freePort())).url,
  };
  const [port, records] = [await freePort(), {}];
  async function createContainers(a, b) {
    Object.assign(records, { a: [a], b: [b], game: [a, b] });
    const start = async (host, PROCESS_ID) =>
      keep(await startBuiltServer({ host, port, env: { ...env, PROCESS_ID } }));
    return [await start(a, 'a'), await start(b, 'b')];
  }
  const first = await createContainers('127.0.0.2', '127.0.0.3');
  const dns = keep(await startDns(records));
  const nginx = keep(
    await startNginx({
      port: await freePort(),
      tlsPort: await freePort(),
      targets: { a: `a:${port}`, b: `b:${port}`, game: `game:${port}` },
      edit: (site) => site.replace('127.0.0.11', dns.address),
    }),
  );
  const base = `http://127.0.0.1:${nginx.port}/`;
  const player = keep(await midRace(base));
  for (const container of first) await container.stop('SIGTERM');
  const second = await createContainers('127.0.0.4', '127.0.0.5');
  await expectResumed(player);

  // One that is down, but still listed, is skipped.
  await second[0].stop('SIGTERM');
  for (const name of ['One', 'Two', 'Three']) keep(await enter(base, player.address.code, name));
});
