import { inTwos, isNonEmpty } from '../../base/lists.js';
import { checkPlacement } from '../check-features.js';
import { type Feature, FEATURE_KINDS, FEATURES, featuresOfKind, kindsIn } from '../features.js';
import { pointText, type Tile, tileAt } from '../grid.js';
import { type Layout, MARK_LISTS, MazeError, openTileAt, within } from '../maze.js';
import { MAX_LINE_LENGTH } from './limits.js';
import { countLineEnds, linesOf } from './lines.js';
import type { Reading } from './meaning/interpret.js';
import type { Line } from './symbols.js';

// Features are listed under the grid, and not drawn in it. Other people's files use every likely symbol for something else.

const HEADING = 'Mazerush features, each at row,col from 0:';
const HEADING_LINE = /^[^\w\r\n]{0,200}mazerush\W{1,9}features\b.*$/im;
/** Without this line, a draft that has no exit yet would be read back with one. */
const NO_EXIT = 'exits none';
const NO_EXIT_LINE = /^\W{0,200}exits\W{1,9}none\b/i;

/** Art alone gives marks in this order. */
const inReadingOrder = (tiles: readonly Tile[]): string => tiles.toSorted((a, b) => a - b).join();

/** The lines that go under a maze's art, if any. Features are not drawn in it, since other people's files use every likely symbol. */
export function listFeatures(layout: Layout): string[] {
  const { maze, features } = layout;
  const at = (tile: Tile): string => pointText(maze, tile);
  const placed = kindsIn(features).flatMap((kind) =>
    FEATURES[kind].toLines(featuresOfKind(features, kind), at).map((line) => `${kind} ${line}`),
  );
  const orders = MARK_LISTS.filter((marks) => layout[marks].join() !== inReadingOrder(layout[marks])).map(
    (marks) => `${marks} in order ${layout[marks].map(at).join(' ')}`,
  );
  const lines = [...placed, ...orders, ...(layout.exits.length > 0 ? [] : [NO_EXIT])];
  return lines.length === 0 ? [] : ['', HEADING, ...lines];
}

/** The text above the list's heading, and the lines under it. */
export function splitOffList(text: string): { above: string; list?: Line[] } {
  const heading = /mazerush/i.test(text) && HEADING_LINE.exec(text);
  if (!heading) return { above: text };
  const [above, list] = [text.slice(0, heading.index), text.slice(heading.index + heading[0].length)];
  if (list.length > MAX_LINE_LENGTH) throw new MazeError('list-too-long');
  return { above, list: linesOf(list, countLineEnds(above) + 1) };
}

/** Only a line's words and numbers count, so any separator and letter case will do. */
function withLine<T extends Layout>(layout: T, features: Map<Tile, Feature>, line: string): T {
  const words: string[] = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const numbers = (line.match(/(?<!\d)-\d+|\d+/g) ?? []).map(Number);
  if (words.length + numbers.length === 0) return layout;
  const points = inTwos(numbers);

  const marks = MARK_LISTS.find((each) => each === words[0]);
  if (marks) {
    const order = points.map(([row, col]) => tileAt(layout.maze, row, col));
    const isWhole = inReadingOrder(order) === inReadingOrder(layout[marks]);
    if (!isWhole || numbers.length % 2 === 1) throw new MazeError('order-differs');
    return { ...layout, [marks]: order };
  }

  const kind = FEATURE_KINDS.find((each) => each === words[0]);
  if (!kind) throw new MazeError('feature-unknown', { kinds: [...FEATURE_KINDS, ...MARK_LISTS].join(', ') });
  const tiles = points.map((point) => openTileAt(layout.maze, point, kind));
  const found = numbers.length % 2 === 0 && isNonEmpty(tiles) && FEATURES[kind].fromLine(tiles, words);
  if (!found) throw new MazeError('feature-form', { example: `${kind} ${FEATURES[kind].example}` });
  for (const [tile, feature] of found) {
    if (features.has(tile)) throw new MazeError('feature-twice', { at: pointText(layout.maze, tile) });
    features.set(tile, feature);
  }
  return layout;
}

/** Adds what the list says to the maze that was read above it. Its lines about exits are ignored if the user chose one. */
export function withListed(reading: Reading, list: readonly Line[], isExitChosen: boolean): Reading {
  const features = new Map<Tile, Feature>();
  const { exit: guessedExit, ...assumed } = reading.assumed;
  const marked = { ...reading, features, ...(guessedExit && { exits: [], assumed }) };
  const lines = list.filter(({ text }) => !(isExitChosen && /^\W{0,200}exits/i.test(text)));
  const listed = lines.reduce<Reading>(
    (layout, { text, number }) => within('on-line', { line: number }, () => withLine(layout, features, text)),
    marked,
  );
  checkPlacement(listed);
  const hasNone =
    lines.some(({ text }) => NO_EXIT_LINE.test(text)) || reading.exits.some((exit) => features.has(exit));
  return guessedExit && !hasNone ? { ...listed, exits: reading.exits, assumed: reading.assumed } : listed;
}
