import { pack, PackingError, Unpacker, withLength } from '../base/packing.js';
import { checkPlacement } from '../maze/check-features.js';
import { type Grid, isOpen, MAX_RACE_SIDE } from '../maze/grid.js';
import { checkMaze, type Layout, MARK_LISTS, marksOf, MazeError } from '../maze/maze.js';
import { readFeatures, writeFeatures } from './feature-codec.js';

/** Links that people have shared must open for ever: a change needs a new version, and a reader for each old one. */
const [PLAIN, WITH_FEATURES] = ['1.', '2.'];
/** Enough for the largest maze with all the features that it may have. */
export const MAX_LINK_LENGTH = 7500;
const TILES_PER_LETTER = 5;
/** What a chat app may take to be part of a link, as typed or as the browser escapes it. */
const TRAILING_PUNCTUATION = /(?:%[\dA-F]{2}|[^\w-]){1,12}$/i;
/** An editor's address, or a line that holds only its `#` part. */
const LINK = /editor(?:[/?][^\s#]{0,500})?#(\S+)|^[ \t]*#?(\d\.\d?[A-Za-z_-][\w-]{5,})[ \t\r]*$/gm;

/** Every maze link in some pasted text, ready for `decodeLayout`. */
export function linksIn(text: string): string[] {
  return [...text.matchAll(LINK)].flatMap(([, addressed, bare]) => addressed ?? bare ?? []);
}

/** A layout as the text after `/editor#`: its size, its marks, then its tiles, five to a letter, then any features. */
export function encodeLayout(layout: Omit<Layout, 'maze'> & { maze: Grid }): string {
  const { maze, start, keys, features } = layout;
  const numbers = [maze.rows, maze.cols, start, ...MARK_LISTS.flatMap((list) => withLength(layout[list]))];
  for (let first = 0; first < maze.tiles.length; first += TILES_PER_LETTER) {
    const group = maze.tiles.subarray(first, first + TILES_PER_LETTER);
    numbers.push(group.reduce((bits, wall, bit) => bits | (wall << bit), 0));
  }
  if (features.size === 0) return PLAIN + pack(numbers);
  return WITH_FEATURES + pack(numbers.concat(writeFeatures(features, keys)));
}

function readLayout(reader: Unpacker, hasFeatures: boolean): Layout {
  const [rows, cols, start] = [reader.next(), reader.next(), reader.next()];
  if (Math.max(rows, cols) > MAX_RACE_SIDE) throw new MazeError('link-too-large', { most: MAX_RACE_SIDE });
  const marks = (): number[] => reader.list(() => reader.next());
  const [exits, keys, lairs] = [marks(), marks(), marks()];
  const tiles = new Uint8Array(rows * cols);
  let bits = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tile % TILES_PER_LETTER === 0) bits = reader.next();
    tiles[tile] = (bits >> (tile % TILES_PER_LETTER)) & 1;
  }
  const maze = checkMaze({ rows, cols, tiles });
  const features = new Map(hasFeatures ? readFeatures(reader, keys) : []);
  const layout = { maze, start, exits, keys, lairs, features };
  if (!reader.done || !marksOf(layout).every((tile) => isOpen(maze, tile))) throw new PackingError();
  checkPlacement(layout);
  return layout;
}

export function decodeLayout(text: string): Layout {
  const version = [PLAIN, WITH_FEATURES].find((each) => text.startsWith(each));
  if (!version) throw new MazeError(/^\d+\./.test(text) ? 'link-too-new' : 'not-a-link');
  try {
    const reader = new Unpacker(text.slice(version.length).replace(TRAILING_PUNCTUATION, ''));
    return readLayout(reader, version === WITH_FEATURES);
  } catch (error) {
    throw error instanceof PackingError ? new MazeError('link-damaged') : error;
  }
}
