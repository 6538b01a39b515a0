import { sum } from '../../lists.js';
import type { Fault } from '../fault.js';
import { encloserOf, floorPieces, type Spread, wholeness } from './census.js';
import { endnessOf, isLine, leaningOf, solidityOf } from './conventions.js';
import { Doubt, type Meanings } from './legend.js';
import { nameTile, quote, type SymbolGrid } from './symbols.js';

/** Two symbols that differ this much in solidity, as `#` and `-` do, mean what they look like. */
const PLAIN_CONTRAST = 4;
/** A smaller inside shows too little to overrule a convention. */
const TELLING_TILES = 25;
/** A border with more gaps than this may be the edge of an open field. */
const MOST_GAPS = 2;
/** A symbol with a smaller share of the tiles is not what the walls are made of. */
const LEAST_WALL_SHARE = 0.15;
/** Corridors take at least this share of the inside of a maze, and nearly all of them are in one piece. */
const CORRIDORS = { share: 0.4, wholeness: 0.9 };

export function eitherIsWall(meanings: Meanings, first: string, second: string): Doubt {
  const guess = new Map([...meanings].filter(([symbol]) => symbol !== first && symbol !== second));
  const values = { first: quote(first), second: quote(second) };
  return new Doubt(guess, 'either-is-wall', values, { wall: [first, second] });
}

/** Several different numbers, beside the walls and the ends, are what a step costs or earns. */
export function inferCosts(census: readonly Spread[], meanings: Meanings): Fault[] {
  const numbers = census.filter(({ symbol }) => /^-?\d+$/.test(symbol) && !meanings.has(symbol));
  const [wall] = census.filter(({ symbol }) => leaningOf(symbol) === 'wall' && symbol !== '1');
  const hasWall = wall && wall.count >= sum(census.map(({ count }) => count)) * LEAST_WALL_SHARE;
  const hasEnds = census.filter(({ symbol, count }) => count === 1 && endnessOf(symbol) !== 0).length === 2;
  if (!hasWall && !hasEnds) return [];
  // Where numbers are the walls too, the two commonest are still to be told apart.
  const floor = hasWall ? numbers : numbers.filter((each) => census.indexOf(each) > 1);
  const costs = floor.filter(({ symbol }) => !leaningOf(symbol));
  // One number may be the floor, and two more that each occur once may be the ends.
  const repeated = costs.filter(({ count }) => count > 1).length;
  if (repeated < 2 && costs.length - repeated <= 2) return [];
  for (const { symbol } of floor) meanings.set(symbol, 'open');
  return [{ code: 'read-as-costs' }];
}

/** The pieces that the floor would be in, if this symbol were the wall. */
function piecesBetween(grid: SymbolGrid, { symbol }: Spread, inset: number): number[] {
  const place = grid.symbols.indexOf(symbol);
  return floorPieces({ ...grid, tiles: grid.cells.map((cell) => Number(cell === place)) }, inset);
}

/** Corridors are all of a piece, while walls fall apart once the border is taken away. */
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
  const inside = (grid.rows - 2) * (grid.cols - 2);
  const areCorridors = looksLikeCorridors(grid, solid, light);
  if (areCorridors && inside >= TELLING_TILES) return { wall: light, isSure: true };
  if (solid.onBorder !== 2) return { wall: solid, isSure: true };
  // A way with diagonal steps is in pieces too, but it cuts the grid in two between its gaps.
  const isWay =
    solid.count >= CORRIDORS.share * inside && wholeness(piecesBetween(grid, solid, 0)) < CORRIDORS.wholeness;
  return areCorridors || isWay ? null : { wall: solid, isSure: true };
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
  const unsettled = census.filter(({ symbol }) => !meanings.has(symbol));
  // A symbol that is only a frame is wall, and leaves the question of the others open.
  const outer = unsettled.length > 2 ? encloserOf(census) : undefined;
  const frame = unsettled.find(
    (each) => each === outer && each.count === each.onBorder && !leaningOf(each.symbol),
  );
  const free = unsettled.filter((each) => each !== frame);
  const [first, second] = free;
  if (!first) return null;
  // A rare symbol that was taken for wall or floor does not stand for all of it.
  const inside = ({ count, onBorder }: Spread): number => count - onBorder;
  const lacking = (['wall', 'open'] as const).filter((meaning) =>
    census.every((each) => meanings.get(each.symbol) !== meaning || inside(each) * 4 < inside(free.at(-1)!)),
  );
  if (frame) meanings.set(frame.symbol, 'wall');
  // But where nothing else could be the floor, a few walls are all that there are.
  const given = new Set(meanings.values());
  const isFloor = given.has('wall') && !given.has('open') && solidityOf(first.symbol) < 2;
  if (!second && (lacking.length === 1 || isFloor)) {
    meanings.set(first.symbol, lacking.at(-1)!);
    return null;
  }
  // Scores on the floor do not tell whether 0 or 1 is the rest of it.
  const areBits = free.every(({ symbol }) => symbol === '0' || symbol === '1') && second === census[1];
  if (second && free.length === 2 && (lacking.length === 2 || (areBits && lacking[0] === 'wall'))) {
    const choice = chooseWall(grid, free);
    if (!choice) throw eitherIsWall(meanings, first.symbol, second.symbol);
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
  if (unknown) {
    const { symbol, firstTile } = unknown;
    const values = { symbol: quote(symbol), cell: nameTile(grid, firstTile) };
    throw new Doubt(meanings, 'odd-symbol', values, { wall: [symbol], open: [symbol] });
  }
  // A second kind of wall may be a trail that someone drew along the way through.
  const trail = free.findLast(({ symbol }) => meanings.get(symbol) === 'wall');
  return trail && walls.length > 0 && trail !== walls[0] ? new Map(meanings).set(trail.symbol, 'open') : null;
}
