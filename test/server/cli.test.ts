import { spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../server/config.js';
import { lanLinks } from '../../server/net/lan.js';
import { CLASSIC } from '../support/levels.js';
import { mazeRows, mazeSvg } from '../support/maze-files.js';
import { CLI, scratchFolder, startBuiltServer } from '../support/server/process.js';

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
      stderr:
        'Legend: wall "1", open "0"\nNo start is marked, so 0,0 is assumed.\nNo exit is marked, so 4,4 is assumed.\n',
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
      legend: { wall: ['1'], open: ['0'], start: [], exit: [], key: [], lair: [] },
      notes: [],
    });
    const blocked = run(['solve', '-', '--json'], 'S#E');
    expect([blocked.status, JSON.parse(blocked.stdout)]).toEqual([
      1,
      {
        rows: 1,
        cols: 3,
        start: [0, 0],
        steps: null,
        path: null,
        legend: { wall: ['#'], open: [], start: ['S'], exit: ['E'], key: [], lair: [] },
        notes: [],
      },
    ]);
  });

  test('takes a legend in flags, after it has named them', () => {
    const text = 'Cave\nwwwwww\nwqgggw\nwwwwgw\nwzgggw\nwwwwww';
    expect(run(['solve', '-'], text)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^"q" at row 2 \(line 3\), column 2 .* --start q or --exit q/),
    });
    const { stdout } = run(['solve', '-', '--json', '--start', 'q', '--wall', 'w#', '--wall', '%'], text);
    expect(JSON.parse(stdout)).toMatchObject({
      steps: 8,
      legend: { wall: ['w'], open: ['g'], start: ['q'], exit: ['z'] },
      notes: [expect.stringContaining('"z"'), 'Line 1 was skipped: "Cave"'],
    });
  });

  test('reads a picture', async () => {
    const png = await sharp(Buffer.from(mazeSvg(mazeRows('prim', 15, 1), { wall: 2, floor: 12 })))
      .png()
      .toBuffer();
    expect(JSON.parse(run(['solve', '-', '--json'], png).stdout)).toMatchObject({
      rows: 15,
      start: [0, 1],
      legend: { wall: ['dark'], open: ['light'] },
    });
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
  [['--database-url', 'postgres://me:a/b@db/game'], 'write / as %2F'],
  [['--database-url', 'postgres://me:12/b@db/game'], 'write / as %2F'],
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

  test('raises the limits of an address with its connections, and caps no store that is to be kept for ever', () => {
    const limits = { seatsPerAddress: 300, readRate: 30, replayMbPerAddress: 100, maxReplayMb: 5000 };
    expect(readConfig({ connectionsPerAddress: 5 })).toMatchObject(limits);
    expect(readConfig({ connectionsPerAddress: 1000, readRate: 7, replayDays: 0 })).toMatchObject({
      seatsPerAddress: 1500,
      readRate: 7,
      replayMbPerAddress: 500,
      maxReplayMb: 0,
    });
  });
});

describe('LAN addresses', () => {
  const at = (address, mac = '3c:22:fb:01:02:03') => [
    { family: 'IPv4', address, mac, internal: address === '127.0.0.1' },
  ];
  const wifi = at('10.0.0.23');

  test.each([
    ['VirtualBox on Linux', { vboxnet0: at('192.168.56.1', '0a:00:27:00:00:00'), real: wifi }],
    ['VirtualBox on Windows', { 'Ethernet 2': at('192.168.56.1', '0A:00:27:00:00:0C'), real: wifi }],
    ['WSL', { 'vEthernet (WSL)': at('172.28.16.1', '00:15:5d:aa:bb:cc'), real: wifi }],
    ['a virtual machine on macOS', { bridge100: at('192.168.64.1'), real: wifi }],
    ['a VPN', { utun4: at('192.168.200.7', '00:00:00:00:00:00'), real: wifi }],
    ['an unplugged cable', { eth0: at('169.254.3.9'), real: wifi }],
    [
      'Docker in a virtual machine',
      { docker0: at('172.17.0.1', '02:42:01:02:03:04'), real: at('10.0.0.9', '08:00:27:01:02:03') },
    ],
    ['an office network', { eth0: wifi, real: at('192.168.1.5') }],
  ])('put the real network before %s, and keep both', (_, interfaces) => {
    const adapters = lanLinks(undefined, 80, { lo: at('127.0.0.1'), ...interfaces }).map(
      ({ adapter }) => adapter,
    );
    expect(adapters).toEqual(Object.keys(interfaces).toReversed());
  });

  test('are only those that the server listens on', () => {
    const interfaces = { wifi, cable: at('192.168.1.5') };
    expect(lanLinks('10.0.0.23', 80, interfaces)).toEqual([{ adapter: 'wifi', url: 'http://10.0.0.23:80/' }]);
    expect(lanLinks('127.0.0.1', 80, interfaces)).toEqual([]);
  });
});
