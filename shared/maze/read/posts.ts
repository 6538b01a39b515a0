import { checkSize, MazeError } from '../maze.js';
import { Cell, cellFor, type CellRow, type Line, nameRow, oddSymbol } from './cells.js';

const POSTS = '+o.';

/** Posts with at least one wall between them. */
function isPostLine({ text }: Line): boolean {
  return startsLikeDrawing({ text }) && /[+o.][-=]{1,16}[+o.]/i.test(text);
}

function startsLikeDrawing({ text }: Pick<Line, 'text'>): boolean {
  return /^(\||[+o.][-= SEGAB]{1,16}[+o.])/i.test(text.trim());
}

export function looksLikePosts(lines: readonly Line[]): boolean {
  return lines.some(isPostLine);
}

function cellOfSpan(span: string, isPost: boolean): number | undefined {
  if (isPost) return POSTS.includes(span.toLowerCase()) ? Cell.wall : undefined;
  if (/^([-=]+|\|)$/.test(span)) return Cell.wall;
  const mark = span.trim();
  const cell = mark === '' ? Cell.open : cellFor(mark);
  return cell === Cell.open || (cell !== undefined && cell >= Cell.start) ? cell : undefined;
}

/** `+--+` drawings and micromouse files. R by C cells become 2R+1 by 2C+1 tiles. */
export function readPosts(allLines: readonly Line[]): CellRow[] {
  const block = allLines.slice(allLines.findIndex(startsLikeDrawing));
  const end = block.findLastIndex(startsLikeDrawing);
  const startsWithPost = (line?: Line): boolean => /^\s*[+o.]/i.test(line?.text ?? '');
  // An empty line between two lines of posts is a row without walls. Any other is just spacing.
  const lines = block
    .slice(0, end + 1)
    .filter(
      (line, at) =>
        line.text.trim() !== '' || (startsWithPost(block[at - 1]) && startsWithPost(block[at + 1])),
    );

  const top = lines[0]!.text.trimEnd();
  const indent = top.search(/\S/);
  const pitch = top.indexOf(top[indent]!, indent + 1) - indent;
  const cells = (top.length - indent - 1) / pitch;
  if (pitch < 2 || !Number.isInteger(cells)) {
    throw new MazeError('posts-uneven', { row: nameRow(0, lines[0]!.number) });
  }
  checkSize(lines.length, cells * 2 + 1);
  if (lines.length % 2 === 0) {
    throw new MazeError('drawing-cut-off', { line: lines.at(-1)!.number });
  }

  return lines.map(({ text, number }, row) => {
    const where = nameRow(row, number);
    if (text.trimEnd().length > top.length || text.slice(0, indent).trim() !== '') {
      throw new MazeError('drawing-sticks-out', { row: where });
    }
    const padded = text.padEnd(top.length);
    const tiles = Uint8Array.from({ length: cells * 2 + 1 }, (_, col) => {
      const from = indent + Math.floor(col / 2) * pitch + (col % 2);
      const span = padded.slice(from, from + (col % 2 === 0 ? 1 : pitch - 1));
      const cell = cellOfSpan(span, row % 2 === 0 && col % 2 === 0);
      const wallInsideCell = cell === Cell.wall && row % 2 === 1 && col % 2 === 1;
      if (cell === undefined || wallInsideCell) throw oddSymbol(span, where, from);
      return cell;
    });
    return { cells: tiles, line: number };
  });
}
