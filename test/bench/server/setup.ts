import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { NODE_OUTPUT } from '../../../vite.config.js';

export const FOLDER = resolve('.cache/colyseus');

const COLYSEUS = {
  '@colyseus/core': '0.18.17',
  '@colyseus/schema': '5.0.34',
  '@colyseus/sdk': '0.18.4',
  '@colyseus/ws-transport': '0.18.4',
};

/** Loaded into both servers from outside, so that both are measured in the same way. */
const PROBE = `
import { subscribe } from 'node:diagnostics_channel';
const sockets = [];
subscribe('net.server.socket', ({ socket }) => sockets.push(socket));
process.on('message', () => process.send({
  cpu: process.cpuUsage(),
  rss: process.memoryUsage.rss(),
  bytes: sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
}));
process.on('disconnect', () => process.exit(1));`;

function node22() {
  if (Number.parseInt(process.versions.node) >= 22) return process.execPath;
  const node = join(FOLDER, 'node22/bin/node');
  try {
    if (!existsSync(node))
      execFileSync('micromamba', [
        'create',
        '-qy',
        '-p',
        join(FOLDER, 'node22'),
        '-c',
        'conda-forge',
        'nodejs=22',
      ]);
  } catch (cause) {
    throw new Error(
      'Colyseus needs Node 22. Run this on Node 22, or install micromamba so that it can be fetched.',
      { cause },
    );
  }
  return node;
}

/** Gets Colyseus and Node 22, outside the product's dependencies, and returns that Node. */
export async function setUp() {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies: COLYSEUS }),
  );
  writeFileSync(join(FOLDER, 'probe.js'), PROBE);
  execSync('npm install --ignore-scripts --loglevel error', { cwd: FOLDER });
  execSync('npm run build');
  const input = ['baseline', 'load'].map((name) => `test/bench/server/${name}.ts`);
  const rolldownOptions = { input, external: /^@colyseus\//, output: NODE_OUTPUT };
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: true, outDir: join(FOLDER, 'built'), target: 'node22', rolldownOptions },
  });
  return node22();
}
