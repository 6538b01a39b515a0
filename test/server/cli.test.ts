import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { lanUrls } from '../../server/net/addresses.js';
import { CLASSIC } from '../support/levels.js';
import { CLI, scratchFolder, startBuiltServer } from '../support/process.js';

const run = (args, input = '', env = {}) =>
  spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
    cwd: scratchFolder(),
    timeout: 30_000,
  });
const classic = JSON.stringify(CLASSIC);

describe('solve', () => {
  test('draws the path, and says which ends it assumed', () => {
    expect(run(['solve', '-', '--algorithm', 'dfs'], classic)).toMatchObject({
      status: 0,
      stdout: 'S.#..\noo#.#\n#oooo\n..##o\n.#..E\nDFS found a way in 8 steps.\n',
      stderr: 'No start is marked, so 0,0 is assumed.\nNo exit is marked, so 4,4 is assumed.\n',
    });
  });

  test('prints JSON, with nulls and status 1 where there is no way', () => {
    const { stdout } = run(['solve', '-', '--json', '--from', '0,1', '--to', '1,1'], classic);
    expect(JSON.parse(stdout)).toEqual({
      rows: 5,
      cols: 5,
      start: [0, 1],
      steps: 1,
      path: [
        [0, 1],
        [1, 1],
      ],
    });
    const blocked = run(['solve', '-', '--json'], 'S#E');
    expect([blocked.status, JSON.parse(blocked.stdout)]).toEqual([
      1,
      { rows: 1, cols: 3, start: [0, 0], steps: null, path: null },
    ]);
  });

  test('reads what generate prints, and a seed repeats its maze', () => {
    const args = ['generate', '--seed', 'x', '--size', '21', '--algorithm', 'prim'];
    const { stdout } = run(args);
    expect(run(args).stdout).toBe(stdout);
    expect(JSON.parse(run(['solve', '-', '--json'], stdout).stdout)).toMatchObject({
      rows: 21,
      start: [1, 1],
      steps: expect.any(Number),
    });
  });
});

test.each([
  [['solve', 'missing.txt'], 'Cannot read missing.txt'],
  [['solve', '-', '--from', '0,2'], 'The start 0,2 is on a wall.'],
  [['solve', '-', '--to', 'there'], 'Give a row and a column'],
  [['generate', '--size', '4096'], 'from 4 to 4095'],
  [['generate', '--size', '2'], 'from 4 to 4095'],
  [['--port', 'eighty'], '--port (PORT) must be a whole number'],
  [['serve', '--public-url', 'example.org'], '--public-url (PUBLIC_URL) must be a URL'],
])('%j ends with status 2 and its cause', (args, cause) => {
  const { status, stderr } = run(args, classic);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('    at ');
});

describe('serve', () => {
  test('lists its settings, and reads them from the environment too', () => {
    expect(run(['--help']).stdout).toMatch(/--max-rooms <N>[^]*MAX_ROOMS/);
    expect(run([], '', { MAX_ROOMS: '0' }).stderr).toContain('MAX_ROOMS');
  });

  test('serves pages with a content security policy, and explains a port in use', async ({
    onTestFinished,
  }) => {
    const server = await startBuiltServer();
    onTestFinished(() => server.stop());
    const page = await fetch(`${server.url}r/BCFGHJ`);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(await page.text()).toContain('<base href="/">');
    expect(run(['--host', '127.0.0.1', '--port', String(server.port)]).stderr).toContain(
      `Port ${server.port} is already in use`,
    );
  });

  test('offers only LAN addresses that it listens on, the home network first', () => {
    const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
    const interfaces = { lo: at('127.0.0.1', true), docker: at('172.17.0.1'), wifi: at('192.168.1.5') };
    expect(lanUrls(undefined, 80, interfaces)).toEqual(['http://192.168.1.5:80/', 'http://172.17.0.1:80/']);
    expect(lanUrls('127.0.0.1', 80, interfaces)).toEqual([]);
  });
});
