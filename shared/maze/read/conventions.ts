import { charactersOf, type Meaning } from './symbols.js';

// What symbols usually mean. These are leanings, which the grid itself can overrule. Letter case makes no difference.

/** Each entry lists its symbols with a space between them. */
function table<T>(...entries: [symbols: string, value: T][]): (symbol: string) => T | undefined {
  const values = new Map(
    entries.flatMap(([symbols, value]) => symbols.split(/(?<=\S) /).map((each) => [each, value] as const)),
  );
  return (symbol) => values.get(symbol.toLowerCase());
}

/** A piece of a thin wall, where there are upright ones too. */
export const isLine = (symbol: string): boolean => /^[-+|=_\u2500-\u257F]$/.test(symbol);

const solidity = table(
  ['# █ 🧱 wall', 3],
  ['x % @ w 1 ▓ ▒ ■ ▇ ◼ ⬛ true dark', 2],
  ['* + | =', 1],
  ['- _ o 0 ░ □ ◻ ⬜ false light red green blue', -1],
  ['. · open path free empty floor', -2],
  [' ', -3],
);

/** Above 0 for a likely wall, and below for likely floor. Of two symbols, the more solid is the wall. */
export const solidityOf = (symbol: string): number => solidity(symbol) ?? (isLine(symbol) ? 2 : 0);

export function leaningOf(symbol: string): 'wall' | 'open' | undefined {
  return (['open', undefined, 'wall'] as const)[Math.sign(solidityOf(symbol)) + 1];
}

/** Marks that keep their meaning however often they occur, unless they fill the maze. */
export const usualMark = table<Meaning>(
  ['s a start', 'start'],
  ['e g b end exit goal', 'exit'],
  ['k', 'key'],
  ['l', 'lair'],
);

const endness = table(
  ['s a start', -2],
  ['p m r i @ ^ green', -1],
  ['* .', 1],
  ['b', 2],
  ['e', 3],
  ['g f t d x $ end exit goal finish red 🏁 🚩', 4],
);

/** Below 0 for a likely start, and above for a likely exit. Of two ends the lower is the start, so B and E mean begin and end. */
export const endnessOf = (symbol: string): number => endness(symbol) ?? 0;

/** What an export is written in. */
export const isOwnArt = (text: string): boolean => /^[#.SEKL]+$/.test(text);

/** Whether a cell of a table or an array is one tile. `##` and `0110` are pieces of art. */
export function isTile(symbol: string): boolean {
  if (symbol.length === 1 || solidityOf(symbol) !== 0 || endnessOf(symbol) !== 0) return true;
  if (/^-?\d{1,3}$/.test(symbol)) return !/^(0|11|101)/.test(symbol);
  return symbol.length < 20 && charactersOf(symbol).length === 1;
}
