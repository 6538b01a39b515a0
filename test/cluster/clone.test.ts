import { exec, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { posingAsNode, refusalOfNode } from '../support/server/node-version.js';
import { scratchFolder, startProcess } from '../support/server/process.js';

const SOLVED = { status: 0, stdout: expect.stringMatching(/BFS found a way in \d+ steps/) };
const README = readFileSync('README.md', 'utf8');

/** Stands in for the registry once a clone is installed, so that nothing can be fetched unnoticed. */
const fetched = [];
const registry = createServer(({ url }, response) => (fetched.push(url), response.writeHead(404).end()));
beforeAll(() => once(registry.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void registry.close());

function copyOfProject() {
  const folder = scratchFolder();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of String(files).split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  return folder;
}

describe.each([10, 11])('in a clone, under npm %i', (major) => {
  const [clone, tools, global] = [copyOfProject(), scratchFolder(), scratchFolder()];
  // As in a terminal, without what the npm that runs these tests has set.
  const terminal = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(npm_(?!config_registry)|NODE_ENV$|DATABASE_URL$|REDIS_URL$)/.test(name),
      ),
    ),
    PATH: [join(tools, 'node_modules/.bin'), join(global, 'bin'), process.env.PATH].join(delimiter),
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  const offline = () => ({
    ...terminal,
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
    npm_config_prefix: global,
    npm_config_cache: join(tools, 'cache'),
  });
  const run = (command, env = offline(), cwd = clone) =>
    new Promise((resolve) =>
      exec(command, { cwd, env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
  const builtAt = () => statSync(join(clone, 'dist/client/index.html')).mtimeMs;

  beforeAll(async () => {
    await run(`npm install --prefix . npm@${major}`, terminal, tools);
    expect((await run('npm --version')).stdout).toMatch(new RegExp(`^${major}\\.`));
  });
  afterAll(() => [clone, tools].forEach((folder) => rmSync(folder, { recursive: true })));

  test('another Node gets one plain line from npm ci and from npm start', async () => {
    const env = { ...terminal, ...posingAsNode('22.11.0') };
    for (const command of ['npm ci --prefer-offline --omit=dev', 'npm start']) {
      const { status, stderr } = await run(command, env);
      // npm signs off a failed script with a few lines of its own.
      const lines = stderr.split('\n').filter((line) => !/^(npm error|$)/.test(line));
      expect([status, lines]).toEqual([1, [refusalOfNode('22.11.0')]]);
    }
  });

  test("the README's commands work, and leave a running server's files alone", async ({ onTestFinished }) => {
    expect(await run('npm ci --prefer-offline', terminal)).toMatchObject({ status: 0 });
    const server = await startProcess('npm', ['start', '--', '--port', '0', '--host', '127.0.0.1'], {
      cwd: clone,
      env: offline(),
    });
    onTestFinished(() => server.stop('SIGTERM').then(() => server.closed));
    const before = builtAt();

    expect(await run(/^.* generate .*$/m.exec(README)[0])).toMatchObject(SOLVED);
    expect(await run('npm link')).toMatchObject({ status: 0 });
    expect(await run('mazerush generate | mazerush solve -', offline(), tools)).toMatchObject(SOLVED);
    // What the README of earlier releases gave.
    expect(await run('npx mazerush generate --size 21 | npx mazerush solve -')).toMatchObject(SOLVED);

    expect([builtAt(), (await fetch(server.url)).status, fetched]).toEqual([before, 200, []]);
  });

  test('another project can install the library, and the command outlives that new build', async () => {
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    writeFileSync(
      join(project, 'use.mjs'),
      `${/^import .*$/m.exec(README)[0]} console.log(solveBfs([[0, 0]], [0, 0], [0, 1]).length);`,
    );
    expect(await run(`npm install ${clone} && node use.mjs`, offline(), project)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\n2\n$/),
    });
    expect(await run('npx vite build --ssr')).toMatchObject({ status: 0 });
    expect(await run('mazerush generate | npx mazerush solve -')).toMatchObject(SOLVED);
    expect(fetched).toEqual([]);
  });
});
