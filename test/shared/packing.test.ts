import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import COURSES from '../../server/engine/levels/tour-courses.json' with { type: 'json' };
import { decodeLayout } from '../../shared/protocol/maze-link.js';

// V8 writes a number as it holds it. One float among the tiles sends every search back to slow code, over and over.
const isHeldAsInteger = (number) => serialize(number).equals(serialize(number | 0));

test("a maze link's tiles are held as small integers, as a generated maze's are", () => {
  const numbers = COURSES.map(({ maze }) => decodeLayout(maze)).flatMap(
    ({ maze, start, keys, exits, lairs }) => [maze.cols, start, ...keys, ...exits, ...lairs],
  );
  expect(numbers.filter((number) => !isHeldAsInteger(number))).toEqual([]);
});
