import { checkSize, MazeError } from '../maze.js';
import { type CellRow, commonest, type Line, nameRow, toCellRow, withoutProse } from './cells.js';

function withoutEmptyLines(lines: readonly Line[], spaceIsOpen: boolean): Line[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const width = filled.reduce((widest, { text }) => Math.max(widest, text.trimEnd().length), 0);
  const doubleSpaced = filled.length > 2 && filled.every((line, index) => line === lines[index * 2]);
  if (!spaceIsOpen || doubleSpaced) return filled;
  const doubtful = lines.find(({ text }) => text.trim() === '' && text.length < width);
  if (doubtful) {
    throw new MazeError('empty-line', { line: doubtful.number });
  }
  return [...lines];
}

/** One character a tile: `#` art, or rows of digits. */
export function readArt(allLines: readonly Line[]): CellRow[] {
  const drawn = withoutProse(allLines, (text) => Array.from(text));
  const spaceIsOpen = !drawn.some(({ text }) => /[.·0]/.test(text));
  const lines = withoutEmptyLines(drawn, spaceIsOpen);
  checkSize(lines.length, 1);
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((index) => index >= 0));
  const texts = lines.map(({ text }) => text.slice(indent).trimEnd());
  const widths = texts.map((text) => text.length);
  const width = Math.max(...widths);
  checkSize(lines.length, width);

  // Editors trim trailing spaces, so short rows are filled out. One row alone that sticks out is a slip.
  const usual = commonest(widths);
  const usualCount = widths.filter((each) => each === usual).length;
  const sticksOut = widths.indexOf(width) === widths.lastIndexOf(width) && usualCount > 1;
  const fillTo = sticksOut ? usual : width;
  return texts.map((text, row) => {
    const { number } = lines[row]!;
    if (text.includes('\t')) {
      throw new MazeError('tab', { row: nameRow(row, number) });
    }
    return toCellRow(Array.from(spaceIsOpen ? text.padEnd(fillTo) : text), row, number);
  });
}
