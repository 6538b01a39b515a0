import { checkPlacement } from '../check-features.js';
import { type Feature, FEATURE_KINDS, type FeatureKind, portalPairs, tilesOfKind } from '../features.js';
import { DIRECTION_NAMES, DIRECTIONS, pointOf, type Tile } from '../grid.js';
import { type Layout, MazeError, openTileAt } from '../maze.js';

// Features are listed under the grid, and not drawn in it. Other people's files use every likely symbol for something else.

const HEADING = 'Mazerush features, each at row,col from 0:';
const HEADING_LINE = /^[^\w\n]{0,200}mazerush\W{1,9}features\b.*$/im;
const EXAMPLES: Record<FeatureKind, string> = {
  mud: 'mud 1,2 1,3',
  boost: 'boost 1,2 1,3',
  gate: 'gate 1,2 right',
  door: 'door 1,2 key 5,6',
  portal: 'portal 1,2 to 5,6',
};

/** The lines that go under a maze's art. There are none for a maze without features. */
export function listFeatures({ maze, features }: Layout): string[] {
  const at = (tile: Tile): string => pointOf(maze, tile).join();
  const floors = (['mud', 'boost'] as const).flatMap((kind) => {
    const tiles = tilesOfKind(features, kind).toSorted((a, b) => a - b);
    return tiles.length > 0 ? `${kind} ${tiles.map(at).join(' ')}` : [];
  });
  const rest = [...features].flatMap(([tile, feature]) => {
    if (feature.kind === 'gate') return `gate ${at(tile)} ${DIRECTION_NAMES[feature.way]}`;
    return feature.kind === 'door' ? `door ${at(tile)} key ${at(feature.key)}` : [];
  });
  const portals = portalPairs(features).map(([from, to]) => `portal ${at(from)} to ${at(to)}`);
  return features.size === 0 ? [] : ['', HEADING, ...floors, ...rest, ...portals];
}

/** The text above the list's heading, and the list from the end of that line. */
export function splitOffFeatures(text: string): [grid: string, list: string] {
  const heading = HEADING_LINE.exec(text);
  return heading ? [text.slice(0, heading.index), text.slice(heading.index + heading[0].length)] : [text, ''];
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
function readLine(line: string, { maze }: Layout): [Tile, Feature][] {
  const words: string[] = line.toLowerCase().match(/\p{L}+/gu) ?? [];
  const numbers = (line.match(/(?<!\d)-\d+|\d+/g) ?? []).map(Number);
  if (words.length + numbers.length === 0) return [];
  const kind = FEATURE_KINDS.find((each) => each === words[0]);
  if (!kind) throw new MazeError('feature-unknown', { kinds: FEATURE_KINDS.join(', ') });
  const tiles = numbers.flatMap((col, at) => (at % 2 ? openTileAt(maze, [numbers[at - 1]!, col], kind) : []));
  const found = numbers.length % 2 === 0 && featuresOn(kind, tiles, words);
  if (!found) throw new MazeError('feature-form', { example: EXAMPLES[kind] });
  return found;
}

/** `headingLine` is the number of the line on which `list` begins. */
export function readFeatureList(list: string, headingLine: number, layout: Layout): Layout['features'] {
  const features = new Map<Tile, Feature>();
  list.split('\n').forEach((line, at) => {
    try {
      for (const [tile, feature] of readLine(line, layout)) {
        if (features.has(tile))
          throw new MazeError('feature-twice', { at: pointOf(layout.maze, tile).join() });
        features.set(tile, feature);
      }
    } catch (error) {
      throw error instanceof MazeError
        ? new MazeError('on-line', { line: headingLine + at, fault: error.fault })
        : error;
    }
  });
  checkPlacement({ ...layout, features });
  return features;
}
