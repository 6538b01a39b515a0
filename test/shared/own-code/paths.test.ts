import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGES, mazeAsCode } from '../../../shared/maze/code.js';
import { judgePath } from '../../../shared/routes/judge-path.js';
import { mendPath } from '../../../shared/routes/path-slips.js';
import { MAX_PATH_TEXT, readPath } from '../../../shared/routes/read-path.js';
import { draftOf } from '../../support/courses.js';

const pathOf = (text) => text.split(' ').map((point) => point.split(',').map(Number));

describe('reading what a program printed', () => {
  const PATH = pathOf('9,10 10,10 10,11 11,11 11,12');
  const each = (write, between) => PATH.map(([row, col], at) => write(row, col, at)).join(between);
  const tuples = `[${each((r, c) => `(${r}, ${c})`, ', ')}]`;
  const lines = each((r, c) => `${r} ${c}`, '\n');

  test.each([
    tuples,
    lines,
    each((r, c) => `${r},${c}`, ' -> '),
    each((r, c) => `${r},${c}`, '-'),
    each((r, c) => `${r},${c}`, ';'),
    each((r, c) => `${r}, ${c}`, ', '),
    each((r, c) => `${r}-${c}`, ' '),
    each((r, c) => `${r}\t${c}`, '\r\n'),
    each((r, c) => `[${r}][${c}]`, ' '),
    each((r, c) => `（${r}，${c}）`, '→'),
    each((r, c) => `(${r}.0, ${c}.0)`, ' '),
    each((r, c) => `(np.int64(${r}), np.int64(${c}))`, ', '),
    each((r, c, at) => `Step ${at}: (${r}, ${c})`, '\n'),
    each((r, c, at) => `${at + 1}. ${r} ${c}`, '\n'),
    each((r, c, at) => `(${r}, ${c}) dist=${at}`, '\n'),
    each((r, c, at) => `Move ${at % 2 ? 'down' : 'right'} to ${r},${c}`, '\n'),
    each((r, c) => `row ${r} col ${c}`, '\n'),
    each((r, c) => `{X=${r},Y=${c}}`, '\n'),
    `path ${each((r, c) => `(${r},${c})`, ' ')}`,
    JSON.stringify(PATH),
    JSON.stringify(PATH.map(String)),
    JSON.stringify({ rows: 13, cols: 13, start: PATH[0], steps: 4, path: PATH }, null, 2),
    JSON.stringify(
      PATH.map(([row, col]) => ({ col, row })),
      null,
      4,
    ),
    `Lab 3: BFS\n${tuples}\nlength: 4`,
    `4\n${lines}\nTook 0.003 s, and visited 1,234 tiles`,
    `Shortest path (4 steps): ${tuples}`,
    `Path from (9, 10) to (11, 12):\n${tuples}`,
    `Start: (9, 10)\nGoal: (11, 12)\n${tuples}\nReached (11, 12)`,
    `Visited: [(9, 10), (8, 10), (10, 10)]\nPath: ${tuples}`,
    `1 1 1 1 1\n1 0 * 0 1\n1 1 1 1 1\n\n${lines}`,
  ])('%j', (text) => expect(readPath(text)).toEqual(PATH));

  test('a list of moves gives each position twice', () =>
    expect(readPath('From (0, 0) to (0, 1)\nFrom (0, 1) to (1, 1)')).toEqual(pathOf('0,0 0,1 1,1')));

  test('a wrong path is read as it is, signs and jumps too', () => {
    expect(readPath('[(0, 0), (-1, 0), (0, -1), (7, 7)]')).toEqual(pathOf('0,0 -1,0 0,-1 7,7'));
    expect(readPath('Path: 0,0\n3,3\n3,4')).toEqual(pathOf('0,0 3,3 3,4'));
  });

  test.each([
    [
      inspect(Array.from({ length: 120 }, (_, col) => [0, col])),
      { cause: 'cutShort', near: '... 20 more items' },
    ],
    ['None', { cause: 'noPositions' }],
    ['RRDD\nlength: 4', { cause: 'noPositions' }],
    ['No path from (1, 1) to (5, 5)', { cause: 'noPositions' }],
    ['[(0, 0, 0), (0, 1, 1)]', { cause: 'triples', near: '(0, 0, 0)' }],
    ['0 1 1\n1 1 2', { cause: 'triples', near: '0 1 1' }],
    ['(0, 0), (0, 1), (27), (1, 2)', { cause: 'broken', near: '27' }],
    [`BFS path: ${tuples}\nDFS path: ${tuples}`, { cause: 'severalLists' }],
  ])('%j is refused with its cause', (text, unread) => expect(readPath(text)).toEqual(unread));

  test.each(CODE_LANGUAGES)('the copied maze in %s is no path', (language) =>
    expect(readPath(mazeAsCode(draftOf('S.#.K', '..#.E', 'K...E'), language))).toEqual({ cause: 'maze' }),
  );

  test('a text over the limit is refused, and none under it stalls the reader', () => {
    expect(readPath('1,1 '.repeat(MAX_PATH_TEXT))).toEqual({ cause: 'tooLong' });
    for (const piece of ['1', ' ', '\n', '(', 'a', 'row ', '-'])
      expect(readPath(piece.repeat(MAX_PATH_TEXT / piece.length))).toEqual({ cause: 'noPositions' });
  });
});

