import { range } from '../../shared/base/lists.js';
import { SHAPES } from '../../shared/protocol/people.js';
import type { ChaserKind } from '../../shared/race/commands.js';
import type { Look } from '../../shared/race/entrants.js';

// SVG path data within -1 to 1. The menus draw it as SVG and the board as Path2D, so both show the same figures.

function spiked(points: number, inner: number, outer = 1): string {
  const corners = range(points * 2).map((corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${(Math.sin(angle) * radius).toFixed(3)} ${(-Math.cos(angle) * radius).toFixed(3)}`;
  });
  return `M${corners.join('L')}Z`;
}

export function disc(radius: number, x = 0, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

const RACER_PATHS: Record<(typeof SHAPES)[number], string> = {
  circle: disc(0.84),
  square: 'M-.72-.72H.72V.72H-.72Z',
  triangle: 'M0-.95L.95.68H-.95Z',
  diamond: 'M0-1L.9 0 0 1-.9 0Z',
  star: spiked(5, 0.55, 1.02),
  hexagon: 'M-.46-.8H.46L.92 0 .46.8H-.46L-.92 0Z',
  heart: 'M0 .9C-1.5-.1-.7-1.25 0-.5.7-1.25 1.5-.1 0 .9Z',
  cross: 'M-.36-.86H.36V-.36H.86V.36H.36V.86H-.36V.36H-.86V-.36H-.36Z',
};

export function racerPath({ shape }: Pick<Look, 'shape'>): string {
  return RACER_PATHS[SHAPES[shape]!];
}

/** Racers are bright and solid. Chasers are dark, outlined and one-eyed, so they differ in greyscale too. */
export const CHASER_PATHS: Record<ChaserKind, string> = {
  pursuer: spiked(9, 0.66),
  ambusher: 'M-.95-.95L-.35-.5H.35L.95-.95.8.15.35.5 0 1-.35.5-.8.15Z',
  guard: 'M-.8-.85H-.45V-.6H-.18V-.85H.18V-.6H.45V-.85H.8V.2Q.7.75 0 1-.7.75-.8.2Z',
};

export const SPARK_PATH = spiked(4, 0.3);
export const EXIT_PATH = 'M-.95 1V-.1a.95.95 0 0 1 1.9 0V1Z';

/** The rest are stroked, not filled. */
export const KEY_PATH = `${disc(0.34, -0.45, 0)}M-.11 0H.85V.38M.45 0V.3`;
export const ARROW_PATH = 'M-.5 0H.5M.1-.4L.5 0 .1.4';
export const DASH_PATH = 'M-.75-.55L-.2 0-.75.55M.1-.55L.65 0 .1.55';
export const CROWN_PATH = 'M-.75.55V-.45L-.35 0 0-.6.35 0 .75-.45V.55Z';
export const FLAG_PATH = 'M-.3.55V-.55L.45-.22-.3.1';
export const LOCK_PATH = 'M-.36-.05H.36V.45H-.36ZM-.22-.05V-.25a.22.22 0 0 1 .44 0V-.05';
export const CAGE_PATH = 'M-.9.9V-.3a.9.7 0 0 1 1.8 0V.9ZM-.45.9V-.9M0 .9V-1M.45.9V-.9';
export const STOPWATCH_PATH = `${disc(0.65, 0, 0.15)}M0 .15L.25-.15M-.25-.85H.25`;

/** A stroked shape in its own colour, for a button and for the board. */
export interface Sign {
  readonly path: string;
  readonly ink: string;
  readonly isSolid?: boolean;
}

export const CUP_PATH =
  'M-.5-.8H.5V-.2a.5.5 0 0 1-1 0ZM-.5-.6H-.85Q-.85-.1-.5-.1M.5-.6H.85Q.85-.1.5-.1M0 .3V.8M-.4.8H.4';
