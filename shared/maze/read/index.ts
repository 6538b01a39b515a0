import { MazeError } from '../maze.js';
import { splitArray } from './text/array.js';
import { splitArt } from './text/art.js';
import { splitDrawing } from './text/drawing.js';
import { splitOffList, withListed } from './feature-list.js';
import { type Choices, interpret, type Reading } from './meaning/interpret.js';
import { MAX_TEXT_LENGTH, tooLarge } from './limits.js';
import { linesOf } from './lines.js';
import { splitMasks } from './text/mask-lines.js';
import { splitMovingAi } from './text/moving-ai.js';
import { quotedRows } from './text/quoted.js';
import { checkIsNoList, findBlock } from './text/rows.js';
import { charactersOf, type Line, type SymbolGrid } from './symbols.js';
import { splitTable } from './text/table.js';
import { fromMasks } from './text/wall-masks.js';

export type { Reading };

/** From the first full-width character or no-break space to the end of the line. */
const WIDE_RUN = /[\uFF01-\uFF5E\u3000\u00A0][\uFF01-\uFF5E\u3000\u00A0\t-~]*/g;

function splitLines(lines: readonly Line[]): SymbolGrid {
  checkIsNoList(lines);
  return (
    splitMovingAi(lines) ??
    splitDrawing(lines) ??
    splitMasks(lines) ??
    splitTable(lines) ??
    splitArt(findBlock(lines, charactersOf))
  );
}

/** Null unless the maze is a string in a program, with a line for each row. */
function splitQuoted(text: string): SymbolGrid | null {
  const quoted = quotedRows(text);
  if (!quoted) return null;
  const grid = splitLines(quoted.rows);
  const beside = [...quoted.beside, ...(grid.beside ?? [])];
  return { ...grid, beside: beside.toSorted((a, b) => a.number - b.number) };
}

/** Splits text in any of the forms in docs/mazes.md into a grid of symbols. */
export function splitText(text: string): SymbolGrid {
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge();
  if (/[\0\uFFFD]/.test(text)) throw new MazeError('not-text');
  if (!/\S/.test(text)) throw new MazeError('empty');
  if (/^\s*<(\?xml|!doctype|svg|html)\b/i.test(text)) {
    throw new MazeError('other-kind', {
      kind: /<(svg|html)\b/i.exec(text.slice(0, 2000))?.[1]?.toUpperCase() ?? 'XML',
    });
  }
  const plain = text.replace(/^\uFEFF/, '').replace(WIDE_RUN, (run) => run.normalize('NFKC'));
  const { above, list } = splitOffList(plain);
  const array = splitArray(above);
  const grid = array ? (fromMasks(array) ?? array) : (splitQuoted(above) ?? splitLines(linesOf(above)));
  return { ...grid, list };
}

/** The maze that a grid of symbols stands for, or a `MazeError` that names the cause. */
export function readGrid(grid: SymbolGrid, choices?: Choices): Reading {
  const reading = interpret(grid, choices);
  return grid.list ? withListed(reading, grid.list, choices?.to !== undefined) : reading;
}

export function readMaze(text: string, choices?: Choices): Reading {
  return readGrid(splitText(text), choices);
}
