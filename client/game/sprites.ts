import type { Direction } from '../../shared/maze/grid.js';
import type { EmoteName } from '../../shared/protocol/people.js';
import type { ChaserKind } from '../../shared/race/commands.js';
import type { Look } from '../../shared/race/entrants.js';
import {
  bodyLayers,
  chaserLayers,
  faceLayers,
  type Mood,
  RACER_SCALE,
  racerLayers,
} from '../art/characters.js';
import { EMOTE_LAYERS } from '../art/emotes.js';
import { type Layer, paintLayers } from '../art/layers.js';
import { INK, inkOf } from '../art/palette.js';
import { CROWN_PATH, disc, EXIT_PATH, FLAG_PATH, KEY_PATH, LOCK_PATH, type Sign } from '../art/shapes.js';

type Pen = CanvasRenderingContext2D;

/** Something to bake once and draw often. Colours are baked in, since Phaser's Canvas renderer cannot tint. */
export interface Sprite {
  readonly name: string;
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  readonly isText?: boolean;
  /** Draws round the origin, one unit a tile. */
  readonly draw: (pen: Pen) => void;
}

/** Actors are about 1.4 tiles wide, which makes corridors look wide. */
const ACTOR_SCALE = 0.7;

/** For sprites that are asked for hundreds of times a frame, from a small fixed set. */
export function once<T>(keyOf: (value: T) => unknown, make: (value: T) => Sprite): (value: T) => Sprite {
  const made = new Map<unknown, Sprite>();
  return (value) => {
    const key = keyOf(value);
    let sprite = made.get(key);
    if (!sprite) made.set(key, (sprite = make(value)));
    return sprite;
  };
}

export function inked(make: (ink: string) => Sprite): (ink: string) => Sprite {
  return once((ink) => ink, make);
}

export function square(name: string, side: number, draw: Sprite['draw']): Sprite {
  return { name, width: side, height: side, draw };
}

export function fill(pen: Pen, path: string, ink: string): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, ink: string, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

function halo(pen: Pen, ink: string, radius: number, alphaHex = '80'): void {
  const gradient = pen.createRadialGradient(0, 0, radius * 0.25, 0, 0, radius);
  gradient.addColorStop(0, ink + alphaHex);
  gradient.addColorStop(1, `${ink}00`);
  pen.fillStyle = gradient;
  pen.fillRect(-radius, -radius, radius * 2, radius * 2);
}

export function actor(name: string, ink: string, draw: Sprite['draw']): Sprite {
  return square(name, 2.2, (pen) => {
    halo(pen, ink, 1.1);
    pen.scale(ACTOR_SCALE, ACTOR_SCALE);
    draw(pen);
  });
}

const lookKey = ({ shape, colour }: Look): number => shape * 100 + colour;

function racerPart(layers: readonly Layer[]): Sprite['draw'] {
  return (pen) => {
    pen.scale(RACER_SCALE / ACTOR_SCALE, RACER_SCALE / ACTOR_SCALE);
    paintLayers(pen, layers);
  };
}

export const racerSprite = once(lookKey, (look) =>
  actor(`racer ${lookKey(look)}`, inkOf(look), racerPart(bodyLayers(look))),
);

export const racerWithFace = once(lookKey, (look) =>
  actor(`racer ${lookKey(look)} with face`, inkOf(look), racerPart(racerLayers(look))),
);

export function faceSprite(mood: Mood, gaze: Direction | null): Sprite {
  return square(`face ${mood} ${gaze}`, 1.6, (pen) => {
    pen.scale(RACER_SCALE, RACER_SCALE);
    paintLayers(pen, faceLayers(mood, gaze));
  });
}

export function chaserSprite(kind: ChaserKind, isHunting: boolean): Sprite {
  return actor(`${kind} ${isHunting}`, INK.danger, (pen) => {
    pen.scale(1.24, 1.24);
    paintLayers(pen, chaserLayers(kind, isHunting));
  });
}

export function emoteSprite(name: EmoteName): Sprite {
  return { ...square(`emote ${name}`, 2.2, (pen) => paintLayers(pen, EMOTE_LAYERS[name])), isText: true };
}

export const KEY = actor('key', INK.key, (pen) => {
  pen.rotate(-Math.PI / 4);
  pen.scale(1.15, 1.15);
  stroke(pen, KEY_PATH, INK.night, 0.5);
  stroke(pen, KEY_PATH, INK.key, 0.24);
});

export function exitSprite(open: boolean): Sprite {
  const ink = open ? INK.exit : INK.shut;
  return actor(`exit ${open}`, ink, (pen) => {
    fill(pen, EXIT_PATH, open ? INK.exit : INK.night);
    stroke(pen, EXIT_PATH, open ? INK.light : INK.exit, 0.16);
    stroke(pen, open ? FLAG_PATH : LOCK_PATH, open ? INK.night : INK.light, 0.17);
  });
}

/** A sign on a dark disc. */
export const signSprite = once(
  (sign: Sign) => sign,
  ({ path, ink, isSolid }) =>
    actor(`sign ${ink} ${path}`, ink, (pen) => {
      fill(pen, disc(1.15), INK.night);
      stroke(pen, disc(1.15), ink, 0.12);
      pen.scale(0.85, 0.85);
      stroke(pen, path, ink, 0.22);
      if (isSolid) fill(pen, path, ink);
    }),
);

export const LAIR = square('lair', 1.4, (pen) => {
  pen.setLineDash([0.12, 0.2]);
  stroke(pen, disc(0.55), `${INK.danger}70`, 0.08);
});

export const ring = inked((ink) => square(`ring ${ink}`, 2.2, (pen) => stroke(pen, disc(1), ink, 0.09)));

export const dot = inked((ink) => square(`dot ${ink}`, 0.6, (pen) => fill(pen, disc(0.25), ink)));

/** One tile long, to be stretched along a trail. */
export const trailPiece = inked((ink) => ({
  name: `streak ${ink}`,
  width: 1,
  height: 0.6,
  draw: (pen) => fill(pen, 'M-.5-.25h1v.5h-1Z', ink),
}));

export const pointer = inked((ink) =>
  square(`pointer ${ink}`, 1, (pen) => fill(pen, 'M.4 0L-.3.36-.12 0-.3-.36Z', ink)),
);

/** Lights the far end of a portal in fog. */
export const LAMP = square('lamp', 3, (pen) => halo(pen, '#c8d2ff', 1.5, '50'));

export const CROWN: Sprite = square('crown', 1, (pen) => {
  pen.scale(0.5, 0.5);
  stroke(pen, CROWN_PATH, INK.night, 0.4);
  fill(pen, CROWN_PATH, INK.key);
});
