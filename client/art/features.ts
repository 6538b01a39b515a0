import { type Course, doorKeysOf, type FeatureKind, portalPairs } from '../../shared/maze/features.js';
import { COL_STEP, type Direction, ROW_STEP, type Tile } from '../../shared/maze/grid.js';
import type { Layer } from './layers.js';
import { INK } from './palette.js';
import { disc } from './shapes.js';

// One unit is a tile. Each kind differs from the rest in shape and in lightness, so that none depends on colour.

export const FEATURE_INK: Record<FeatureKind, string> = {
  mud: '#a06a38',
  boost: '#35e7ff',
  gate: INK.light,
  door: '#ffb45c',
  portal: '#5ad1ff',
};

const DOOR_INKS = [FEATURE_INK.door, '#8fd0ff', '#ff9fdc'];
const PORTAL_INKS = [FEATURE_INK.portal, '#ffab4d', '#b8f542', '#ff86d4'];
const NUMERALS = [
  'M-.16-.18L.04-.33V.33',
  'M-.2-.17C-.15-.42.26-.38.2-.1Q.15.04-.21.33H.23',
  'M-.19-.25C0-.45.42-.2-.02-.02.46.05.1.52-.21.24',
];
const LETTERS = [
  'M-.24.27L0-.3.24.27M-.14.11H.14',
  'M-.17-.28V.28H.04C.3.28.3-.01 0-.02.26-.04.24-.28.02-.28ZM-.17-.02H0',
  'M.2-.2C-.36-.56-.36.56.2.2',
  'M-.19-.28V.28C.4.34.4-.34-.19-.28Z',
];

/** A tile's centre, and whether the same floor goes on to the right and downwards. */
export interface FloorTile {
  readonly x: number;
  readonly y: number;
  readonly joinsRight: boolean;
  readonly joinsDown: boolean;
}

const eachTile = (tiles: readonly FloorTile[], shape: (x: number, y: number) => string): string =>
  tiles.map(({ x, y }) => shape(x, y)).join('');

function spine(tiles: readonly FloorTile[]): string {
  return tiles
    .map(
      ({ x, y, joinsRight, joinsDown }) =>
        `M${x} ${y}h${joinsRight ? 1 : 0.01}${joinsDown ? `M${x} ${y}v1` : ''}`,
    )
    .join('');
}

/** Lumpy and speckled. */
export function mudLayers(tiles: readonly FloorTile[]): Layer[] {
  const specks = (x: number, y: number): string => {
    const side = (x + y) % 2 ? 1 : -1;
    return disc(0.17, x - 0.24 * side, y - 0.22) + disc(0.12, x + 0.27 * side, y + 0.24);
  };
  return [
    { path: eachTile(tiles, (x, y) => disc(0.72, x, y)), ink: FEATURE_INK.mud },
    { path: eachTile(tiles, specks), ink: '#42260f' },
  ];
}

/** A smooth track with bright rails and a spark on each tile. */
export function boostLayers(tiles: readonly FloorTile[]): Layer[] {
  return [
    { path: spine(tiles), ink: FEATURE_INK.boost, width: 1.12 },
    { path: spine(tiles), ink: '#0b5568', width: 0.86 },
    {
      path: eachTile(tiles, (x, y) => `M${x + 0.12} ${y - 0.34}l-.34.4h.2l-.1.28.34-.4h-.2Z`),
      ink: '#c8faff',
    },
  ];
}

/** An arrow that points the way through. */
export function gateLayers(x: number, y: number, way: Direction, scale = 1): Layer[] {
  const at = (along: number, aside: number): string =>
    `${x + scale * (COL_STEP[way] * along - ROW_STEP[way] * aside)} ${y + scale * (ROW_STEP[way] * along + COL_STEP[way] * aside)}`;
  const half = [
    [0.02, 0.68],
    [0.02, 0.25],
    [-0.72, 0.25],
  ] as const;
  const corners = [...half.map(([a, b]) => at(a, b)), ...half.toReversed().map(([a, b]) => at(a, -b))];
  const path = `M${at(0.78, 0)}L${corners.join('L')}Z`;
  return [
    { path, ink: INK.night, width: 0.26 * scale },
    { path, ink: FEATURE_INK.gate },
  ];
}

/** A draft may have more doors or portals than a race allows, so their signs come round again. */
const signAt = (signs: readonly string[], index: number): string => signs[index % signs.length]!;

export const doorInk = (door: number): string => signAt(DOOR_INKS, door);
export const portalInk = (pair: number): string => signAt(PORTAL_INKS, pair);

/** A slab with its number. Once it is open, only its frame is left. */
export function doorLayers(door: number, isOpen: boolean): Layer[] {
  const [slab, ink] = ['M-.66-.66H.66V.66H-.66Z', doorInk(door)];
  const numeral = { path: signAt(NUMERALS, door), width: 0.19 };
  if (isOpen) {
    return [
      { path: slab, ink: `${ink}b0`, width: 0.09, dash: [0.3, 0.72, 0.3, 0], cap: 'butt' },
      { ...numeral, ink: `${ink}70`, width: 0.12 },
    ];
  }
  return [
    { path: slab, ink: INK.night, width: 0.36 },
    { path: slab, ink, width: 0.14 },
    { path: slab, ink },
    { path: 'M-.5-.66V.66M.5-.66V.66', ink: `${INK.night}80`, width: 0.08, cap: 'butt' },
    { ...numeral, ink: INK.night },
  ];
}

/** The tag on a key that opens a door. */
export function keyTagLayers(door: number): Layer[] {
  const tag = 'M-.42-.5H.42V.5H-.42Z';
  return [
    { path: tag, ink: INK.night, width: 0.22 },
    { path: tag, ink: doorInk(door) },
    { path: signAt(NUMERALS, door), ink: INK.night, width: 0.19 },
  ];
}

/** A whirl, which the board turns. */
export function portalLayers(pair: number): Layer[] {
  const ink = portalInk(pair);
  return [
    { path: disc(0.86), ink: INK.night },
    { path: disc(0.62), ink, width: 0.2 },
    { path: disc(0.88), ink, width: 0.13, dash: [0.9, 0.482] },
  ];
}

export function portalLetterLayers(pair: number): Layer[] {
  return [{ path: signAt(LETTERS, pair), ink: INK.light, width: 0.14 }];
}

/** Which door a key opens, or null if it opens none. They count from 0 in reading order, which an export keeps. */
export function doorNumber(course: Course & { doorKeys?: number }, keyTile: Tile): number | null {
  const doorKeys = course.doorKeys ?? doorKeysOf(course);
  const opening = course.keys.filter((_, key) => doorKeys & (1 << key));
  return opening.includes(keyTile) ? opening.filter((tile) => tile < keyTile).length : null;
}

/** Each portal's tile, with the number of its pair. */
export function numberedPortals({ features }: Pick<Course, 'features'>): [tile: Tile, pair: number][] {
  return portalPairs(features).flatMap((ends, pair) =>
    [...new Set(ends)].map((end): [Tile, number] => [end, pair]),
  );
}
