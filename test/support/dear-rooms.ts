import { breachesIn } from '../../server/engine/levels/breaches.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom, shuffled } from '../../shared/base/random.js';
import { MAX_DOOR_KEYS } from '../../shared/maze/features/door.js';
import { MAX_PORTAL_PAIRS } from '../../shared/maze/features/portal.js';
import { generateMaze } from '../../shared/maze/generate.js';
import { MAX_RACE_SIDE, OPEN, openTiles, straightDistance, waysOut } from '../../shared/maze/grid.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { MAX_CHASERS, MAX_RACERS } from '../../shared/race/rules.js';

/** The largest maze, with every key, chaser and portal that it may have. A door for each key that can have one is in sight of the start. */
function largestMaze() {
  const random = seedRandom('dear');
  const maze = generateMaze('wilson', MAX_RACE_SIDE, random);
  const start = 65 * MAX_RACE_SIDE + 65;
  const deadEnds = shuffled(
    random,
    openTiles(maze).filter((tile) => tile !== start && waysOut(maze, tile).length === 1),
  );
  const [exits, keys, lairs, portals] = [1, 6, MAX_CHASERS, 2 * MAX_PORTAL_PAIRS].map((count) =>
    deadEnds.splice(0, count),
  );
  const features = new Map(portals.map((tile, at) => [tile, { kind: 'portal', to: portals[at ^ 1] }]));
  const walls = breachesIn(maze)
    .filter(({ entry, exit }) => !portals.includes(entry) && !portals.includes(exit))
    .map(({ wall }) => wall);
  const nearestFirst = [...new Set(walls)].toSorted(
    (a, b) => straightDistance(maze, start, a) - straightDistance(maze, start, b),
  );
  const doors = [...nearestFirst.slice(0, MAX_DOOR_KEYS), ...nearestFirst.filter((_, at) => at % 100 === 99)];
  doors.forEach((tile, at) => {
    maze.tiles[tile] = OPEN;
    features.set(tile, { kind: 'door', key: keys[at % MAX_DOOR_KEYS] });
  });
  return encodeLayout({ maze, start, exits, keys, lairs, features });
}

const fullOf = (skill) => ({ mode: 'party', keys: 6, rivals: range(MAX_RACERS - 1).map(() => skill) });

/** The settings that cost a server most. */
export function dearestRooms() {
  const customMaze = largestMaze();
  const castle = { ...fullOf('expert'), world: 'castle', size: 'large', chasers: MAX_CHASERS, fog: true };
  return [
    castle,
    { ...fullOf('expert'), customMaze, fog: true },
    castle,
    { ...fullOf('easy'), customMaze, fog: true },
    castle,
    { ...fullOf('expert'), customMaze },
  ];
}
