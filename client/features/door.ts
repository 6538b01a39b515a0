import { doorKeysOf, lockOf } from '../../shared/maze/features.js';
import { type Door, doorFor } from '../../shared/maze/features/door.js';
import { straightDistance, type Tile } from '../../shared/maze/grid.js';
import type { Layer } from '../art/layers.js';
import { INK } from '../art/palette.js';
import { disc } from '../art/shapes.js';
import { t } from '../languages/translate.js';
import { type FeatureLook, type KeyedCourse, nextChoice, signAt } from './look.js';

const INKS = ['#ffb45c', '#8fd0ff', '#ff9fdc'] as const;
const NUMERALS = [
  'M-.16-.18L.04-.33V.33',
  'M-.2-.17C-.15-.42.26-.38.2-.1Q.15.04-.21.33H.23',
  'M-.19-.25C0-.45.42-.2-.02-.02.46.05.1.52-.21.24',
];

/** A slab with its number. Once it is open, only its frame is left. */
function doorLayers(door: number, isOpen: boolean): Layer[] {
  const [slab, ink] = ['M-.66-.66H.66V.66H-.66Z', signAt(INKS, door)];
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
    { path: tag, ink: signAt(INKS, door) },
    { path: signAt(NUMERALS, door), ink: INK.night, width: 0.19 },
  ];
}

/** The same tag, large and round, for a pointer to its key. */
export function keyNumberLayers(door: number): Layer[] {
  return [
    { path: disc(0.6), ink: INK.night, width: 0.1 },
    { path: disc(0.55), ink: signAt(INKS, door) },
    { path: signAt(NUMERALS, door), ink: INK.night, width: 0.17 },
  ];
}

/** The keys that open doors, in reading order, which an export keeps. A door's number is its key's place here. */
export function doorKeyTiles(course: KeyedCourse): Tile[] {
  const doorKeys = course.doorKeys ?? doorKeysOf(course);
  return course.keys.filter((_, key) => doorKeys & (1 << key)).toSorted((a, b) => a - b);
}

export const DOOR_LOOK: FeatureLook<Door> = {
  ink: INKS[0],
  icon: doorLayers(0, false),
  figures(doors, course, held) {
    const keys = doorKeyTiles(course);
    return [...doors].map(([tile, door]) => {
      const [number, isOpen] = [keys.indexOf(door.key), (lockOf(course, door) & held) !== 0];
      return { tile, name: `${isOpen ? 'open' : 'shut'} door ${number}`, layers: doorLayers(number, isOpen) };
    });
  },
  sound: {
    wave: 'square',
    volume: 0.025,
    notes: [
      [0.2, 0.05, 190],
      [0.28, 0.12, 260, 330],
    ],
  },
  burst: { radius: 3, sparks: 8, lifeMs: 900 },
  advice: ({ key }, course) => t('goal.door', { number: doorKeyTiles(course).indexOf(key) + 1 }),
  tool: {
    tap({ maze, keys }, tile, old) {
      const away = (key: Tile): number => straightDistance(maze, tile, key);
      const nearestFirst = keys.toSorted((a, b) => away(a) - away(b));
      return nextChoice(tile, nearestFirst.map(doorFor), ({ key }) => key === old?.key);
    },
    without: (door, _tile, cleared) => (cleared.includes(door.key) ? null : door),
  },
  obstacle: ({ keys }) => (keys.length === 0 ? 'editor.doorNeedsKey' : null),
};