const LOOP = draftOf('.S...', '.#.#.', '...#E');
const BEST = '0,1 0,2 0,3 0,4 1,4 2,4';

describe('judging a path', () => {
  const judge = (layout, text) => judgePath(layout, pathOf(text));
  const summary = (layout, text) => {
    const { outcome, wrong, sound, shortest } = judge(layout, text);
    return [wrong?.kind ?? outcome, sound.steps, shortest?.steps];
  };

  test.each([
    [BEST, ['arrives', 5, 5]],
    ['0,1 0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,3 0,4 1,4 2,4', ['arrives', 11, 5]],
    ['0,1 0,2', ['stopsShort', 1, 5]],
    [`${BEST} 1,4`, ['goesPast', 6, 5]],
    ['0,1 0,2 0,3 1,3', ['wall', 2, 5]],
    ['0,1 0,2 0,2 2,2', ['jump', 1, 5]],
    ['0,1 -1,1', ['outside', 0, 5]],
  ])('%s', (text, expected) => expect(summary(LOOP, text)).toEqual(expected));

  test('the nearest exit sets the length, and a maze may have no way at all', () => {
    expect(summary(draftOf('ES.E'), '0,1 0,2 0,3')).toEqual(['arrives', 2, 1]);
    expect(summary(draftOf('S#E'), '0,0 0,1')).toEqual(['wall', 0, undefined]);
  });

  test('keys count only for a path that fetches them all', () => {
    const layout = draftOf('K.S.E');
    expect(summary(layout, '0,2 0,3 0,4')).toEqual(['arrives', 2, 2]);
    expect(summary(layout, '0,2 0,1 0,0 0,1 0,2 0,3 0,4')).toEqual(['arrives', 6, 6]);
  });

  test.each([
    ['gate', draftOf('S.<.E', '.....')],
    ['door', draftOf('S.D.E', 'K....')],
    ['portal', draftOf('S.1.E', '.....', '1....')],
  ])('a true BFS of the array is right, though a %s would stop it in a race', (kind, layout) =>
    expect(judge(layout, '0,0 0,1 0,2 0,3 0,4')).toMatchObject({
      outcome: 'arrives',
      shortest: { steps: 4 },
      inRace: { kind, step: 2, at: [0, 2] },
    }),
  );

  test('a path that knows the features is judged by them', () => {
    expect(summary(draftOf('S<E', '...'), '0,0 1,0 1,1 1,2 0,2')).toEqual(['arrives', 4, 4]);
    expect(summary(draftOf('S.1#1.E'), '0,0 0,1 0,2 0,4 0,5 0,6')).toEqual(['arrives', 4, 4]);
    expect(summary(draftOf('S.1#1.E', '####.<.'), '0,0 0,1 0,2 1,4 1,5')).toEqual(['gate', 3, 4]);
  });
});

describe('the usual slips', () => {
  const best = pathOf(BEST);
  const swapped = best.map(([row, col]) => [col, row]);

  test.each([
    [['backwards'], best.toReversed()],
    [['columnFirst'], swapped],
    [['fromOne'], best.map(([row, col]) => [row + 1, col + 1])],
    [['noStart'], best.slice(1)],
    [['backwards', 'columnFirst', 'noStart'], swapped.slice(1).toReversed()],
  ])('%j', (slips, written) => expect(mendPath(LOOP, written)).toEqual({ slips, points: best }));

  test('one is recognised in a path that also goes wrong', () =>
    expect(mendPath(LOOP, pathOf('1,2 1,3 1,4 1,5 2,5 3,5 3,4')).slips).toEqual(['fromOne']));

  test.each([BEST, '0,1 0,2', '0,1 1,1 2,1', '2,0 2,1 2,2'])('none is blamed for %s', (text) =>
    expect(mendPath(LOOP, pathOf(text))).toBeNull(),
  );
});
