import { range } from '../../../shared/base/lists.js';
import type { Fault } from '../../../shared/maze/fault.js';
import { FEATURE_KINDS, NO_FEATURES } from '../../../shared/maze/features.js';
import { colOf, type Grid, isOpen, OPEN, rowOf, type Tile, tileAt, WALL } from '../../../shared/maze/grid.js';
import { MAX_KEYS } from '../../../shared/maze/keys.js';
import { checkMaze, type Layout } from '../../../shared/maze/maze.js';
import { MAX_EXITS } from '../../../shared/race/level.js';
import { MAX_CHASERS } from '../../../shared/race/rules.js';
import { featuresWithout, withFixture, withFloor } from './feature-edits.js';

export const TOOLS = ['wall', 'erase', 'start', 'exit', 'key', 'lair', ...FEATURE_KINDS] as const;
export type Tool = (typeof TOOLS)[number];

/** These draw along a stroke. The rest place one thing at a time. */
export const BRUSHES: readonly Tool[] = ['wall', 'erase', 'mud', 'boost'];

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

/** The start can only be moved. Another mark goes on or off. */
export function applyTool(layout: Layout, tool: Tool, touched: readonly Tile[]): Layout {
  const tiles = touched.filter((tile) => tile !== layout.start);
  const tile = tiles.at(-1);
  if (tile === undefined) return layout;
  if (tool === 'wall' || tool === 'erase') return repaint(layout, tiles, tool === 'wall' ? WALL : OPEN);
  if (tool === 'mud' || tool === 'boost') {
    // A brush goes round the marks, and fills in no wall.
    const marks = [...layout.exits, ...layout.keys, ...layout.lairs];
    return withFloor(
      layout,
      tool,
      tiles.filter((each) => isOpen(layout.maze, each) && !marks.includes(each)),
    );
  }
  const cleared = repaint(layout, [tile], OPEN);
  if (tool === 'gate' || tool === 'door' || tool === 'portal')
    return withFixture(cleared, tool, tile, layout.features.get(tile));
  if (tool === 'start') return { ...cleared, start: tile };
  const { list } = MARKS[tool];
  return layout[list].includes(tile) ? cleared : { ...cleared, [list]: [...cleared[list], tile] };
}

/** The tiles between two, joined side to side, so that a quick stroke leaves no gaps. */
export function tilesBetween(grid: Grid, from: Tile, to: Tile): Tile[] {
  const [down, across] = [rowOf(grid, to) - rowOf(grid, from), colOf(grid, to) - colOf(grid, from)];
  const steps = Math.abs(down) + Math.abs(across);
  return range(steps + 1).map((step) => {
    const rows = Math.round((Math.abs(down) * step) / (steps || 1));
    return tileAt(
      grid,
      rowOf(grid, from) + rows * Math.sign(down),
      colOf(grid, from) + (step - rows) * Math.sign(across),
    );
  });
}

export function blankLayout(rows: number, cols: number): Layout {
  const maze = checkMaze({ rows, cols, tiles: new Uint8Array(rows * cols) });
  return { maze, start: 0, exits: [rows * cols - 1], keys: [], lairs: [], features: NO_FEATURES };
}
