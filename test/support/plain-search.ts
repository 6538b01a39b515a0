import { RULES, TILE_UNITS } from '../../shared/race/rules.js';

// A second opinion on levels. It is written from the rules in docs/worlds.md, and shares no search or step with the game.

const MOVES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SPEEDS = { mud: RULES.mudUnitsPerTick, boost: RULES.boostUnitsPerTick };
const SHORTCUTS = ['gate', 'door', 'portal'];

/** Every state that can be reached, each with the steps out of it. State 0 is the start. */
export function stateGraph(
  { maze: { rows, cols, tiles }, features, start, keys, exits },
  { blind = false } = {},
) {
  const halfTicks = (tile) => TILE_UNITS / 2 / (SPEEDS[features.get(tile)?.kind] ?? RULES.runUnitsPerTick);
  const states = [{ tile: start, held: 0 }];
  const numbers = new Map([[start * 64, 0]]);
  for (const state of states) {
    const { tile, held } = state;
    state.isEnd = exits.includes(tile) && held === 2 ** keys.length - 1;
    state.steps = [];
    for (const [way, [down, across]] of state.isEnd ? [] : MOVES.entries()) {
      const [row, col] = [Math.floor(tile / cols) + down, (tile % cols) + across];
      const onto = row * cols + col;
      if (row < 0 || col < 0 || row >= rows || col >= cols || tiles[onto] === 1) continue;
      const [here, there] = [features.get(tile), features.get(onto)];
      if (blind && SHORTCUTS.includes(there?.kind)) continue;
      if (here?.way === (way + 2) % 4 || there?.way === (way + 2) % 4) continue;
      if (there?.kind === 'door' && !(held & (2 ** keys.indexOf(there.key)))) continue;
      const next = {
        tile: there?.to ?? onto,
        held: keys.includes(onto) ? held | (2 ** keys.indexOf(onto)) : held,
      };
      const id = next.tile * 64 + next.held;
      if (!numbers.has(id)) numbers.set(id, states.push(next) - 1);
      state.steps.push({ to: numbers.get(id), onto, ticks: halfTicks(tile) + halfTicks(onto) });
    }
  }
  return states;
}

/** The least cost from the sources to each state, by relaxing until nothing changes. */
function leastCosts(stepsOut, sources, costOf) {
  const costs = stepsOut.map(() => Infinity);
  for (const source of sources) costs[source] = 0;
  const waiting = new Set(sources);
  for (const from of waiting) {
    waiting.delete(from);
    for (const step of stepsOut[from]) {
      if (costs[from] + costOf(step) >= costs[step.to]) continue;
      costs[step.to] = costs[from] + costOf(step);
      waiting.add(step.to);
    }
  }
  return costs;
}

function costsToEnd(states, costOf) {
  const stepsIn = states.map(() => []);
  states.forEach(({ steps }, from) =>
    steps.forEach(({ to, ticks }) => stepsIn[to].push({ to: from, ticks })),
  );
  return leastCosts(
    stepsIn,
    [...states.keys()].filter((state) => states[state].isEnd),
    costOf,
  );
}

const ticksOf = ({ ticks }) => ticks;

/** The states that cannot finish, the quickest time, and by tile the quickest time of a route that steps onto it. */
export function examine(level) {
  const states = stateGraph(level);
  const toEnd = costsToEnd(states, ticksOf);
  const fromStart = leastCosts(
    states.map(({ steps }) => steps),
    [0],
    ticksOf,
  );
  const ticksVia = new Map();
  states.forEach(({ steps }, from) => {
    for (const { to, onto, ticks } of steps) {
      // Coming straight back is no use of a feature.
      const onward = states[to].steps.filter(
        (step) => step.onto !== states[from].tile && states[step.to].tile !== onto,
      );
      const rest = Math.min(...onward.map((step) => step.ticks + toEnd[step.to]));
      ticksVia.set(onto, Math.min(ticksVia.get(onto) ?? Infinity, fromStart[from] + ticks + rest));
    }
  });
  return { traps: states.filter((_, state) => toEnd[state] === Infinity), parTicks: toEnd[0], ticksVia };
}

/** The time of the route with the fewest steps that uses no gate, door or portal. Of several, it takes the quickest. */
export function blindTicks(level) {
  const STEP = 1e6;
  return costsToEnd(stateGraph(level, { blind: true }), ({ ticks }) => STEP + ticks)[0] % STEP;
}
