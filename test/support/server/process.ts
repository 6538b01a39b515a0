import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/node/cli.js');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'mazerush-'));

/** Starts a program that prints `Local: URL` once it is listening. */
export async function startProcess(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const exited = once(child, 'exit');
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((found, failed) => {
    const read = (chunk) => {
      output += chunk;
      const match = /Local: +(\S+)\r?\n/.exec(output);
      if (match) found(match[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => failed(new Error(`The server ended early:\n${output}`)), failed);
  });
  return {
    url,
    port: Number(new URL(url).port),
    child,
    output: () => output,
    /** Resolves once its output has closed, which a process that it started may put off. */
    closed,
    /** Resolves with the exit status. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The built server, as a host would run it, on a free loopback port. */
export async function startBuiltServer({
  port = 0,
  host = '127.0.0.1',
  dataDir = scratchFolder(),
  args = [],
  env = {},
  via: [command, ...prefix] = [process.execPath, CLI],
  cwd,
} = {}) {
  const flags = ['--port', String(port), '--host', host, '--data-dir', dataDir, ...args];
  const clean = { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...env };
  return { ...(await startProcess(command, [...prefix, ...flags], { env: clean, cwd })), dataDir };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
