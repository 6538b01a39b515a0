import type { Fault } from '../../fault.js';
import { checkSize, MazeError } from '../../maze.js';
import { usualMark } from '../conventions.js';
import { isEmpty, sampleOf } from '../lines.js';
import { type Block, lacksFloor } from './rows.js';
import {
  BLANK,
  charactersOf,
  commonest,
  GridBuilder,
  type Line,
  nameRow,
  type SymbolGrid,
} from '../symbols.js';

/** In a smaller maze, the marks alone can be as common as terrain. */
const LEAST_LETTERED = 50;

/** Where another symbol is the floor, a stray space must not make short rows pass for trimmed ones. */
function isSpaceOpen(block: Block): boolean {
  const sample = sampleOf(block.rows)
    .map(({ text }) => text.trim())
    .join('');
  const blanks = sample.split(BLANK).length - 1;
  // A letter such as E may fill a large maze as its floor.
  const isLettered = blanks === 0 && block.terrain.some(usualMark) && sample.length > LEAST_LETTERED;
  return (lacksFloor(block) && !isLettered) || blanks > sample.length / 5;
}

function withoutEmptyLines(lines: readonly Line[], spaceIsOpen: boolean): Line[] {
  const filled = lines.filter((line) => !isEmpty(line));
  const width = filled.reduce((widest, { text }) => Math.max(widest, text.trimEnd().length), 0);
  const doubleSpaced = filled.length > 2 && filled.every((line, index) => line === lines[index * 2]);
  if (!spaceIsOpen || doubleSpaced) return filled;
  const doubtful = lines.find((line) => isEmpty(line) && line.text.length < width);
  if (doubtful) throw new MazeError('empty-line', { line: doubtful.number });
  return [...lines];
}

/** How many columns a tile takes: 2 in `# # #`, if every row keeps to that and one is solid. */
function pitchOf(texts: readonly string[]): number {
  const fits = (pitch: number): boolean =>
    texts.some((text) => new RegExp(`\\S(?: {${pitch - 1}}\\S){2}`).test(text)) &&
    texts.every((text) => charactersOf(text).every((symbol, col) => col % pitch === 0 || symbol === BLANK));
  return (texts.length > 2 && [2, 3].find(fits)) || 1;
}

/** Whether each tile is written twice, as in `██  ██`, so that it looks square. A maze that is twice as tall too is just large. */
function isDoubled(texts: readonly string[]): boolean {
  const isTaller = texts.length % 2 === 0 && texts.every((text, row) => text === texts[row ^ 1]);
  // A few plain corridors could come in pairs by chance.
  if (isTaller || new Set(texts).size <= 4) return false;
  const marks: string[] = [];
  for (const text of texts) {
    marks.push(...(text.match(/..?/gu) ?? []).filter((pair) => !/^(.)\1$/u.test(pair)));
    // A mark may be a letter and a space, but one that comes again is a wall of letters.
    if (new Set(marks).size < marks.length || !marks.every((pair) => /^[a-z] ?$/i.test(pair))) return false;
  }
  return true;
}

/** One character a tile: `#` art, emoji, or rows of digits. */
export function splitArt(block: Block): SymbolGrid {
  const spaceIsOpen = isSpaceOpen(block);
  const lines = withoutEmptyLines(block.rows, spaceIsOpen);
  checkSize(lines.length, 1);
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((index) => index >= 0));
  const trim = (text: string): string => text.slice(indent).trimEnd();
  const texts = lines.map(({ text }) => trim(text));
  const isWide = spaceIsOpen && isDoubled(texts);
  const pitch = isWide ? 2 : pitchOf(texts);
  const tilesOf = (text: string): string[] =>
    pitch === 1 ? charactersOf(text) : charactersOf(text).filter((_, col) => col % pitch === 0);
  const widths = texts.map((text) => {
    const { length } = tilesOf(text);
    checkSize(1, length || 1);
    return length;
  });

  // Editors trim trailing spaces, so short rows are filled out. One row alone that sticks out is a slip.
  const [widest, usual] = [Math.max(...widths), commonest(widths)];
  const usualCount = widths.filter((each) => each === usual).length;
  const isAlone = widths.indexOf(widest) === widths.lastIndexOf(widest) && usualCount > 1;
  const sticksOut = isAlone && lines.some(({ text }) => tilesOf(text.slice(indent)).length !== widest);
  const width = sticksOut ? usual : widest;

  const builder = new GridBuilder();
  const padded: Fault[] = [];
  lines.forEach(({ text: untrimmed, number }, row) => {
    const text = trim(untrimmed);
    if (text.includes('\t')) throw new MazeError('tab', { row: nameRow(row, number) });
    const tiles = tilesOf(text);
    if (spaceIsOpen && tiles.length < width) {
      if (tilesOf(untrimmed.slice(indent)).length < width) padded.push(nameRow(row, number));
      while (tiles.length < width) tiles.push(BLANK);
    }
    builder.add(tiles, number);
  });
  const code = padded.length === 1 ? 'row-filled' : 'rows-filled';
  const notes: Fault[] = padded[0] ? [{ code, values: { row: padded[0], count: padded.length } }] : [];
  if (isWide) notes.push({ code: 'read-as-pairs' });
  return { ...builder.finish(), beside: block.beside, notes };
}
