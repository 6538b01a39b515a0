import type { WorldName } from '../../shared/maze/worlds.js';
import type { Layer } from './layers.js';
import { INK } from './palette.js';
import { disc } from './shapes.js';

export interface WorldLook {
  readonly floor: string;
  /** In fog the floor is lighter, so that it still stands out from the unknown once it is dimmed. */
  readonly litFloor: string;
  readonly minimapWall: string;
  /** On the minimap, beside the lit floor. */
  readonly litWall: string;
  /** Strokes along the walls, widest first. A dash pattern must repeat within one tile, or it breaks at a seam. */
  readonly walls: readonly Omit<Layer, 'path'>[];
  /** A CSS background for all that lies round the maze. It is dark, since the HUD's words sit on it. */
  readonly backdrop: string;
}

/** A square of this many pixels, repeated. */
function pattern(side: number, layers: readonly Layer[]): string {
  const paths = layers.map(({ path, ink, width }) =>
    width
      ? `<path d="${path}" fill="none" stroke="${ink}" stroke-width="${width}" stroke-linecap="round"/>`
      : `<path d="${path}" fill="${ink}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${paths.join('')}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

const reeds = (x: number, y: number): string =>
  `M${x} ${y}q-2-14-9-22M${x + 4} ${y}v-30M${x + 8} ${y}q2-12 9-19`;
const lilyPad = (x: number, y: number): string => `M${x} ${y}l14-5a15 11 0 1 0 0 9Z`;
const sparkle = (x: number, y: number): string => `M${x} ${y - 6}q1 5 6 6q-5 1-6 6q-1-5-6-6q5-1 6-6`;

const NEON = pattern(48, [{ path: 'M0 .5H48M.5 0V48', ink: '#6d7dff1c', width: 1 }]);
const MARSH = pattern(170, [
  { path: lilyPad(44, 112) + lilyPad(138, 40), ink: '#123a2a' },
  { path: reeds(30, 52) + reeds(116, 146), ink: '#1e4526', width: 2.5 },
  { path: 'M70 74q7-5 14 0t14 0M14 150q7-5 14 0t14 0M84 14q7-5 14 0', ink: '#12403c', width: 2 },
]);
const SPEEDWAY = pattern(56, [{ path: 'M0 0h28v56h28V28H0Z', ink: '#ffffff0b' }]);
const CASTLE = pattern(64, [
  { path: 'M2 2h60v28H2ZM0 34h30v28H0ZM34 34h30v28H34Z', ink: '#ffffff0a' },
  { path: 'M4 3h56M36 35h28M0 35h28', ink: '#ffffff0d', width: 2 },
]);
const COSMOS = pattern(230, [
  { path: disc(1.2, 20, 30) + disc(1, 96, 14) + disc(1.5, 200, 88) + disc(1, 140, 132), ink: '#a99be0' },
  { path: disc(1, 64, 92) + disc(1.3, 30, 200) + disc(1, 214, 206) + disc(1, 116, 190), ink: '#6d5fa8' },
  { path: sparkle(160, 40) + sparkle(76, 158), ink: '#5b4a9c' },
  { path: disc(9, 176, 170), ink: '#2f1c5c' },
  { path: 'M160 176q16 0 32-13', ink: '#473080', width: 2 },
]);

/** No world takes the red of chasers, the yellow of keys or the bright green of the exit. */
export const WORLD_LOOKS: Record<WorldName, WorldLook> = {
  neon: {
    floor: '#0f1440',
    litFloor: '#28327f',
    minimapWall: '#3543a8',
    litWall: '#7486ff',
    // Layered strokes glow at a fraction of the cost of a blur.
    walls: [
      { width: 0.9, ink: `${INK.wall}14` },
      { width: 0.58, ink: `${INK.wall}2e` },
      { width: 0.32, ink: '#1f2799', drop: 0.17 },
      { width: 0.32, ink: INK.wall },
      { width: 0.09, ink: INK.wallCore },
    ],
    backdrop: `${NEON}, linear-gradient(#160d45, #071238)`,
  },
  marsh: {
    floor: '#0d261b',
    litFloor: '#1c4a44',
    minimapWall: '#3d6b28',
    litWall: '#7fb548',
    walls: [
      { width: 0.56, ink: '#1b3514', drop: 0.17 },
      { width: 0.42, ink: '#3d6b28' },
      { width: 0.62, ink: '#3d6b28', dash: [0, 0.5] },
      { width: 0.32, ink: '#6fa33c', dash: [0, 0.5] },
    ],
    backdrop: `${MARSH}, linear-gradient(#07211f, #0a1f10)`,
  },
  speedway: {
    floor: '#24262e',
    litFloor: '#464a58',
    minimapWall: '#6b6f7d',
    litWall: '#e0a070',
    walls: [
      { width: 0.46, ink: '#0b0b0e', cap: 'square', drop: 0.14 },
      { width: 0.32, ink: '#8a3a10', cap: 'square', drop: 0.13 },
      { width: 0.32, ink: '#f0732a', cap: 'square' },
      { width: 0.32, ink: '#e9e4dc', cap: 'butt', dash: [0, 0.25, 0.5, 0.25] },
    ],
    backdrop: `${SPEEDWAY}, linear-gradient(#111216, #21130b)`,
  },
  castle: {
    floor: '#1f1622',
    litFloor: '#4d3a52',
    minimapWall: '#6a5d50',
    litWall: '#b5a58f',
    walls: [
      { width: 0.5, ink: '#51443a', cap: 'square', drop: 0.17 },
      { width: 0.44, ink: '#a2937f', cap: 'square' },
      { width: 0.44, ink: '#3d342f', cap: 'butt', dash: [0, 0.45, 0.1, 0.45] },
    ],
    backdrop: `${CASTLE}, linear-gradient(#1b141a, #26170f)`,
  },
  cosmos: {
    floor: '#1a0d38',
    litFloor: '#402a78',
    minimapWall: '#63379a',
    litWall: '#bb7df0',
    walls: [
      { width: 0.5, ink: '#b765f226' },
      { width: 0.2, ink: '#54249a', drop: 0.14 },
      { width: 0.2, ink: '#b765f2' },
      { width: 0.34, ink: '#f0dcff', dash: [0, 1] },
    ],
    backdrop: `${COSMOS}, radial-gradient(at 15% 90%, #2a0d42, #08051c 70%)`,
  },
};
