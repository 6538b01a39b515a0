import fc from 'fast-check';
import { furnish } from '../../server/engine/levels/furnish.js';
import { placeMarks } from '../../server/engine/levels/marks.js';
import { FEATURE_KINDS } from '../../shared/maze/features.js';
import { generateMaze } from '../../shared/maze/generate.js';
import { MazeError } from '../../shared/maze/maze.js';
import { WORLD_FEATURES } from '../../shared/maze/worlds.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { checkLevel, unprovenLevel } from '../../shared/race/level.js';
import { seedRandom } from '../../shared/base/random.js';
import { bestRoute } from '../../shared/routes/plan.js';
import { layoutOf } from './levels.js';

const GATES = '>v<^';
const DOORS = 'DFH';

/** Art with features in it: `~` mud, `=` boost, arrows for gates, D, F and H for the keys' doors, and digits in pairs for portals. */
export function draftOf(...rows) {
  const layout = layoutOf(...rows.map((row) => row.replace(/[^#SEKL]/g, '.')));
  const symbols = rows.join('');
  const featureAt = (symbol, tile) => {
    if ('~='.includes(symbol)) return { kind: symbol === '~' ? 'mud' : 'boost' };
    if (GATES.includes(symbol)) return { kind: 'gate', way: GATES.indexOf(symbol) };
    if (DOORS.includes(symbol)) return { kind: 'door', key: layout.keys[DOORS.indexOf(symbol)] };
    const ends = [symbols.indexOf(symbol), symbols.lastIndexOf(symbol)];
    return /\d/.test(symbol) && { kind: 'portal', to: ends[0] + ends[1] - tile };
  };
  const features = Array.from(symbols, (symbol, tile) => [tile, featureAt(symbol, tile)]);
  const { maze, start, exits, keys, lairs } = layout;
  return { maze, start, exits, keys, lairs, features: new Map(features.filter(([, feature]) => feature)) };
}

export const courseOf = (...rows) => checkLevel(draftOf(...rows));

/** Short, and there is no way to the exit but over each kind. */
export const OBSTACLE_COURSE = encodeLayout(draftOf('S~=K>D.1#.', '#########.', 'E.......1.', '####L#####'));

export const kindsOn = ({ features }, tiles) =>
  FEATURE_KINDS.filter((kind) => tiles.some((tile) => features.get(tile)?.kind === kind));

/** The kinds that some world has. Only these can be placed in a generated maze. */
export const WORLD_KINDS = FEATURE_KINDS.filter((kind) =>
  Object.values(WORLD_FEATURES).flat().includes(kind),
);

/** The link to a medium maze whose best route takes each of those kinds. No one world has them all. */
export function mazeWithEveryFeature(seed, keys = 3, keysNeeded = keys) {
  const random = seedRandom(`every feature ${seed}`);
  for (;;) {
    const bare = placeMarks(generateMaze('wilson', 31, random), { keys, lairs: 2 }, random);
    const level = checkLevel(furnish(bare, [...WORLD_KINDS, ...WORLD_KINDS], random).layout);
    if (kindsOn(level, bestRoute(level, keysNeeded)).length === WORLD_KINDS.length)
      return encodeLayout(level);
  }
}

const [ROWS, COLS] = [6, 7];

/** Small mazes with features strewn anyhow, as only an editor would make them. Many have traps. */
export const anyDraft = fc
  .tuple(
    fc.array(fc.constantFrom(...Array.from('..........####~~==>v<^DF')), {
      minLength: ROWS * COLS,
      maxLength: ROWS * COLS,
    }),
    fc.uniqueArray(fc.nat(ROWS * COLS - 1), { minLength: 7, maxLength: 7 }),
    fc.constantFrom('SEKK11', 'SEKKK11', 'SEEKK', 'SEKKL11'),
  )
  .map(([floor, places, marks]) => {
    const symbols = [...floor];
    Array.from(marks).forEach((mark, at) => (symbols[places[at]] = mark));
    return draftOf(...symbols.join('').match(new RegExp(`.{${COLS}}`, 'g')));
  });

function passing(check) {
  return anyDraft
    .map((draft) => {
      try {
        return check(draft);
      } catch (error) {
        if (error instanceof MazeError) return null;
        throw error;
      }
    })
    .filter(Boolean);
}

export const anyUnprovenLevel = passing(unprovenLevel);
export const anyLevel = passing(checkLevel);
