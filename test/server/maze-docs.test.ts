import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import * as library from '../../shared/index.js';
import { UNMARKED } from '../support/plan.js';
import { CLI, scratchFolder } from '../support/server/process.js';

const PAGE = readFileSync('docs/mazes.md', 'utf8');

/** The block of code in the page that has these words. */
const blockWith = (words) =>
  Array.from(PAGE.matchAll(/^```\w*\n(.*?)^```/gms), ([, block]) => block).find((block) =>
    block.includes(words),
  );

const run = (args, options) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', ...options });

test('the first example prints what the page shows', () => {
  const [, file, text, command, shown] = /^\$ cat (\S+)\n(.*)\$ mazerush (.*?)\n(.*)/s.exec(
    blockWith('$ cat'),
  );
  const cwd = scratchFolder();
  writeFileSync(`${cwd}/${file}`, text);
  const { stderr, stdout } = run(command.split(' '), { cwd });
  expect(stderr + stdout).toBe(shown);
});

test('generate writes the array that the page shows', () => {
  const [, command, shown] = /^\$ mazerush (.*?)\n(.*)/s.exec(blockWith('$ mazerush generate'));
  expect(run(command.split(' ')).stdout).toBe(shown);
});

test.each(['bfs', 'dfs'])('the maze with every feature is solved through them by %s', (algorithm) => {
  const input = blockWith('Mazerush features');
  const steps = Number(/the maze above takes (\d+)/.exec(PAGE)[1]);
  expect(run(['solve', '-', '--algorithm', algorithm], { input })).toMatchObject({
    status: 0,
    stdout: `SooKoooo\n########\nEooooooo\nBFS found a way in ${steps} steps.\n`,
  });
});

test('the questions are worded as the page shows', () => {
  const [wall, exit] = blockWith('Settle it').trim().split('\n');
  expect(() => library.parseMaze('1111\n1110\n0111\n0011')).toThrow(wall);
  expect(() => library.parseMaze('S.E.G')).toThrow(exit);
});

test('each call of the library gives what its comment says', () => {
  const checks = [];
  const script = blockWith('import {')
    .replace(/^import.*/, '')
    .replace(/^(.*); \/\/ (.*)$/gm, 'checks.push([$1, $2]);');
  runInNewContext(script, { ...library, checks });
  expect(checks).toHaveLength(3);
  for (const [got, said] of checks) expect(got).toEqual(said);
});

test.each(['#S..E#', '0110', '⬛⬜⬛', '0;1;0', '0 1 0', 'int m[2][2] = {{0,1},{0,0}};'])(
  'the example %s of a form is read',
  (example) => {
    expect(PAGE).toContain(`\`${example}\``);
    expect(library.parseMaze(example).legend.wall).toHaveLength(1);
  },
);

test.each([
  [['"start": [1, 2]', 'goal = {x: 7, y: 5}']],
  [['Start: (1, 2)', 'endRow = 5, endCol = 7']],
  [['7 9', '1 2', '5 7']],
])('the ends are read from %j', (lines) => {
  for (const line of lines) expect(PAGE).toContain(`\`${line}\``);
  const text = `${lines.join('\n')}\n${UNMARKED}`;
  expect(library.parseMaze(text)).toMatchObject({ start: [1, 2], exits: [[5, 7]] });
});
