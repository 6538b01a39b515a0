import { bfsPath } from './bfs.js';
import { type FeatureKind, fixturesIn, kindsIn } from './features.js';
import { type Grid, type Point, pointOf, type Tile, tileRows } from './grid.js';
import type { Layout } from './maze.js';

export const CODE_LANGUAGES = ['python', 'cpp', 'csharp', 'javascript'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

type Drawn = Omit<Layout, 'maze'> & { readonly maze: Grid };

interface Syntax {
  readonly name: string;
  readonly extension: string;
  readonly comment: string;
  /** Where the lines go, if it matters. */
  readonly place?: string;
  readonly maze: (rows: readonly string[], grid: Grid) => string;
  readonly point: (name: string, point: Point) => string;
  readonly points: (name: string, points: readonly Point[]) => string;
}

const each = (points: readonly Point[], [open, close]: string): string =>
  points.map(([row, col]) => `${open}${row}, ${col}${close}`).join(', ');
const table = (rows: readonly string[], [open, close]: string): string =>
  `${open}\n${rows.map((row) => `    ${open}${row}${close},\n`).join('')}${close}`;
const twoInts: Syntax['point'] = (name, [row, col]) => `int ${name}Row = ${row}, ${name}Col = ${col};`;

/** None of these needs an import, so the lines can be pasted anywhere. */
export const SYNTAX: Record<CodeLanguage, Syntax> = {
  python: {
    name: 'Python',
    extension: 'py',
    comment: '#',
    maze: (rows) => `maze = ${table(rows, '[]')}`,
    point: (name, point) => `${name} = ${each([point], '()')}`,
    points: (name, points) => `${name} = [${each(points, '()')}]`,
  },
  cpp: {
    name: 'C++',
    extension: 'cpp',
    comment: '//',
    maze: (rows, grid) =>
      `const int ROWS = ${grid.rows}, COLS = ${grid.cols};\nint maze[ROWS][COLS] = ${table(rows, '{}')};`,
    point: twoInts,
    points: (name, points) => `int ${name}[${points.length}][2] = {${each(points, '{}')}};`,
  },
  csharp: {
    name: 'C#',
    extension: 'cs',
    comment: '//',
    place: 'Paste these lines inside a method, such as Main.',
    maze: (rows) => `int[,] maze = ${table(rows, '{}')};`,
    point: twoInts,
    points: (name, points) => `int[,] ${name} = {${each(points, '{}')}};`,
  },
  javascript: {
    name: 'JavaScript',
    extension: 'js',
    comment: '//',
    maze: (rows) => `const maze = ${table(rows, '[]')};`,
    point: (name, point) => `const ${name} = ${each([point], '[]')};`,
    points: (name, points) => `const ${name} = [${each(points, '[]')}];`,
  },
};

export const isCodeLanguage = (value: unknown): value is CodeLanguage =>
  CODE_LANGUAGES.some((language) => language === value);

/** What a search of the walls alone will find, and what it will know nothing of. */
export function byWallsAlone({ maze, start, exits, features }: Drawn): {
  nearestExit: Tile | undefined;
  leftOut: FeatureKind[];
} {
  return { nearestExit: bfsPath(maze, start, exits)?.at(-1), leftOut: kindsIn(fixturesIn(features)) };
}

/** A maze's walls as a 0/1 array to paste into a program, with its ends. `readMaze` reads it back. */
export function mazeAsCode(layout: Drawn, language: CodeLanguage): string {
  const { maze, start, exits, keys } = layout;
  const syntax = SYNTAX[language];
  const { nearestExit, leftOut } = byWallsAlone(layout);
  const goal = nearestExit ?? exits[0];
  const note = (text: string | false | undefined): string[] => (text ? [`${syntax.comment} ${text}`] : []);
  const list = (name: string, tiles: readonly Tile[], text: string): string[] => [
    ...note(text),
    syntax.points(
      name,
      tiles.map((tile) => pointOf(maze, tile)),
    ),
  ];
  const rows = tileRows(maze).map((row) => row.join(', '));
  const kinds = new Intl.ListFormat('en-GB').format(leftOut.map((kind) => `${kind}s`));
  return [
    ...note('0 = open, 1 = wall. Positions are (row, column), counted from 0.'),
    ...note(syntax.place),
    ...note(kinds && `The array holds only walls, so this maze's ${kinds} are left out.`),
    ...note(goal !== undefined && nearestExit === undefined && 'By its walls alone, it has no way through.'),
    syntax.maze(rows, maze),
    syntax.point('start', pointOf(maze, start)),
    // A variable called exit would hide the function of that name.
    ...(goal === undefined
      ? note('This maze has no exit yet.')
      : [syntax.point('goal', pointOf(maze, goal))]),
    ...(exits.length > 1
      ? list('exits', exits, 'Any of these is a way out, and none is nearer than the goal.')
      : []),
    ...(keys.length > 0 ? list('keys', keys, 'In a race, you collect keys on the way.') : []),
    '',
  ].join('\n');
}
