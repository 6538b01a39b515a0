import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRoomLink } from '../../bot/room/link.js';
import { nameFor } from '../../bot/run.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { CLI, scratchFolder, startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { editedStarter, runBot } from './solvers.js';

const STARTER = ['python3', resolve('examples/solver.py')];
const practice = (command, ...flags) => runBot('--practice', '2', ...flags, '--', ...command);
/** A busy machine can make any answer slow. */
const linesIn = (stderr) => stderr.split('\n').filter((line) => line && !line.includes('was slow'));

describe('practice', () => {
  test('prints each time beside par and the rivals, the same for the same seed', async () => {
    const [first, again, other] = await Promise.all(
      [[], [], ['--seed', 'x']].map((flags) => practice(STARTER, ...flags)),
    );
    expect(first.stdout).toMatch(/^Race +Program +Par +Easy +Normal +Hard +Expert\n1( +\d+\.\d\d){6}\n2 /m);
    expect(first.stdout).toContain('It finished 2 of 2');
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout).not.toBe(first.stdout);
  });

  test('saves a replay, and one with the search, that the game opens', async () => {
    const { stdout, cwd } = await practice(STARTER, '--json', '--world', 'Cosmos', '--fog');
    const report = JSON.parse(stdout);
    const [race, search] = [report.replay, report.search].map((name) =>
      readFileSync(join(cwd, name), 'utf8'),
    );
    expect(parseReplay(race)).toMatchObject({ world: 'cosmos', fog: true });
    expect(parseReplay(race).racers[0]).toMatchObject({ name: 'solver', isProgram: true });
    const file = parseReplay(search);
    const { seen, path, from, to } = file.search;
    expect([seen[0], seen.at(-1), path[0], path.at(-1)]).toEqual([from, to, from, to]);
    const spoilt = { ...file, search: { ...file.search, seen: [31 * 31] } };
    expect(() => parseReplay(JSON.stringify(spoilt))).toThrow('damaged');
  });

  test('says how to get the second replay, to a program that reports no search', async () => {
    const { stdout, cwd } = await practice(editedStarter((code) => code.replace('print("seen", seen)', '')));
    expect(stdout).toContain('Print a "seen" line');
    expect(readdirSync(cwd)).toEqual(['practice-race.json']);
  });

  test('gives each race with a wrong path one line, and goes on to the next', async () => {
    const throughWalls = editedStarter((code) => code.replace('grid[r][c] == 0 and ', ''));
    const { status, stdout, stderr } = await practice(throughWalls, '--json');
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, races: 2, finished: 0 });
    expect(linesIn(stderr)).toEqual(
      [1, 2].map((race) => expect.stringMatching(`^Race ${race}: Step \\d+ .* into the wall at`)),
    );
  });

  test("passes a crash's own words through, and stops there", async () => {
    const { status, stderr } = await practice(
      editedStarter((code) => code.replace('print("seen", seen)', '1/0')),
    );
    expect(status).toBe(1);
    expect(linesIn(stderr).slice(-2)).toEqual([
      'ZeroDivisionError: division by zero',
      'Race 1: The program crashed, with exit status 1.',
    ]);
  });

  test('ends quietly for a program that never looks for the end of its input', async () => {
    const endless = editedStarter((code) => code.replace('for line in sys.stdin:', 'while line := input():'));
    const { status, stderr } = await practice(endless);
    expect([status, linesIn(stderr)]).toEqual([0, []]);
  });

  test('stops the program and what it started, when it is interrupted', async () => {
    const command = ['sh', '-c', 'sleep 60 & echo started >&2; sleep 60'];
    const bot = spawn(process.execPath, [CLI, 'bot', '--practice', '1', '--', ...command], {
      cwd: scratchFolder(),
    });
    await once(bot.stderr, 'data');
    bot.kill('SIGINT');
    // Both sleeps hold the command's standard error open for as long as they live.
    await expect.poll(() => bot.stderr.closed && bot.exitCode, { timeout: 30_000 }).toBe(130);
  });
});

describe('a wrong command', () => {
  const LINK = 'http://127.0.0.1:1/r/BCFGHJ';
  test.concurrent.each([
    [['--practice', '2'], 'give the command that runs your program'],
    [['--practice', '0', '--', 'cat'], 'from 1 to 1000'],
    [['--practice', '2', '--world', 'mars', '--', 'cat'], 'The worlds are neon, marsh'],
    [['--practice', '2', '--', 'solver.py'], '"solver.py" was not found'],
    [['--practice', '2', '--', ''], '"" was not found'],
    [['--practice', '2', '--', STARTER[1]], 'cannot be run by itself'],
    [['BCFGHJ', '--', 'cat'], "the room's whole link"],
    [[LINK, '--fog', '--', 'cat'], '--fog is for practice'],
  ])('%j gets one line', async (args, cause) => {
    const { status, stdout, stderr } = await runBot(...args);
    expect([status, stdout, linesIn(stderr)]).toEqual([2, '', [expect.stringContaining(cause)]]);
  });
});

test('a room that will not have the program says why', async () => {
  const server = await startBuiltServer();
  try {
    const { code } = await post(server.url, 'api/rooms', JSON.stringify({ daily: true }));
    const [daily, unknown] = await Promise.all(
      [code, 'BBBBBB'].map((each) => runBot(`${server.url}r/${each}`, '--', ...STARTER)),
    );
    expect(daily).toMatchObject({ status: 1, stderr: expect.stringContaining('are for people') });
    expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining('no room at that link') });
  } finally {
    await server.stop();
  }
});

test.each([
  ['https://example.org/r/BCFGHJ', 'https://example.org/'],
  [' http://10.0.0.5:3000/maze/r/bcfghj/screen?from=chat#top', 'http://10.0.0.5:3000/maze/'],
  ['https://r/r/BCFGHJ.', 'https://r/'],
])('the link %j is read', (link, base) => {
  expect(readRoomLink(link)).toEqual({ base, code: 'BCFGHJ' });
});

test.each([
  [['python3', '-u', 'examples/solver.py'], 'solver'],
  [['./build/ada'], 'ada'],
  [['java', '-cp', 'examples', 'Main'], 'java'],
])('%j races as %s', (command, name) => {
  expect(nameFor(command)).toBe(name);
});
