import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { RULES } from '../../shared/race/rules.js';

// A second opinion on levels. It is written from the rules in docs/worlds.md, and shares no search or step with the game.

const MOVES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SPEEDS = { mud: RULES.mudUnitsPerTick, boost: RULES.boostUnitsPerTick };
const SHORTCUTS = ['gate', 'door', 'portal'];

/** A state is a tile times this, plus one bit for each key held. */
const KEY_SETS = 64;

/** By tile, the steps that lead out of it. A blind racer takes no shortcut. */
function stepsByTile({ maze: { rows, cols, tiles }, features, keys }, isBlind) {
  const halfTicks = (tile) => TILE_UNITS / 2 / (SPEEDS[features.get(tile)?.kind] ?? RULES.runUnitsPerTick);
  const bitOf = (tile) => (keys.includes(tile) ? 1 << keys.indexOf(tile) : 0);
  return Array.from(tiles, (_, from) =>
    MOVES.flatMap(([down, across], way) => {
      const [row, col] = [Math.floor(from / cols) + down, (from % cols) + across];
      const onto = row * cols + col;
      const [here, there] = [features.get(from), features.get(onto)];
      if (row < 0 || col < 0 || row >= rows || col >= cols || tiles[onto] === 1 || tiles[from] === 1)
        return [];
      if ([here?.way, there?.way].includes((way + 2) % 4) || (isBlind && SHORTCUTS.includes(there?.kind)))
        return [];
      const ticks = halfTicks(from) + halfTicks(onto);
      return { onto, to: there?.to ?? onto, needs: bitOf(there?.key), gives: bitOf(onto), ticks };
    }),
  );
}

/** The least cost from the sources to each state, by relaxing until nothing changes. */
function leastCosts(stateCount, sources, forEachStep) {
  const costs = new Float64Array(stateCount).fill(Infinity);
  for (const source of sources) costs[source] = 0;
  const waiting = [...sources];
  const isWaiting = new Uint8Array(stateCount);
  for (const from of waiting) {
    isWaiting[from] = 0;
    forEachStep(from, (to, cost) => {
      if (costs[from] + cost >= costs[to]) return;
      costs[to] = costs[from] + cost;
      if (!isWaiting[to]) waiting.push(to);
      isWaiting[to] = 1;
    });
  }
  return costs;
}

function searchFromStart(level, isBlind, extraCost) {
  const steps = stepsByTile(level, isBlind);
  const ends = level.exits.map((exit) => exit * KEY_SETS + 2 ** level.keys.length - 1);
  const forEachStep = (state, visit) => {
    const held = state % KEY_SETS;
    for (const step of ends.includes(state) ? [] : steps[(state - held) / KEY_SETS])
      if ((step.needs & held) === step.needs)
        visit(step.to * KEY_SETS + (held | step.gives), step.ticks + extraCost, step);
  };
  const costs = leastCosts(steps.length * KEY_SETS, [level.start * KEY_SETS], forEachStep);
  return { costs, ends, forEachStep, best: Math.min(...ends.map((end) => costs[end])) };
}

/** The states that cannot finish, the quickest time, and by each feature's tile the quickest time of a route over it. */
export function examine(level) {
  const { costs, ends, forEachStep, best } = searchFromStart(level, false, 0);
  const reached = [];
  costs.forEach((cost, state) => cost < Infinity && reached.push(state));
  // Each state's steps in, as a linked list in one array: where from, how long, and the place of the next.
  const [firstIn, stepsIn] = [new Int32Array(costs.length).fill(-1), []];
  for (const from of reached)
    forEachStep(from, (to, ticks) => (firstIn[to] = stepsIn.push(from, ticks, firstIn[to]) - 3));
  const toEnd = leastCosts(costs.length, ends, (to, visit) => {
    for (let at = firstIn[to]; at >= 0; at = stepsIn[at + 2]) visit(stepsIn[at], stepsIn[at + 1]);
  });

  const ticksVia = new Map();
  for (const from of reached) {
    forEachStep(from, (to, ticks, { onto }) => {
      if (!level.features.has(onto)) return;
      forEachStep(to, (after, more, next) => {
        // Coming straight back is no use of a feature.
        if (next.onto === Math.floor(from / KEY_SETS)) return;
        ticksVia.set(
          onto,
          Math.min(ticksVia.get(onto) ?? Infinity, costs[from] + ticks + more + toEnd[after]),
        );
      });
    });
  }
  const traps = reached
    .filter((state) => toEnd[state] === Infinity)
    .map((state) => ({ tile: Math.floor(state / KEY_SETS), held: state % KEY_SETS }));
  return { traps, parTicks: best, ticksVia };
}

/** The time of the route with the fewest steps that uses no gate, door or portal. Of several, it takes the quickest. */
export function blindTicks(level) {
  const STEP = 1e6;
  return searchFromStart(level, true, STEP).best % STEP;
}
