import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from 'vite';
import { COUNTDOWN_MS } from '../../../shared/race/timing.js';
import { NODE_OUTPUT } from '../../../vite.config.js';
import { CLI, freePort, scratchFolder, startProcess } from '../../support/server/process.js';
import { FOLDER } from './setup.js';

/** Starts are spread over this share of the warm-up, so that the measured stretch finds rooms at every stage of their races. */
const STAGGER_SHARE = 0.75;

/** Each room has an address of its own, so only the limits on the whole process are lifted. */
const LIMITS = { TRUST_PROXY: '1', MAX_ROOMS: '100000', MAX_PLAYERS: '100000' };

export async function mazerushArgs() {
  return [CLI, '--port', String(await freePort()), '--host', '127.0.0.1', '--data-dir', scratchFolder()];
}

/** Bundles one of the programs in this folder, and returns its file. */
export async function bundle(name) {
  const outDir = `.cache/bench/${name}`;
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr: `test/bench/server/${name}.ts`, outDir, rolldownOptions: { output: NODE_OUTPUT } },
  });
  return resolve(outDir, `${name}.js`);
}

/** A process's totals so far. */
export async function ask(child) {
  child.send('report');
  const [{ cpu, ...rest }] = await once(child, 'message');
  return { cpuMs: (cpu.user + cpu.system) / 1000, ...rest };
}

/** Starts a server and a load on it, calls `watch` once every room is racing, and stops both. */
export async function underLoad(node, serverArgs, { warmSeconds, seconds, ...job }, watch) {
  const server = await startProcess(node, ['--import', join(FOLDER, 'probe.js'), ...serverArgs], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { NODE_ENV: 'production', ...LIMITS },
  });
  const staggerMs = warmSeconds * 1000 * STAGGER_SHARE;
  const orders = { ...job, url: server.url, staggerMs, lifeMs: (warmSeconds + seconds + 180) * 1000 };
  // Left alone, the load's garbage collector runs often and takes every core.
  const gentle = ['--max-semi-space-size=64', '--single-threaded-gc'];
  const load = spawn(node, [...gentle, join(FOLDER, 'built/load.js'), JSON.stringify(orders)], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const died = once(load, 'exit').then(() => Promise.reject(new Error('The load process ended early.')));
  const watchOnceRacing = async () => {
    await once(load, 'message');
    await pause(Math.max(COUNTDOWN_MS, warmSeconds * 1000 - staggerMs));
    const before = await ask(load);
    const figures = await watch(server, load);
    const after = await ask(load);
    assert.equal(after.drops, 0, 'no player was dropped');
    // One who heads for the exit takes a few steps a second, and a key every 15 s or so.
    assert.ok(after.steps - before.steps > job.players * seconds, 'all the players move');
    assert.ok(after.keys - before.keys >= job.players * Math.floor(seconds / 30), 'and really race');
    return figures;
  };
  try {
    return await Promise.race([watchOnceRacing(), died]);
  } finally {
    load.kill('SIGKILL');
    await server.stop();
  }
}
