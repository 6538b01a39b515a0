import assert from 'node:assert/strict';
import { range } from '../../shared/base/lists.js';
import { FEATURE_KINDS } from '../../shared/maze/features.js';
import { DIRECTIONS, neighbour } from '../../shared/maze/grid.js';
import { MAX_KEYS } from '../../shared/maze/keys.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { PRESETS, SIZES } from '../../shared/modes/settings.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { bestRoute } from '../../shared/routes/plan.js';
import { buildLevel } from '../support/levels.js';
import { blindTicks, examine } from '../support/plain-search.js';
import { benchFlags, mean, median, percentile, report, round } from './report.js';

const flags = benchFlags({ levels: 6000, seed: 0 }, { levels: 120 });
const NEAR_PAR = 1.15;

const PARTY_KEYS = { keys: MAX_KEYS, keysNeeded: PRESETS['Party cup'].keys };
const RECIPES = [...range(MAX_KEYS + 1).map((keys) => ({ keys })), PARTY_KEYS].flatMap((keys) =>
  SIZES.flatMap((size) => WORLD_NAMES.map((world) => ({ world, size, ...keys, lairs: 3 }))),
);
const recipeOf = (index) => RECIPES[index % RECIPES.length];
const build = (index) => buildLevel(`level ${flags.seed + index}`, recipeOf(index));

/** Each feature as a player would count it: a patch of mud, a lane, a gate, a door or a pair of portals. */
function piecesOf({ maze, features }) {
  const left = new Set(features.keys());
  return Array.from(left.values(), (first) => {
    const { kind } = features.get(first);
    const tiles = new Set([first]);
    for (const tile of tiles) {
      left.delete(tile);
      const joined =
        kind === 'portal' ? [features.get(tile).to] : DIRECTIONS.map((way) => neighbour(maze, tile, way));
      for (const other of joined) if (features.get(other)?.kind === kind) tiles.add(other);
    }
    return { kind, tiles: [...tiles] };
  });
}

function measure(index) {
  const level = build(index);
  const { traps, parTicks, ticksVia } = examine(level);
  assert.equal(level.parTicks, parTicks, `the par of level ${index}`);
  const route = new Set(bestRoute(level));
  const pieces = piecesOf(level).map(({ kind, tiles }) => {
    // A floor is taken by running over most of it, and a portal from either end.
    const times = tiles.map((tile) => ticksVia.get(tile) ?? Infinity);
    return {
      kind,
      isUsed: tiles.filter((tile) => route.has(tile)).length * 2 > tiles.length,
      isNear: (kind === 'portal' ? Math.min(...times) : median(times)) <= NEAR_PAR * parTicks,
    };
  });
  return {
    ...recipeOf(index),
    isTrap: traps.length > 0,
    parTicks,
    loss: blindTicks(level) / parTicks - 1,
    pieces,
  };
}

/** Timed apart from the checks, whose garbage would be counted. The process's CPU time includes its compiler and collector. */
function buildMs(index) {
  const before = process.cpuUsage();
  build(index);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const timed = range(flags.levels).map((index) => ({ ...recipeOf(index), ms: buildMs(index) }));
const levels = range(flags.levels).map(measure);

const shareOf = (items, test) => round(mean(items.map((item) => Number(test(item)))), 3);
const lossOf = (some) => round(median(some.map(({ loss }) => loss)), 3);
const msOf = (test, share) =>
  round(
    percentile(
      timed.filter(test).map(({ ms }) => ms),
      share,
    ),
    1,
  );
const byKind = (figure) =>
  Object.fromEntries(
    FEATURE_KINDS.map((kind) => [
      kind,
      figure(levels.flatMap(({ pieces }) => pieces.filter((each) => each.kind === kind))),
    ]),
  );

const figures = {
  levels: levels.length,
  traps: levels.filter(({ isTrap }) => isTrap).length,
  featureBlindLoss: lossOf(levels.filter(({ world }) => world !== 'neon')),
  buildMsP99: msOf(({ size }) => size === 'medium', 0.99),
  partyBuildMsP99: msOf(({ size, keysNeeded }) => size === 'medium' && keysNeeded, 0.99),
  largeBuildMsP99: msOf(({ size }) => size === 'large', 0.99),
};
const kinds = {
  placed: byKind((pieces) => pieces.length),
  onBestRoute: byKind((pieces) => shareOf(pieces, ({ isUsed }) => isUsed)),
  unusedNearPar: byKind((pieces) =>
    shareOf(
      pieces.filter(({ isUsed }) => !isUsed),
      ({ isNear }) => isNear,
    ),
  ),
};
const worlds = Object.fromEntries(
  WORLD_NAMES.map((name) => {
    const own = levels.filter(({ world }) => world === name);
    const usual = own.filter(({ size, keys }) => size === 'medium' && keys === 3);
    const isMedium = ({ world, size }) => world === name && size === 'medium';
    return [
      name,
      {
        featureBlindLoss: lossOf(own),
        defaultParSeconds: round(median(usual.map(({ parTicks }) => parTicks)) / TICKS_PER_SECOND, 1),
        defaultPieces: median(usual.map(({ pieces }) => pieces.length)),
        buildMsMedian: msOf(isMedium, 0.5),
        buildMsP99: msOf(isMedium, 0.99),
      },
    ];
  }),
);
report(flags, { ...figures, ...kinds, worlds }, figures, kinds, worlds);
