import { expect, test } from 'vitest';
import { parRangeTicks } from '../../server/engine/levels/build.js';
import { range } from '../../shared/base/lists.js';
import { dfsPath } from '../../shared/maze/dfs.js';
import { STYLES } from '../../shared/maze/styles.js';
import { SIDE_TILES, SIZES } from '../../shared/modes/settings.js';
import { seconds } from '../../shared/race/rules.js';
import { buildLevel, levelOf } from '../support/levels.js';

test('1,764 levels over all settings can be finished, with par in range', () => {
  const recipes = SIZES.flatMap((size) =>
    STYLES.flatMap((style) =>
      range(7).flatMap((keys) => range(7).map((lairs) => ({ world: 'neon', size, style, keys, lairs }))),
    ),
  );
  for (const recipe of recipes) {
    for (const seed of range(4)) {
      const { maze, start, keys, exits, lairs, parTicks } = buildLevel(
        `${seed} ${JSON.stringify(recipe)}`,
        recipe,
      );
      const [min, max] = parRangeTicks(recipe);
      expect([maze.rows, keys.length, lairs.length]).toEqual([
        SIDE_TILES[recipe.size],
        recipe.keys,
        recipe.lairs,
      ]);
      expect([...keys, ...exits, ...lairs].every((goal) => dfsPath(maze, start, [goal]) !== null)).toBe(true);
      expect(parTicks >= min && parTicks <= max).toBe(true);
    }
  }
});

test('a default level has a par of 20 to 45 seconds', () => {
  expect(parRangeTicks({ world: 'neon', size: 'medium', keys: 3 })).toEqual([seconds(20), seconds(45)]);
});

test('the check refuses a walled-off key and a walled-off exit', () => {
  expect(() => levelOf('S.E#K')).toThrow('no way through to the key at 0,4');
  expect(() => levelOf('S.K#E')).toThrow('no way through to an exit');
  expect(levelOf('E#S.K.E').parTicks).toBe(40);
});
