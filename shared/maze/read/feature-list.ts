import { checkPlacement } from '../check-features.js';
import { type Feature, FEATURE_KINDS, type FeatureKind, portalPairs, tilesOfKind } from '../features.js';
import { DIRECTION_NAMES, DIRECTIONS, type Point, pointOf, type Tile, tileAt } from '../grid.js';
import { type Layout, MazeError, openTileAt, within } from '../maze.js';
import type { Reading } from './meaning/interpret.js';
import { MAX_LINE_LENGTH } from './limits.js';
import { countLineEnds, linesOf } from './lines.js';
import type { Line } from './symbols.js';

// Features are listed under the grid, and not drawn in it. Other people's files use every likely symbol for something else.

const HEADING = 'Mazerush features, each at row,col from 0:';
const HEADING_LINE = /^[^\w\r\n]{0,200}mazerush\W{1,9}features\b.*$/im;
/** Without this line, a draft that has no exit yet would be read back with one. */
const NO_EXIT = 'exits none';
const NO_EXIT_LINE = /^\W{0,200}exits\W{1,9}none\b/i;
const EXAMPLES: Record<FeatureKind, string> = {
  mud: 'mud 1,2 1,3',
  boost: 'boost 1,2 1,3',
  gate: 'gate 1,2 right',
  door: 'door 1,2 key 5,6',
  portal: 'portal 1,2 to 5,6',
};

/** A lair's place in its list decides its chaser, and a key's its colour. Art alone gives them in reading order. */
const ORDERED = ['exits', 'keys', 'lairs'] as const;
const byTile = (a: Tile, b: Tile): number => a - b;

/** The lines that go under a maze's art. There are none if the art says everything. */
export function listFeatures(layout: Layout): string[] {
  const { maze, features } = layout;
  const at = (tile: Tile): string => pointOf(maze, tile).join();
  const floors = (['mud', 'boost'] as const).flatMap((kind) => {
    const tiles = tilesOfKind(features, kind).toSorted(byTile);
    return tiles.length > 0 ? `${kind} ${tiles.map(at).join(' ')}` : [];
  });
  const rest = [...features].flatMap(([tile, feature]) => {
    if (feature.kind === 'gate') return `gate ${at(tile)} ${DIRECTION_NAMES[feature.way]}`;
    return feature.kind === 'door' ? `door ${at(tile)} key ${at(feature.key)}` : [];
  });
  const portals = portalPairs(features).map(([from, to]) => `portal ${at(from)} to ${at(to)}`);
  const orders = ORDERED.filter(
    (marks) => layout[marks].join() !== layout[marks].toSorted(byTile).join(),
  ).map((marks) => `${marks} in order ${layout[marks].map(at).join(' ')}`);
  const lines = [...floors, ...rest, ...portals, ...orders, ...(layout.exits.length > 0 ? [] : [NO_EXIT])];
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

function featuresOn(kind: FeatureKind, tiles: Tile[], words: readonly string[]): [Tile, Feature][] | null {
  const [tile, other] = tiles;
  if (tile === undefined) return null;
  if (kind === 'mud' || kind === 'boost') return tiles.map((each) => [each, { kind }]);
  if (kind === 'gate') {
    const [way, ...more] = DIRECTIONS.filter((each) => words.includes(DIRECTION_NAMES[each]));
    return way === undefined || more.length > 0 ? null : tiles.map((each) => [each, { kind, way }]);
  }
  if (other === undefined || tiles.length > 2) return null;
  if (kind === 'door') return [[tile, { kind, key: other }]];
  return [...new Set(tiles)].map((end) => [end, { kind, to: end === tile ? other : tile }]);
}

/** Only a line's words and numbers count, so any separator and letter case will do. */
function withLine<T extends Layout>(layout: T, features: Map<Tile, Feature>, line: string): T {
  const words: string[] = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const numbers = (line.match(/(?<!\d)-\d+|\d+/g) ?? []).map(Number);
  if (words.length + numbers.length === 0) return layout;
  const points = numbers.flatMap((col, at): Point[] => (at % 2 ? [[numbers[at - 1]!, col]] : []));

  const marks = ORDERED.find((each) => each === words[0]);
  if (marks) {
    const order = points.map(([row, col]) => tileAt(layout.maze, row, col));
    const isWhole = order.toSorted(byTile).join() === layout[marks].toSorted(byTile).join();
    if (!isWhole || numbers.length % 2 === 1) throw new MazeError('order-differs');
    return { ...layout, [marks]: order };
  }

  const kind = FEATURE_KINDS.find((each) => each === words[0]);
  if (!kind) throw new MazeError('feature-unknown', { kinds: [...FEATURE_KINDS, ...ORDERED].join(', ') });
  const tiles = points.map((point) => openTileAt(layout.maze, point, kind));
  const found = numbers.length % 2 === 0 && featuresOn(kind, tiles, words);
  if (!found) throw new MazeError('feature-form', { example: EXAMPLES[kind] });
  for (const [tile, feature] of found) {
    if (features.has(tile)) throw new MazeError('feature-twice', { at: pointOf(layout.maze, tile).join() });
    features.set(tile, feature);
  }
  return layout;
}

/** Adds what the list says to the maze that was read above it. What it says of exits is moot if the user chose one. */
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
