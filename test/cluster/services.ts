import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, join } from 'node:path';
import { connect as connectTls } from 'node:tls';
import pg from 'pg';
import { vi } from 'vitest';
import { freePort, scratchFolder } from '../support/server/process.js';

export const TENANT_PASSWORD = 'hunter2/?#@:%';
const PATIENCE = { timeout: 30_000 };

function findProgram(name) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, 'bin'))
    : [];
  const found = [...process.env.PATH.split(delimiter), '/usr/sbin', ...versions]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found)
    throw new Error(
      `These tests need ${name}. On Debian: apt-get install caddy nginx redis-server postgresql pgbouncer openssl`,
    );
  return found;
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function startService(name, args, port, { stopWith = 'SIGTERM', ...options } = {}) {
  const child = spawn(findProgram(name), args, { stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  await vi.waitUntil(() => isListening(port), PATIENCE);
  return { port, stop: () => (child.kill(stopWith), exited) };
}

/** Without persistence, so a restart loses everything: the hardest case. */
export async function startRedis(port, ...options) {
  const service = await startService(
    'redis-server',
    ['--port', port, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder(), ...options],
    port,
  );
  return { ...service, url: `redis://127.0.0.1:${port}` };
}

export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** Signed by itself, so nobody trusts it unless told to. */
function writeCertificate(folder, options = {}) {
  const certificate = [
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-subj',
    '/CN=localhost',
    '-keyout',
    'privkey.pem',
    '-out',
    'fullchain.pem',
  ];
  execFileSync(findProgram('openssl'), ['req', ...certificate], { ...options, cwd: folder, stdio: 'ignore' });
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function ordinaryOwnerOf(folder) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** As a managed one, it gives the user `tenant` TLS only, with a private certificate, and asks for a password. */
export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const user = ordinaryOwnerOf(folder);
  const options = { ...user, cwd: folder };
  execFileSync(
    findProgram('initdb'),
    ['-D', folder, '-U', 'mazerush', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  writeCertificate(folder, user);
  writeFileSync(
    join(folder, 'pg_hba.conf'),
    'hostssl all tenant all scram-sha-256\nhost all mazerush all trust\n',
  );
  const tls = ['--ssl=on', '--ssl_cert_file=fullchain.pem', '--ssl_key_file=privkey.pem'];
  const service = await startService(
    'postgres',
    ['-D', folder, '-p', port, '-h', '127.0.0.1', '-k', folder, ...tls],
    port,
    { ...options, stopWith: 'SIGINT' },
  );
  const urlOf = (database) => `postgres://mazerush@127.0.0.1:${port}/${database}`;
  await vi.waitFor(() => query(urlOf('postgres'), 'select 1'), PATIENCE);
  await query(urlOf('postgres'), `create user tenant password '${TENANT_PASSWORD}'`);
  let databases = 0;
  return {
    ...service,
    certificate: join(folder, 'fullchain.pem'),
    async freshDatabase(owner = 'mazerush') {
      const name = `test${databases++}`;
      await query(urlOf('postgres'), `create database ${name} owner ${owner}`);
      return urlOf(name);
    },
  };
}

/** In transaction mode, taking its connections in turn. */
export async function startPgBouncer(postgres) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgres.port} user=mazerush`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  return startService('pgbouncer', ['pgbouncer.ini'], port, { ...ordinaryOwnerOf(folder), cwd: folder });
}

const targetsAt = ({ a, b }) => ({ a: `127.0.0.1:${a}`, b: `127.0.0.1:${b}`, game: 'game' });

/** Runs deploy/nginx.conf with only its addresses changed, its TLS lines switched on, and any `edit` made. */
export async function startNginx({
  port,
  tlsPort,
  upstreams = {},
  targets = targetsAt(upstreams),
  edit = (text) => text,
}) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  writeCertificate(folder);
  const site = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/ ([ab]|game):3000;/g, (_, name) => ` ${targets[name]};`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace('# listen 443', `listen 127.0.0.1:${tlsPort}`)
    .replace(/# (ssl_\w+) \/etc\/nginx\/tls/g, `$1 ${folder}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const servers = Object.values(upstreams).map((each) => `server 127.0.0.1:${each} max_fails=0;`);
  const pool = servers.length > 0 ? `upstream game { ${servers.join(' ')} }` : '';
  const whole = `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(' ')}\n${pool}\n${edit(site)} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  return startService(
    'nginx',
    ['-p', folder, '-e', join(folder, 'error.log'), '-c', join(folder, 'nginx.conf')],
    port,
  );
}

/**
 * Runs deploy/Caddyfile with only its addresses changed. The options put before it keep Caddy on loopback and in a
 * scratch folder, with certificates from its own authority, which it installs nowhere.
 */
export async function startCaddy({ tlsPort, upstream }) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const options = [
    'admin off',
    'default_bind 127.0.0.1',
    `http_port ${port}`,
    `https_port ${tlsPort}`,
    'local_certs',
    'skip_install_trust',
  ];
  const site = readFileSync('deploy/Caddyfile', 'utf8')
    .replaceAll('example.org', 'localhost')
    .replace('127.0.0.1:3000', `127.0.0.1:${upstream}`);
  writeFileSync(join(folder, 'Caddyfile'), `{\n${options.join('\n')}\n}\n${site}`);
  const service = await startService('caddy', ['run', '--config', 'Caddyfile'], tlsPort, {
    cwd: folder,
    env: { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
  });
  const authority = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  const tls = { host: '127.0.0.1', port: tlsPort, servername: 'localhost', ca: authority };
  // It listens before it has issued the certificate.
  await vi.waitFor(async () => {
    const socket = connectTls(tls);
    await once(socket, 'secureConnect').finally(() => socket.destroy());
  }, PATIENCE);
  return { ...service, tls };
}
