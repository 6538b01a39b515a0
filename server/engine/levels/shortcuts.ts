import { pick, shuffled } from '../../../shared/base/random.js';
import { bfsPath } from '../../../shared/maze/bfs.js';
import { featuresOfKind } from '../../../shared/maze/features.js';
import { MAX_DOOR_KEYS } from '../../../shared/maze/features/door.js';
import { MAX_PORTAL_PAIRS, portalsBetween } from '../../../shared/maze/features/portal.js';
import { openTiles, straightDistance, type Tile, waysOut } from '../../../shared/maze/grid.js';
import type { Breach } from './breaches.js';
import { hasRoom, isWorth, openedMaze, type Site, type Worth } from './site.js';
import { savingOf } from './survey.js';

// Shortcuts only add ways to a maze that is already in one piece, so they can trap nobody.

/** The way round a gate or a door is at least this long, or it would be no shortcut. */
const LEAST_STEPS_ROUND = 12;
/** A portal's ends are at least this share of the maze's side apart, as the crow flies. */
const LEAST_PORTAL_SPAN = 0.4;
const TILES_APART = 2;
const PORTAL_DRAWS = 300;

/** The shortcuts placed so far count as open, or a door could stand beside a gate and guard nothing. */
function isLongWayRound(site: Site, from: Tile, to: Tile): boolean {
  return (bfsPath(openedMaze(site), from, [to])?.length ?? Infinity) > LEAST_STEPS_ROUND;
}

function findBreach(site: Site, suits: (breach: Breach) => boolean): Breach | undefined {
  return site.breaches.find(
    (breach) =>
      suits(breach) &&
      hasRoom(site, breach.wall, TILES_APART) &&
      isLongWayRound(site, breach.from, breach.to),
  );
}

export function addGate(site: Site, worth: Worth): void {
  const found = findBreach(site, ({ from, to }) => isWorth(site, savingOf(site.survey, from, to, 2), worth));
  if (found) site.features.set(found.wall, { kind: 'gate', way: found.way });
}

/** Only the first few keys get doors, since a race limits them. Keys are placed alike, so that favours no spot. */
export function addDoor(site: Site, worth: Worth): void {
  const { layout, survey, random, features } = site;
  for (const [key, keyTile] of shuffled(random, [...layout.keys.slice(0, MAX_DOOR_KEYS).entries()])) {
    const saving = (a: Tile, b: Tile): number => savingOf(survey, a, b, 2, 1 << key);
    const found = findBreach(site, ({ from, to }) =>
      isWorth(site, Math.max(saving(from, to), saving(to, from)), worth),
    );
    if (!found) continue;
    features.set(found.wall, { kind: 'door', key: keyTile });
    return;
  }
}

/** Its ends go in dead ends, so that it takes no way away and nobody falls in by accident. */
export function addPortal(site: Site, worth: Worth): void {
  const { layout, survey, random, features } = site;
  const { maze } = layout;
  const ends = openTiles(maze).filter(
    (tile) => waysOut(maze, tile).length === 1 && hasRoom(site, tile, TILES_APART),
  );
  if (ends.length < 2 || featuresOfKind(features, 'portal').size >= 2 * MAX_PORTAL_PAIRS) return;
  for (let draw = 0; draw < PORTAL_DRAWS; draw++) {
    const [a, b] = [pick(random, ends), pick(random, ends)];
    if (straightDistance(maze, a, b) < LEAST_PORTAL_SPAN * maze.cols) continue;
    if (!isWorth(site, Math.max(savingOf(survey, a, b, 0), savingOf(survey, b, a, 0)), worth)) continue;
    for (const [tile, portal] of portalsBetween(a, b)) features.set(tile, portal);
    return;
  }
}
