import { checkSize, MazeError } from '../maze.js';
import { Cell, type CellRow, type Line, nameRow, oddSymbol } from './cells.js';

/** Ground and swamp can be walked on. Out of bounds, trees and water cannot. */
const PASSABLE = '.GS';
const BLOCKED = '@OTW';

const isMapLine = ({ text }: Line): boolean => text.trim().toLowerCase() === 'map';

export function looksLikeMovingAi(lines: readonly Line[]): boolean {
  return lines.some(isMapLine) && lines.some(({ text }) => /^\s*height\s+\d/i.test(text));
}

/** A `.map` file of the Moving AI benchmarks. */
export function readMovingAi(allLines: readonly Line[]): CellRow[] {
  const headerLength = allLines.findIndex(isMapLine) + 1;
  const stated = (name: string): number => {
    for (const { text } of allLines.slice(0, headerLength)) {
      const [key, value = ''] = text.trim().toLowerCase().split(/\s+/);
      if (key === name && /^\d+$/.test(value)) return Number(value);
    }
    throw new MazeError('header-lacks', { field: name });
  };
  const [height, width] = [stated('height'), stated('width')];
  checkSize(height, width);

  const lines = allLines.slice(headerLength).filter(({ text }) => text.trim() !== '');
  if (lines.length !== height) {
    throw new MazeError('header-rows', { height, count: lines.length });
  }
  return lines.map(({ text, number }, row) => {
    const symbols = text.trim().toUpperCase();
    const where = nameRow(row, number);
    if (symbols.length !== width) {
      throw new MazeError('header-cols', { width, row: where, count: symbols.length });
    }
    const cells = Uint8Array.from(symbols, (symbol, col) => {
      if (!PASSABLE.includes(symbol) && !BLOCKED.includes(symbol)) throw oddSymbol(symbol, where, col);
      return PASSABLE.includes(symbol) ? Cell.open : Cell.wall;
    });
    return { cells, line: number };
  });
}
