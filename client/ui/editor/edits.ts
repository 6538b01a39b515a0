import { range } from '../../../shared/base/lists.js';
import type { Fault } from '../../../shared/maze/fault.js';
import {
  type Feature,
  FEATURE_KINDS,
  type FeatureKind,
  isFeatureKind,
  NO_FEATURES,
} from '../../../shared/maze/features.js';
import { type Grid, isOpen, OPEN, pointOf, type Tile, tileAt, WALL } from '../../../shared/maze/grid.js';
import { MAX_KEYS } from '../../../shared/maze/keys.js';
import { checkMaze, type Layout, marksOf } from '../../../shared/maze/maze.js';
import { MAX_EXITS } from '../../../shared/race/level.js';
import { MAX_CHASERS } from '../../../shared/race/rules.js';
import { FEATURE_LOOKS } from '../../features/index.js';
import { featuresWith, featuresWithout } from './feature-edits.js';

export const TOOLS = ['wall', 'erase', 'start', 'exit', 'key', 'lair', ...FEATURE_KINDS] as const;
export type Tool = (typeof TOOLS)[number];

/** These draw along a stroke. The rest place one thing at a time. */
export const BRUSHES: readonly Tool[] = [
  'wall',
  'erase',
  ...FEATURE_KINDS.filter((kind) => 'brush' in FEATURE_LOOKS[kind].tool),
];

const MARKS = {
  exit: { list: 'exits', most: MAX_EXITS },
  key: { list: 'keys', most: MAX_KEYS },
  lair: { list: 'lairs', most: MAX_CHASERS },
} as const;

/** Sets the tiles, and takes any exit, key, lair or feature off them. */
function repaint(layout: Layout, tiles: readonly Tile[], value: number): Layout {
  const maze = checkMaze({ ...layout.maze, tiles: layout.maze.tiles.slice() });
  for (const tile of tiles) maze.tiles[tile] = value;
  const rest = (marks: readonly Tile[]): Tile[] => marks.filter((mark) => !tiles.includes(mark));
  return {
    maze,
    features: featuresWithout(layout.features, tiles),
    start: layout.start,
    exits: rest(layout.exits),
    keys: rest(layout.keys),
    lairs: rest(layout.lairs),
  };
}

/** Why a mark cannot go on this tile, if the maze already has as many as a race allows. */
export function limitHit(layout: Layout, tool: Tool, tile: Tile): Fault | null {
  if (tool !== 'exit' && tool !== 'key' && tool !== 'lair') return null;
  const { list, most } = MARKS[tool];
  const isFull = layout[list].length >= most && !layout[list].includes(tile);
  return isFull ? { code: `many-${list}`, values: { most } } : null;
}

/** A brush draws on all the tiles, goes round the marks and opens no wall. A tap takes the last tile, whatever is on it. */
function withFeature(layout: Layout, kind: FeatureKind, tiles: readonly Tile[], last: Tile): Layout {
  const { tool } = FEATURE_LOOKS[kind];
  if ('brush' in tool) {
    const marks = marksOf(layout);
    const free = tiles.filter((tile) => isOpen(layout.maze, tile) && !marks.includes(tile));
    const laid = free.map((tile): [Tile, Feature] => [tile, tool.brush]);
    return { ...layout, features: featuresWith(featuresWithout(layout.features, free), laid) };
  }
  const [cleared, old] = [repaint(layout, [last], OPEN), layout.features.get(last)];
  const placed = tool.tap(cleared, last, old?.kind === kind ? old : undefined);
  return { ...cleared, features: featuresWith(cleared.features, placed) };
}

/** The start can only be moved. Another mark goes on or off. */
export function applyTool(layout: Layout, tool: Tool, touched: readonly Tile[]): Layout {
  const tiles = touched.filter((tile) => tile !== layout.start);
  const tile = tiles.at(-1);
  if (tile === undefined) return layout;
  if (tool === 'wall' || tool === 'erase') return repaint(layout, tiles, tool === 'wall' ? WALL : OPEN);
  if (isFeatureKind(tool)) return withFeature(layout, tool, tiles, tile);
  const cleared = repaint(layout, [tile], OPEN);
  if (tool === 'start') return { ...cleared, start: tile };
  const { list } = MARKS[tool];
  return layout[list].includes(tile) ? cleared : { ...cleared, [list]: [...cleared[list], tile] };
}

/** The tiles between two, joined side to side, so that a quick stroke leaves no gaps. */
export function tilesBetween(grid: Grid, from: Tile, to: Tile): Tile[] {
  const [[row, col], [lastRow, lastCol]] = [pointOf(grid, from), pointOf(grid, to)];
  const [down, across] = [lastRow - row, lastCol - col];
  const steps = Math.abs(down) + Math.abs(across);
  return range(steps + 1).map((step) => {
    const rows = Math.round((Math.abs(down) * step) / (steps || 1));
    return tileAt(grid, row + rows * Math.sign(down), col + (step - rows) * Math.sign(across));
  });
}

export function blankLayout(rows: number, cols: number): Layout {
  const maze = checkMaze({ rows, cols, tiles: new Uint8Array(rows * cols) });
  return { maze, start: 0, exits: [rows * cols - 1], keys: [], lairs: [], features: NO_FEATURES };
}
