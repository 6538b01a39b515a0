import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGES, mazeAsCode } from '../../../shared/maze/code.js';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { pointOf } from '../../../shared/maze/grid.js';
import { mazeFromRows } from '../../../shared/maze/maze.js';
import { readMaze } from '../../../shared/maze/read/index.js';
import { draftOf } from '../../support/courses.js';
import { CLI, scratchFolder } from '../../support/server/process.js';

/** Its second exit is the nearer. */
const FULL = draftOf('E.>.#K', '##.D#.', '1.S.KE', '#.#..1');
const PRINTED = '4 6 0 0 0 0 1 0 1 1 0 0 1 0 0 0 0 0 0 0 1 0 1 0 0 0 2 2 2 5 0 0 2 4';

const cppMain = (code) => `int main() {\n${code}
  cout << ROWS << " " << COLS;
  for (auto& row : maze) for (int tile : row) cout << " " << tile;
  for (int n : {startRow, startCol, goalRow, goalCol, exits[0][0], exits[0][1], keys[1][0], keys[1][1]}) cout << " " << n;
}`;
const CPP_TOP = '#include <bits/stdc++.h>\nusing namespace std;\n';
const CPP_STEPS = [['g++', '-Wall', '-Werror', 'main.cpp'], ['./a.out']];

/** A beginner's programs, which print all that they were given. */
const PROGRAMS = [
  {
    name: 'Python',
    language: 'python',
    file: 'main.py',
    steps: [['python3', 'main.py']],
    around: (code) =>
      `${code}print(len(maze), len(maze[0]), *sum(maze, []), *start, *goal, *exits[0], *keys[1])\nexit()`,
  },
  {
    name: 'C++, above main',
    language: 'cpp',
    file: 'main.cpp',
    steps: CPP_STEPS,
    around: (code) => CPP_TOP + code + cppMain(''),
  },
  {
    name: 'C++, inside main',
    language: 'cpp',
    file: 'main.cpp',
    steps: CPP_STEPS,
    around: (code) => `#include <iostream>\nusing namespace std;\n${cppMain(code)}`,
  },
  {
    name: 'C#',
    language: 'csharp',
    file: 'main.cs',
    steps: [
      ['mcs', 'main.cs'],
      ['mono', 'main.exe'],
    ],
    around: (code) => `using System;\nclass Program { static void Main() {\n${code}
      Console.Write(maze.GetLength(0) + " " + maze.GetLength(1));
      foreach (int tile in maze) Console.Write(" " + tile);
      Console.Write(" " + string.Join(" ", startRow, startCol, goalRow, goalCol, exits[0, 0], exits[0, 1], keys[1, 0], keys[1, 1]));
    } }`,
  },
  {
    name: 'JavaScript',
    language: 'javascript',
    file: 'main.js',
    steps: [[process.execPath, 'main.js']],
    around: (code) =>
      `${code}console.log([maze.length, maze[0].length, maze, start, goal, exits[0], keys[1]].flat(2).join(' '));`,
  },
];

for (const { name, language, file, steps, around } of PROGRAMS) {
  const isMissing = spawnSync(steps[0][0], ['--version']).error?.code === 'ENOENT';
  test.skipIf(isMissing)(`the array runs as it stands in ${name}`, () => {
    const cwd = scratchFolder();
    writeFileSync(`${cwd}/${file}`, around(mazeAsCode(FULL, language)));
    const printed = steps.map(([command, ...args]) => execFileSync(command, args, { cwd, encoding: 'utf8' }));
    expect(printed.at(-1).trim()).toBe(PRINTED);
  });
}

const essence = ({ maze, start, exits }) => ({ cols: maze.cols, tiles: [...maze.tiles], start, exits });

/** Walls anywhere, from a single row upwards, with or without a way through. */
const anyLayout = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.nat(10))
  .filter(([rows, cols]) => rows * cols > 1)
  .chain(([rows, cols, density]) =>
    fc.record({
      walls: fc.array(
        fc.nat(9).map((roll) => Number(roll < density)),
        { minLength: rows * cols, maxLength: rows * cols },
      ),
      marks: fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: Math.min(8, rows * cols) }),
      exitCount: fc.integer({ min: 1, max: 4 }),
      hasGate: fc.boolean(),
      cols: fc.constant(cols),
    }),
  )
  .map(({ walls, marks, exitCount, hasGate, cols }) => {
    const tiles = walls.map((wall, tile) => (marks.includes(tile) ? 0 : wall));
    const rows = Array.from({ length: tiles.length / cols }, (_, row) =>
      tiles.slice(row * cols, (row + 1) * cols),
    );
    const [start, ...others] = marks;
    const features = new Map(hasGate ? [[start, { kind: 'gate', way: 0 }]] : []);
    const [exits, keys] = [others.slice(0, exitCount), others.slice(exitCount)];
    return { maze: mazeFromRows(rows), start, exits, keys, lairs: [], features };
  });

test.each(CODE_LANGUAGES)('any maze in %s is read back with its start and exits', (language) => {
  fc.assert(
    fc.property(anyLayout, (layout) => {
      expect(essence(readMaze(mazeAsCode(layout, language)))).toEqual(essence(layout));
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('a list of exits that lacks the named one is skipped', () => {
  const text = 'maze = [[0,0,0],[1,1,0],[0,0,0]]\ngoal = (2, 0)\nexits = [(0, 2), (2, 2)]';
  expect(readMaze(text).exits).toEqual([6]);
});

test('the comments say what the array leaves out', () => {
  const notes = (layout) => mazeAsCode(layout, 'python').match(/^#.*/gm).slice(1).join('\n');
  expect(notes(draftOf('S~=E'))).toBe('');
  expect(notes(FULL)).toContain('gates, doors and portals are left out');
  expect(notes(FULL)).not.toContain('no way through');
  expect(notes(draftOf('S.1#1.E'))).toMatch(/portals are left out.*no way through/s);
  expect(notes({ ...draftOf('S.E'), exits: [] })).toBe('# This maze has no exit yet.');
});

describe('generate --format', () => {
  const run = (args, input) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', input });
  const generate = (...args) => run(['generate', '--seed', 'a', '--size', '9', ...args]);
  const layout = generatedLayout('backtracker', 9, 'a');

  test.each([
    ['Python', 'python'],
    ['python3', 'python'],
    ['c++', 'cpp'],
    ['cpp', 'cpp'],
    ['C#', 'csharp'],
    ['csharp', 'csharp'],
    ['js', 'javascript'],
  ])('%s writes what the browser copies', (typed, language) =>
    expect(generate('--format', typed).stdout).toBe(mazeAsCode(layout, language)),
  );

  test('the array is the maze of the art, and solve reads it', () => {
    const solved = (text) => JSON.parse(run(['solve', '-', '--json'], text).stdout).path;
    const path = solved(generate('--format', 'cpp').stdout);
    expect(path).toEqual(solved(generate().stdout));
    expect(path.at(-1)).toEqual(pointOf(layout.maze, layout.exits[0]));
  });

  test('another name is refused with the list', () =>
    expect(generate('--format', 'java')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Give one of art, python, cpp, csharp, javascript.'),
    }));
});
