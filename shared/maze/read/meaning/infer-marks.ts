import type { Fault } from '../../fault.js';
import type { Spread } from '../census.js';
import { endnessOf, isLine, isOwnArt, isTile, leaningOf, usualMark } from '../conventions.js';
import { Doubt, eitherIs, legendOf, type Meanings } from '../legend.js';
import { nameTile, quote, type SymbolGrid } from '../symbols.js';

/** A symbol that occurs no more often than this may be a mark, or a slip. */
const FEW = 4;
/** A letter such as G or B is terrain, and no mark, if it has this share of the tiles and outnumbers a race's keys. */
const FILLING = { share: 0.2, count: 7 };

const ENDS = ['start', 'exit'] as const;
type End = (typeof ENDS)[number];

const isNumber = ({ symbol }: Spread): boolean => /^\d+$/.test(symbol);
const isLone = ({ symbol, count }: Spread): boolean => count === 1 && isTile(symbol);

/** Negative if `a` is the likelier start, and 0 if nothing tells. */
function compareEnds(a: Spread, b: Spread): number {
  const [first, second] = [endnessOf(a.symbol), endnessOf(b.symbol)];
  // The start comes first in a count or the alphabet, as in 8 and 9, x and y, or 2 and 9. 3 and 5 tell nothing.
  const [x, y] = [parseInt(a.symbol, 36), parseInt(b.symbol, 36)];
  const isInOrder = Math.abs(x - y) === 1 || (isNumber(a) && isNumber(b) && Math.min(x, y) === 2);
  return isInOrder && first * second === 0 ? x - y : first - second;
}

/** Two symbols that each occur once, as the start and the exit, if something tells which is which. */
function pairOf(candidates: readonly Spread[]): [Spread, End][] {
  const [first, second, third] = candidates.filter(isLone).toSorted(compareEnds);
  if (!first || !second || third || compareEnds(first, second) === 0) return [];
  return [
    [first, 'start'],
    [second, 'exit'],
  ];
}

/** Which of the rare symbols are the ends that are still missing. */
function findEnds(rare: readonly Spread[], missing: readonly End[]): [Spread, End][] {
  const found = missing.flatMap((end): [Spread, End][] => {
    const [fitting, another] = rare.filter((each) =>
      end === 'start'
        ? isLone(each) && endnessOf(each.symbol) < 0
        : (isLone(each) || (!leaningOf(each.symbol) && each.count <= FEW)) && endnessOf(each.symbol) > 0,
    );
    return fitting && !another ? [[fitting, end]] : [];
  });
  if (found.length === missing.length) return found;
  // A dot or a star with no other end to go with it is more likely a slip.
  if (missing.length === 2) return found.filter(([{ symbol }]) => symbol.length > 1 || !leaningOf(symbol));
  const [[lone, another], [end]] = [rare.filter(isLone), missing];
  if (!lone || another || !end) return [];
  // A lone I or P suggests that the S is the exit, as in "inicio" and "salida", so it is not taken for one.
  const isStartToo = end === 'exit' && /\p{L}/u.test(lone.symbol) && endnessOf(lone.symbol) < 0;
  return isStartToo ? [] : [[lone, end]];
}

/** Parts the usual marks from the terrain, and from the symbols that are too rare to be terrain. */
function sortOut(
  grid: SymbolGrid,
  census: readonly Spread[],
  meanings: Meanings,
): Record<'marks' | 'rare', Spread[]> {
  const isOwn = grid.symbols.every(isOwnArt);
  const fills = ({ count }: Spread): boolean =>
    !isOwn && count >= FILLING.count && count >= FILLING.share * grid.cells.length;
  const free = census.filter(({ symbol }) => !meanings.has(symbol));
  const marks = free.filter((each) => usualMark(each.symbol) && !fills(each));
  const terrain = census.filter((each) => {
    const meaning = meanings.get(each.symbol) ?? (marks.includes(each) ? undefined : leaningOf(each.symbol));
    return (
      meaning === 'wall' || meaning === 'open' || (!meaning && !marks.includes(each) && each.count > FEW)
    );
  });
  // The two commonest are the wall and the floor, however few of them a small maze has.
  const isRare = (each: Spread): boolean =>
    each.count <= FEW && (!terrain.includes(each) || (terrain[1]?.count ?? 0) > each.count);
  return { marks, rare: free.filter((each) => !marks.includes(each) && isRare(each)) };
}

