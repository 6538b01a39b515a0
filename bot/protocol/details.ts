import { range } from '../../shared/base/lists.js';
import { EVERY_KEY, type Feature, FEATURES, stepFrom } from '../../shared/maze/features.js';
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Grid,
  NO_TILE,
  opposite,
  pointOf,
  type Tile,
  tileRows,
  UNKNOWN,
} from '../../shared/maze/grid.js';
import { keysMissing } from '../../shared/maze/keys.js';
import { isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { attackState } from '../../shared/mechanics/powers/attacks.js';
import { heldPower } from '../../shared/mechanics/powers/meter.js';
import { racersOn, sideOf } from '../../shared/mechanics/sides.js';
import { claimantOf, isCaged } from '../../shared/mechanics/teams/teams.js';
import { isStride, type Stride } from '../../shared/race/commands.js';
import { TICK_MS, WARNING_TICKS } from '../../shared/race/rules.js';
import { isRunning, nearestTile, racerAt } from '../../shared/race/state.js';
import { keysToTake } from './goal.js';
import { isInSight, type Knowledge } from './sight.js';

// The lines that a plain program skips. Programs depend on them, so a word keeps its form, and news gets a new word.

export const position = (grid: Grid, tile: Tile): string => pointOf(grid, tile).join(' ');

function goalLines(known: Knowledge): string[] {
  const { maze, exits } = known.level;
  return [
    `need ${keysMissing(known.ring)}`,
    ...keysToTake(known).map((tile) => `key ${position(maze, tile)}`),
    ...exits.map((tile) => `exit ${position(maze, tile)}`),
  ];
}

function ownLines({ state, racer }: Knowledge): string[] {
  const self = racerAt(state, racer);
  const msUntil = (tick: number): number => Math.round(Math.max(0, tick - state.tick - 1) * TICK_MS);
  const power = heldPower(self);
  return [
    `time ${Math.round(state.tick * TICK_MS)}`,
    `dash ${msUntil(self.dashReadyAt)}`,
    `stunned ${msUntil(self.stunnedUntil)}`,
    `safe ${msUntil(self.protectedUntil)}`,
    ...(power ? [`power ${power}`] : []),
    ...attackState.of(self).underWay.map((attack) => `${attack.power} ${msUntil(attack.tick)}`),
    ...(isHunter(self) ? ['hunting'] : []),
  ];
}

function featureLine(maze: Grid, tile: Tile, feature: Feature): string {
  const rules = FEATURES[feature.kind];
  const other = rules.landing?.(feature) ?? rules.keyOf?.(feature);
  const arrows = DIRECTIONS.filter((way) => rules.forbids?.(feature, opposite(way)));
  return [
    feature.kind,
    position(maze, tile),
    ...(other === undefined ? [] : [position(maze, other)]),
    ...arrows.map((way) => DIRECTION_NAMES[way]),
  ].join(' ');
}

function groundLines(known: Knowledge): string[] {
  const { level, state, racer } = known;
  const barriers = state.barriers.filter(({ owner, tile }) => owner !== racer && isInSight(known, tile));
  return [
    ...Array.from(level.features, ([tile, feature]) => featureLine(level.maze, tile, feature)),
    ...barriers.map(({ tile }) => `barrier ${position(level.maze, tile)}`),
  ];
}

/** Where each chaser is, and the tiles under its warning. Strides are known further ahead than a screen shows them. */
function chaserLines(known: Knowledge): string[] {
  const { level, state, pending } = known;
  const now = state.tick + 1;
  const strides = [...state.chasers, ...pending].filter((each): each is Stride => !!each && isStride(each));
  return range(state.chasers.length).flatMap((chaser) => {
    const shown = strides.filter(
      (each) => each.chaser === chaser && each.tick <= now + WARNING_TICKS && now < each.tick + each.ticks,
    );
    const [present] = shown;
    if (!present || present.tick > now || !isInSight(known, present.tile)) return [];
    const ahead = shown.map(({ tile, direction }) =>
      direction === null ? NO_TILE : stepFrom(level, tile, direction, EVERY_KEY),
    );
    const warned = [...new Set(ahead)].filter((tile) => tile !== NO_TILE && isInSight(known, tile));
    return [
      `chaser ${position(level.maze, present.tile)}`,
      ...warned.map((tile) => `warning ${position(level.maze, tile)}`),
    ];
  });
}

function racerLines(known: Knowledge): string[] {
  const { level, state, racer } = known;
  const self = racerAt(state, racer);
  const side = racersOn(state, sideOf(self));
  const others = state.racers.flatMap((other, index) => {
    if (!other || index === racer || !isRunning(other)) return [];
    const tile = nearestTile(level.maze, other);
    if (!isInSight(known, tile)) return [];
    // A runner who is caught for good changes sides.
    const isMate =
      isHunter(self) || isHunter(other) ? isHunter(self) === isHunter(other) : side.includes(index);
    const at = position(level.maze, tile);
    return [
      `${isMate ? 'teammate' : 'rival'} ${at} ${keysMissing(other)}`,
      ...(isMate && isCaged(level, other, state.tick) ? [`caged ${at}`] : []),
    ];
  });
  const claimed = level.keys.filter(
    (_, key) => claimantOf(state, sideOf(self), key, () => false) !== undefined,
  );
  return [...others, ...claimed.map((tile) => `claimed ${position(level.maze, tile)}`)];
}

/** One line for each stretch of a row that has not been in sight. */
function fogLines({ level: { maze } }: Knowledge): string[] {
  return tileRows(maze).flatMap((values, row) =>
    Array.from(
      values.join('').matchAll(new RegExp(`${UNKNOWN}+`, 'g')),
      ({ 0: stretch, index }) => `unseen ${row} ${index} ${index + stretch.length - 1}`,
    ),
  );
}

export function detailLines(known: Knowledge): string[] {
  return [goalLines, ownLines, chaserLines, racerLines, groundLines, fogLines].flatMap((lines) =>
    lines(known),
  );
}
