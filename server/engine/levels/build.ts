import { range } from '../../../shared/base/lists.js';
import { kindsIn, NO_KEYS } from '../../../shared/maze/features.js';
import { carveMaze, generateMaze } from '../../../shared/maze/generate.js';
import { type Style, STYLES } from '../../../shared/maze/styles.js';
import { SIDE_TILES, type Size } from '../../../shared/modes/settings.js';
import { checkingProof, unprovenLevel } from '../../../shared/race/level.js';
import { RULES, seconds } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';
import { pick, type Random, seedRandom } from '../../../shared/base/random.js';
import { parFor, routesOf } from '../../../shared/routes/plan.js';
import type { Steps } from '../../../shared/base/steps.js';
import { WORLD_FEATURES, type WorldFeature, type WorldName } from '../../../shared/maze/worlds.js';
import { BLUEPRINTS, type FeatureWorld } from './blueprints.js';
import { furnish } from './furnish.js';
import { placeMarks } from './marks.js';

export interface Recipe {
  readonly world: WorldName;
  readonly size: Size;
  /** For the plain world, which takes any. Each of the others has a generator of its own. */
  readonly style?: Style;
  readonly keys: number;
  /** How many of them most racers will need, if not all. */
  readonly keysNeeded?: number;
  readonly lairs: number;
}

const MAX_ATTEMPTS = 400;
/**
 * A level with features should be nearly as long as a plain one, and cost a racer who ignores them this share of par. Each
 * attempt that falls short asks a little less, which keeps the time to build one short.
 */
const BLIND_LOSS = 0.15;
const EASED_BY = 0.035;
/** As shares of a plain level's least par: what is asked at first, and what is never given up. */
const PAR_SHARE = { wanted: 0.9, least: 0.5 };

/** Par in seconds for a medium maze, by the number of keys. Other sizes scale with their side. */
const PAR_SECONDS = [
  [7, 20],
  [11, 28],
  [15, 36],
  [20, 45],
  [23, 52],
  [28, 58],
  [35, 64],
] as const;

export function parRangeTicks(recipe: Pick<Recipe, 'world' | 'size' | 'keys'>): [min: number, max: number] {
  const { world, size, keys } = recipe;
  const scale = SIDE_TILES[size] / SIDE_TILES.medium;
  const [min, max] = PAR_SECONDS[keys]!;
  return [seconds(min * scale * (world === 'neon' ? 1 : PAR_SHARE.least)), seconds(max * scale)];
}

function plainLevel(recipe: Recipe, random: Random): Level {
  const maze = generateMaze(recipe.style ?? pick(random, STYLES), SIDE_TILES[recipe.size], random);
  return unprovenLevel(placeMarks(maze, recipe, random));
}

/** One entry for each feature to place. With no keys there can be no doors, so gates take their place. */
function kindsFor<World extends FeatureWorld>(
  world: World,
  keys: number,
  scale: number,
): (WorldFeature<World> | 'gate')[] {
  const kinds: readonly WorldFeature<World>[] = WORLD_FEATURES[world];
  return kinds.flatMap((kind) =>
    range(Math.ceil(BLUEPRINTS[world].counts[kind] * scale)).map(() =>
      kind === 'door' && keys === 0 ? 'gate' : kind,
    ),
  );
}

/** Null if it is too short, its features make too little difference, or the signature one found no place. */
function featureLevel(recipe: Recipe, world: FeatureWorld, attempt: number, random: Random): Level | null {
  const blueprint = BLUEPRINTS[world];
  const side = SIDE_TILES[recipe.size];
  const scale = side / SIDE_TILES.medium;
  const outline = pick(random, blueprint.outlines);
  const courts = Math.round(blueprint.courts * scale ** 2);
  const bare = placeMarks(carveMaze({ ...blueprint, outline, courts }, side, random), recipe, random);
  const { size, keys, keysNeeded = keys } = recipe;
  const ease = attempt * EASED_BY;
  const leastPar = parRangeTicks({ world: 'neon', size, keys: keysNeeded })[0] * (PAR_SHARE.wanted - ease);
  // Placing features is the costly part, and most of them only shorten the way.
  if (parFor({ ...bare, doorKeys: NO_KEYS, rules: RULES }, keysNeeded) < leastPar * (1 + BLIND_LOSS / 2))
    return null;
  const kinds = kindsFor(world, keys, scale);
  const { layout, blindTicks } = furnish(bare, kinds, random);
  if (!kindsIn(layout.features).some((kind) => kind === kinds[0])) return null;
  const level = unprovenLevel(layout);
  const isWorthIt = blindTicks / level.parTicks - 1 >= BLIND_LOSS - ease;
  return isWorthIt && parFor(level, keysNeeded) >= leastPar ? level : null;
}

/** A level that BFS has passed and whose par is in range. The same seed and recipe give the same level. */
export function* buildingLevel(seed: string, recipe: Recipe): Steps<Level> {
  const { world } = recipe;
  const random = seedRandom(seed);
  const [min, max] = parRangeTicks(recipe);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const level =
      world === 'neon' ? plainLevel(recipe, random) : featureLevel(recipe, world, attempt, random);
    yield;
    if (!level || level.parTicks < min || level.parTicks > max) continue;
    yield* checkingProof(level, routesOf(level));
    return { ...level, world };
  }
  throw new Error(`No level with par in range after ${MAX_ATTEMPTS} attempts: ${JSON.stringify(recipe)}`);
}
