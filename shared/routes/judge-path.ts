import { bfsPath } from '../maze/bfs.js';
import { type Course, doorKeysOf, fixturesIn, landingOf, NO_FEATURES } from '../maze/features.js';
import { type Point, pointOf, type Tile } from '../maze/grid.js';
import { MAX_KEYS } from '../maze/keys.js';
import { SPEEDS } from '../maze/speeds.js';
import { type FollowedPath, followPath, type WrongStep, type WrongStepKind } from './follow-path.js';
import { bestRoute } from './plan.js';

export interface Puzzle extends Course {
  readonly start: Tile;
  readonly exits: readonly Tile[];
}

export interface Way {
  /** With both ends of each portal that it takes. */
  readonly tiles: readonly Tile[];
  readonly steps: number;
}

export interface Judgement {
  readonly points: readonly Point[];
  readonly outcome: 'wrong' | 'stopsShort' | 'goesPast' | 'arrives';
  /** The path as far as it is sound. */
  readonly sound: Way;
  readonly wrong: WrongStep | null;
  /** Null if there is no way through. */
  readonly shortest: Way | null;
  /** What the shortest way allows for, beyond the walls. */
  readonly heeds: { readonly fixtures: boolean; readonly keys: boolean };
  /** For a path that is sound by the walls alone: the first step that would go otherwise in a race. */
  readonly inRace?: { readonly kind: WrongStepKind | 'portal'; readonly step: number; readonly at: Point };
}

const wallsOf = (puzzle: Puzzle): Puzzle => ({ ...puzzle, features: NO_FEATURES });

function wayAlong(course: Course, landings: readonly Tile[]): Way {
  const tiles = landings.flatMap((tile, at) =>
    at === 0 ? tile : [...new Set([landingOf(course, tile), tile])],
  );
  return { tiles, steps: Math.max(0, landings.length - 1) };
}

/** Every step counts the same, so mud and lanes make no difference. */
function shortestWay(puzzle: Puzzle, withKeys: boolean): Way | null {
  const { maze, start, exits, keys } = puzzle;
  const features = fixturesIn(puzzle.features);
  const tiles =
    features.size === 0 && !withKeys
      ? bfsPath(maze, start, exits)
      : bestRoute(
          { ...puzzle, features, doorKeys: doorKeysOf(puzzle), rules: SPEEDS },
          withKeys ? keys.length : 0,
        );
  if (!tiles || !exits.includes(tiles.at(-1)!)) return null;
  const jumps = tiles.filter((tile) => landingOf(puzzle, tile) !== tile).length / 2;
  return { tiles, steps: tiles.length - 1 - jumps };
}

function judgeOn(puzzle: Puzzle, points: readonly Point[]): Judgement {
  const { start, exits, keys, features } = puzzle;
  const { tiles, wrong } = followPath(puzzle, start, points);
  const sound = wayAlong(puzzle, tiles);
  const exitAt = tiles.findLastIndex((tile) => exits.includes(tile));
  const ending = exitAt < 0 ? 'stopsShort' : exitAt < tiles.length - 1 ? 'goesPast' : 'arrives';
  const outcome = wrong ? 'wrong' : ending;
  const direct = shortestWay(puzzle, false);
  // A path that goes out of its way for every key is measured against the best that does so.
  const isForKeys =
    outcome === 'arrives' &&
    sound.steps !== direct?.steps &&
    keys.length > 0 &&
    keys.length <= MAX_KEYS &&
    keys.every((key) => tiles.includes(key));
  const shortest = isForKeys ? shortestWay(puzzle, true) : direct;
  return { points, outcome, sound, wrong, shortest, heeds: { fixtures: features.size > 0, keys: isForKeys } };
}

function firstDifference(puzzle: Puzzle, byWalls: Judgement, byRules: Judgement): Judgement['inRace'] {
  const { tiles } = byWalls.sound;
  const portal = tiles.findIndex((tile) => landingOf(puzzle, tile) !== tile);
  const { wrong, sound } = byRules;
  if (portal > 0 && portal <= sound.steps)
    return { kind: 'portal', step: portal, at: pointOf(puzzle.maze, tiles[portal]!) };
  return wrong ? { kind: wrong.kind, step: sound.steps + 1, at: wrong.to } : undefined;
}

const isShortest = ({ outcome, sound, shortest }: Judgement): boolean =>
  outcome === 'arrives' && sound.steps === shortest?.steps;

/**
 * The copied array holds only walls, so a path is judged by those. Gates, doors and portals count where the path shows
 * that it knows of them, or where there is no way without them.
 */
export function judgePath(puzzle: Puzzle, points: readonly Point[]): Judgement {
  const byWalls = judgeOn(wallsOf(puzzle), points);
  const features = fixturesIn(puzzle.features);
  if (features.size === 0 || puzzle.keys.length > MAX_KEYS) return byWalls;
  const byRules = judgeOn({ ...puzzle, features }, points);
  const reach = ({ wrong }: Judgement): number => wrong?.step ?? Infinity;
  const needsRules = byWalls.shortest === null && byRules.shortest !== null;
  if (needsRules || reach(byRules) > reach(byWalls) || (isShortest(byRules) && !isShortest(byWalls)))
    return byRules;
  return byWalls.wrong ? byWalls : { ...byWalls, inRace: firstDifference(puzzle, byWalls, byRules) };
}

/** The walk that gets further, by the walls alone or through the features. It is cheap, since it searches for nothing. */
export function furthestWalk(puzzle: Puzzle, points: readonly Point[]): FollowedPath {
  const walk = (course: Course): FollowedPath => followPath(course, puzzle.start, points);
  const [byWalls, byRules] = [walk(wallsOf(puzzle)), walk(puzzle)];
  return (byRules.wrong?.step ?? Infinity) > (byWalls.wrong?.step ?? Infinity) ? byRules : byWalls;
}
