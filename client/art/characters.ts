import { COL_STEP, type Direction, ROW_STEP } from '../../shared/maze/grid.js';
import type { ChaserKind } from '../../shared/race/commands.js';
import type { Look } from '../../shared/race/entrants.js';
import type { Layer } from './layers.js';
import { INK, inkOf } from './palette.js';
import { CHASER_PATHS, disc, racerPath } from './shapes.js';

// Within about -1 to 1, like the shapes. A face is apart from its body, so that every look can wear every mood.

/** Tiles to one unit of a racer's shape. */
export const RACER_SCALE = 0.78;
/** Racers whom the camera does not follow are this much smaller. */
export const CROWD_SCALE = 0.9;

export type Mood = 'calm' | 'strain' | 'flinch' | 'dizzy' | 'gloat' | 'cheer';

export const both = (shape: (side: number) => string): string => shape(-1) + shape(1);
export const line = (path: string, width = 0.12): Layer => ({ path, ink: INK.night, width });
export const solid = (path: string, ink: string = INK.night): Layer => ({ path, ink });
export const outlined = (path: string, ink: string, width = 0.13): Layer[] => [
  line(path, width),
  solid(path, ink),
];

function eyes(radius: number, pupil: number, across = 0, down = 0): Layer[] {
  return [
    ...outlined(
      both((side) => disc(radius, 0.27 * side, -0.08)),
      INK.light,
    ),
    solid(both((side) => disc(pupil, 0.27 * side + across, -0.08 + down))),
  ];
}

const SQUINT = line(
  both((side) => `M${0.5 * side}-.28L${0.14 * side}-.1L${0.5 * side} .04`),
  0.14,
);
const FACES: Record<Exclude<Mood, 'calm'>, readonly Layer[]> = {
  strain: [SQUINT, ...outlined('M-.32.24H.32V.46H-.32Z', INK.light), line('M-.11.24v.22M.11.24v.22', 0.05)],
  flinch: [
    ...eyes(0.3, 0.07),
    solid(disc(0.15, 0, 0.43)),
    ...outlined('M.72-.78q.3.42 0 .46-.3-.04 0-.46', '#bfeaff', 0.08),
  ],
  dizzy: [
    line(both((side) => `M${0.14 * side}-.26l${0.32 * side} .32m0-.32l${-0.32 * side} .32`)),
    line('M-.3.4q.1-.16.2 0t.2 0 .2 0', 0.1),
  ],
  gloat: [
    ...outlined(
      both((side) => `M${0.27 * side - 0.24}-.14a.24.24 0 0 0 .48 0Z`),
      INK.light,
    ),
    solid(both((side) => disc(0.1, 0.27 * side + 0.09, -0.05))),
    line('M.1-.32L.5-.44', 0.1),
    ...outlined('M-.24.34Q.14.34.42.18.3.6-.24.34', INK.light, 0.11),
  ],
  cheer: [
    line(
      both((side) => `M${0.29 * side - 0.18}-.06q.18-.36.36 0`),
      0.14,
    ),
    solid('M-.36.14H.36A.36.42 0 0 1-.36.14'),
    solid('M-.18.47Q0 .26.18.47 0 .6-.18.47', '#ff6b8a'),
  ],
};

/** A calm face looks the way that it is going. */
export function faceLayers(mood: Mood, gaze: Direction | null = null): readonly Layer[] {
  if (mood !== 'calm') return FACES[mood];
  const [across, down] = gaze === null ? [0, 0] : [COL_STEP[gaze] * 0.1, ROW_STEP[gaze] * 0.1];
  return [...eyes(0.24, 0.13, across, down), line('M-.16.34q.16.16.32 0', 0.1)];
}

/** The darker copy underneath gives it thickness. */
export function bodyLayers(look: Look): Layer[] {
  const [path, ink] = [racerPath(look), inkOf(look)];
  return [
    { ...line(path, 0.42), drop: 0.14 },
    line(path, 0.42),
    { path, ink: `${ink}99`, width: 0.18, drop: 0.14 },
    { path, ink, width: 0.18 },
    solid(path, ink),
  ];
}

export function racerLayers(look: Look, mood: Mood = 'calm'): Layer[] {
  return [...bodyLayers(look), ...faceLayers(mood)];
}

/** A resting chaser still catches, so it only narrows its eye, and keeps its colour and its teeth. */
export function chaserLayers(kind: ChaserKind, isHunting = true): Layer[] {
  const path = CHASER_PATHS[kind];
  const eye = isHunting
    ? 'M-.44-.42L0-.3.44-.42Q.4.12 0 .12T-.44-.42'
    : 'M-.46-.32L0-.16.46-.32Q.34.06 0 .06T-.46-.32';
  const jaw = isHunting ? 0.58 : 0.46;
  return [
    line(path, 0.36),
    solid(path, '#5c0a1e'),
    { path, ink: INK.danger, width: 0.16 },
    solid(eye, '#fff3c4'),
    { path: `M0 ${isHunting ? -0.22 : -0.12}V-.02`, ink: INK.dangerBody, width: 0.17 },
    solid(`M-.34.22L-.22 ${jaw}L-.11.26L0 ${jaw}L.11.26L.22 ${jaw}L.34.22Z`, INK.light),
  ];
}
