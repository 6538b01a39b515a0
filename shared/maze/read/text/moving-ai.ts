import { checkSize, MazeError } from '../../maze.js';
import { isEmpty } from '../lines.js';
import { GridBuilder, type Line, type SymbolGrid } from '../symbols.js';

/** Ground and swamp can be walked on. Out of bounds, trees and water cannot. */
const KNOWN = { open: ['.', 'G', 'S'], wall: ['@', 'O', 'T', 'W'] };

/** A `.map` file of the Moving AI benchmarks, or null if the lines are something else. */
export function splitMovingAi(allLines: readonly Line[]): SymbolGrid | null {
  const header = allLines.slice(0, allLines.findIndex(({ text }) => text.trim().toLowerCase() === 'map') + 1);
  if (!header.some(({ text }) => /^\s*height\s+\d/i.test(text))) return null;
  const stated = (name: string): number => {
    for (const { text } of header) {
      const [key, value = ''] = text.trim().toLowerCase().split(/\s+/);
      if (key === name && /^\d+$/.test(value)) return Number(value);
    }
    throw new MazeError('header-lacks', { field: name });
  };
  const [height, width] = [stated('height'), stated('width')];
  checkSize(height, width);

  const lines = allLines.slice(header.length).filter((line) => !isEmpty(line));
  if (lines.length !== height) throw new MazeError('header-rows', { height, count: lines.length });
  const builder = new GridBuilder();
  for (const { text, number } of lines) {
    const symbols = text.trim().toUpperCase().split('');
    if (symbols.length !== width) {
      throw new MazeError('header-cols', { width, row: builder.nameNext(number), count: symbols.length });
    }
    builder.add(symbols, number);
  }
  const beside = header.filter(({ text }) => !/^\s*(type\s+\w+|(height|width)\s+\d+|map)\s*$/i.test(text));
  return { ...builder.finish(), known: KNOWN, beside };
}