function placeOf(grid: SymbolGrid, { symbol, firstTile }: Spread): Fault['values'] {
  return { symbol: quote(symbol), cell: nameTile(grid, firstTile) };
}

/** A symbol that could be wall, open, or one of these ends. */
export function oddSymbol(grid: SymbolGrid, odd: Spread, meanings: Meanings, ends: readonly End[]): Doubt {
  const choices = Object.fromEntries([...ends, 'wall', 'open'].map((meaning) => [meaning, [odd.symbol]]));
  return new Doubt(
    meanings,
    ends.length > 0 ? 'odd-symbol-or-end' : 'odd-symbol',
    placeOf(grid, odd),
    choices,
  );
}

/** Gives a meaning to the marks, and to every other rare symbol. Returns notes on its guesses. */
export function inferMarks(grid: SymbolGrid, census: readonly Spread[], meanings: Meanings): Fault[] {
  const { marks, rare } = sortOut(grid, census, meanings);
  const notes: Fault[] = [];
  const guess = (each: Spread, meaning: End | 'wall' | 'open'): void => {
    meanings.set(each.symbol, meaning);
    if (meaning !== usualMark(each.symbol))
      notes.push({ code: `read-as-${meaning}`, values: placeOf(grid, each) });
  };
  const isFree = ({ symbol }: Spread): boolean => !meanings.has(symbol);
  const missing = (): End[] => ENDS.filter((end) => ![...meanings.values()].includes(end));

  const given = new Set(meanings.values());
  const ends = marks.filter(({ symbol }) => endnessOf(symbol) !== 0);
  // B with another letter may be "begin". E with G is no such pair, since either may be the exit.
  const arePaired = ends.length < 2 || ends.some(({ symbol }) => /^b$/i.test(symbol));
  const areLoneExits = ends.every((each) => isLone(each) && usualMark(each.symbol) === 'exit');
  if (missing().length === 2 && arePaired && areLoneExits)
    for (const [each, end] of pairOf([...ends, ...rare])) guess(each, end);
  for (const { symbol } of marks.filter(isFree)) {
    const meaning = usualMark(symbol);
    if (meaning && !given.has(meaning)) meanings.set(symbol, meaning);
  }
  // A mark whose meaning the user gave to another symbol is treated as any other rare symbol.
  const left = [...marks, ...rare];
  for (const [each, end] of findEnds(left.filter(isFree), missing())) guess(each, end);

  const isDrawn = grid.symbols.includes('|');
  for (const each of left.filter(isFree)) {
    const { symbol } = each;
    const leaning = marks.includes(each) ? 'open' : leaningOf(symbol);
    const isCaseSlip = grid.symbols.some(
      (other) => other !== symbol && other.toLowerCase() === symbol.toLowerCase(),
    );
    // An X among other walls may be an end that is missing.
    const isOdd = leaning === 'wall' && !isCaseSlip && !(isDrawn && isLine(symbol));
    const mayBeEnd = isOdd && missing().length > 0;
    if (!leaning || mayBeEnd) throw oddSymbol(grid, each, meanings, missing());
    guess(each, leaning);
  }
  return notes;
}

/** Refuses two different letters for one end, such as E and G. One is probably something else, and nothing tells which. */
export function checkOneKind(end: End, meanings: Meanings): void {
  const [first = '', ...rest] = legendOf(meanings)[end];
  const second = rest.find((symbol) => symbol.toLowerCase() !== first.toLowerCase());
  if (second) throw eitherIs(end, meanings, first, second);
}
