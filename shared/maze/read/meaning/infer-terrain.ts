import { sum } from '../../../base/lists.js';
import { encloserOf, floorPieces, type Spread, wholeness } from '../census.js';
import { isLine, leaningOf, solidityOf } from '../conventions.js';
import { eitherIs, type Meanings } from '../legend.js';
import type { SymbolGrid } from '../symbols.js';
import { oddSymbol } from './infer-marks.js';

/** Two symbols that differ this much in solidity, as `#` and `-` do, mean what they look like. */
const PLAIN_CONTRAST = 4;
/** A smaller inside shows too little to overrule a convention. */
const TELLING_TILES = 25;
/** A border with more gaps than this may be the edge of an open field. */
const MOST_GAPS = 2;
/** Corridors take at least this share of the inside of a maze, and nearly all of them are in one piece. */
const CORRIDORS = { share: 0.4, wholeness: 0.9 };

/** The pieces that the floor would be in, if this symbol were the wall. */
function piecesBetween(grid: SymbolGrid, { symbol }: Spread, inset: number): number[] {
  const place = grid.symbols.indexOf(symbol);
  return floorPieces({ ...grid, tiles: grid.cells.map((cell) => Number(cell === place)) }, inset);
}

/** Corridors are connected, while walls fall apart once the border is taken away. */
function looksLikeCorridors(grid: SymbolGrid, inner: Spread, outer: Spread): boolean {
  const [corridors, walls] = [piecesBetween(grid, outer, 1), piecesBetween(grid, inner, 1)];
  return (
    sum(corridors) >= CORRIDORS.share * (grid.rows - 2) * (grid.cols - 2) &&
    wholeness(corridors) >= CORRIDORS.wholeness &&
    wholeness(corridors) > wholeness(walls)
  );
}

/** Of a maze's only two terrain symbols, the wall. `isSure` is false where a weak convention alone chose it. */
function chooseWall(grid: SymbolGrid, pair: readonly Spread[]): { wall: Spread; isSure: boolean } | null {
  const [light, solid] = pair.toSorted((a, b) => solidityOf(a.symbol) - solidityOf(b.symbol));
  if (!light || !solid) return null;
  const contrast = solidityOf(solid.symbol) - solidityOf(light.symbol);
  const isPlain =
    contrast >= PLAIN_CONTRAST || (solidityOf(light.symbol) < -1 && solidityOf(solid.symbol) > 0);
  const outer = encloserOf(pair);
  if (isPlain) return { wall: solid, isSure: true };
  if (outer === solid && contrast > 0) return { wall: solid, isSure: light.onBorder <= MOST_GAPS };
  if (!outer) return contrast > 0 ? { wall: solid, isSure: false } : null;
  if (contrast === 0)
    return looksLikeCorridors(grid, outer, outer === solid ? light : solid)
      ? null
      : { wall: outer, isSure: true };

  // The border says one thing and convention the other. It is a field with obstacles, unless they look like corridors.
  const isTelling = (grid.rows - 2) * (grid.cols - 2) >= TELLING_TILES;
  if (!isTelling || !looksLikeCorridors(grid, solid, light)) return { wall: solid, isSure: true };
  if (grid.symbols.toSorted().join() !== '0,1') return { wall: light, isSure: true };
  // A grid of nothing but 0 and 1 is never read with 0 as wall unless the user says so.
  const hasOpenCorners = [0, -1].every((tile) => grid.cells.at(tile) === grid.symbols.indexOf('0'));
  return hasOpenCorners && solid.onBorder > 0 ? { wall: solid, isSure: false } : null;
}

/**
 * Makes every symbol that still has no meaning wall or open.
 * Returns another reading that is nearly as plausible, if there is one, for the caller to try.
 */
export function inferTerrain(
  grid: SymbolGrid,
  census: readonly Spread[],
  meanings: Meanings,
): Meanings | null {
  const free = census.filter(({ symbol }) => !meanings.has(symbol));
  const [[first, second], rarest] = [free, free.at(-1)];
  if (!first || !rarest) return null;
  // Wall or floor is still lacking if only a rare symbol has that meaning so far.
  const inside = ({ count, onBorder }: Spread): number => count - onBorder;
  const lacking = (['wall', 'open'] as const).filter((meaning) =>
    census.every((each) => meanings.get(each.symbol) !== meaning || inside(each) * 4 < inside(rarest)),
  );
  // But if there are walls, however few, and no floor, the one symbol left must be the floor.
  const given = new Set(meanings.values());
  const isFloor = given.has('wall') && !given.has('open');
  if (!second && (lacking.length === 1 || isFloor)) {
    meanings.set(first.symbol, lacking.includes('open') ? 'open' : 'wall');
    return null;
  }
  if (second && free.length === 2 && lacking.length === 2) {
    const choice = chooseWall(grid, free);
    if (!choice) throw eitherIs('wall', meanings, first.symbol, second.symbol);
    const [wall, floor] = [choice.wall.symbol, (choice.wall === first ? second : first).symbol];
    meanings.set(wall, 'wall').set(floor, 'open');
    return choice.isSure ? null : new Map(meanings).set(wall, 'open').set(floor, 'wall');
  }

  const walls = free.filter(({ symbol }) => !isLine(symbol) && leaningOf(symbol) === 'wall');
  const isDrawn = grid.symbols.includes('|') && walls.length === 0;
  for (const { symbol } of free) {
    const leaning = isDrawn && isLine(symbol) ? 'wall' : leaningOf(symbol);
    if (leaning) meanings.set(symbol, leaning);
  }
  const unknown = free.find(({ symbol }) => !meanings.has(symbol));
  if (unknown) throw oddSymbol(grid, unknown, meanings, []);
  // A second kind of wall may be a trail that someone drew along the way through.
  const trail = free.findLast(({ symbol }) => meanings.get(symbol) === 'wall');
  return trail && walls.length > 0 && trail !== walls[0] ? new Map(meanings).set(trail.symbol, 'open') : null;
}
