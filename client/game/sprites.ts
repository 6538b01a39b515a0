import type { Power } from '../../shared/powers/power.js';
import type { Look } from '../../shared/protocol/people.js';
import type { ChaserKind } from '../../shared/race/commands.js';
import { INK, inkOf, POWER_INK } from '../art/palette.js';
import {
  CAGE_PATH,
  CHASER_PATHS,
  disc,
  EYES_PATH,
  FLAG_PATH,
  KEY_PATH,
  LOCK_PATH,
  POWER_PATHS,
  racerPath,
  SPARK_PATH,
} from '../art/shapes.js';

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

/** Actors are 1.4 tiles wide, which makes corridors look wide. */
const ACTOR_SCALE = 0.7;

/** For sprites that are asked for hundreds of times a frame, from a small fixed set. */
export function once<T>(keyOf: (value: T) => unknown, make: (value: T) => Sprite): (value: T) => Sprite {
  const made = new Map<unknown, Sprite>();
  return (value) => {
    const key = keyOf(value);
    if (!made.has(key)) made.set(key, make(value));
    return made.get(key)!;
  };
}

function square(name: string, side: number, draw: Sprite['draw']): Sprite {
  return { name, width: side, height: side, draw };
}

function fill(pen: Pen, path: string, ink: string): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, path: string, ink: string, width: number): void {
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

function actor(name: string, ink: string, draw: Sprite['draw']): Sprite {
  return square(name, 2.2, (pen) => {
    halo(pen, ink, 1.1);
    pen.scale(ACTOR_SCALE, ACTOR_SCALE);
    draw(pen);
  });
}

export const racerSprite = once(
  (look: Look) => look.shape * 100 + look.colour,
  (look) =>
    actor(`racer ${look.shape} ${look.colour}`, inkOf(look), (pen) => {
      stroke(pen, racerPath(look), INK.night, 0.4);
      stroke(pen, racerPath(look), inkOf(look), 0.16);
      fill(pen, racerPath(look), inkOf(look));
    }),
);

export function chaserSprite(kind: ChaserKind, awake: boolean): Sprite {
  const ink = awake ? INK.danger : '#b0607a';
  return actor(`${kind} ${awake}`, awake ? ink : INK.night, (pen) => {
    pen.scale(1.12, 1.12);
    fill(pen, CHASER_PATHS[kind], INK.dangerBody);
    stroke(pen, CHASER_PATHS[kind], ink, 0.17);
    if (!awake) return stroke(pen, 'M-.32-.05Q0 .28.32-.05', INK.light, 0.13);
    fill(pen, 'M-.46 0Q0-.52.46 0 0 .52-.46 0Z', INK.light);
    fill(pen, disc(0.17), INK.dangerBody);
  });
}

export const EYES = square('eyes', 1, (pen) => {
  pen.scale(ACTOR_SCALE, ACTOR_SCALE);
  fill(pen, EYES_PATH, INK.night);
});

export const racerWithEyes = once(racerSprite, (look: Look) => {
  const body = racerSprite(look);
  const draw = (pen: Pen): void => {
    body.draw(pen);
    fill(pen, EYES_PATH, INK.night);
  };
  return { ...body, name: `${body.name} with eyes`, draw };
});

export const KEY = actor('key', INK.key, (pen) => {
  pen.rotate(-Math.PI / 4);
  pen.scale(1.15, 1.15);
  stroke(pen, KEY_PATH, INK.night, 0.5);
  stroke(pen, KEY_PATH, INK.key, 0.24);
});

export function exitSprite(open: boolean): Sprite {
  const ink = open ? INK.exit : INK.shut;
  return actor(`exit ${open}`, ink, (pen) => {
    const gate = 'M-.95 1V-.1a.95.95 0 0 1 1.9 0V1Z';
    fill(pen, gate, open ? INK.exit : INK.night);
    stroke(pen, gate, open ? INK.light : INK.exit, 0.16);
    stroke(pen, open ? FLAG_PATH : LOCK_PATH, open ? INK.night : INK.light, 0.17);
  });
}

/** A power's sign on a dark disc. */
export const powerSprite = once(
  (power: Power) => power,
  (power) =>
    actor(`power ${power}`, POWER_INK[power], (pen) => {
      fill(pen, disc(1.15), INK.night);
      stroke(pen, disc(1.15), POWER_INK[power], 0.12);
      pen.scale(0.85, 0.85);
      stroke(pen, POWER_PATHS[power], POWER_INK[power], 0.22);
      if (power === 'strike') fill(pen, POWER_PATHS[power], POWER_INK[power]);
    }),
);

/** Square and striped, so that it is like nothing else on the board. */
export const BARRIER = actor('barrier', POWER_INK.barrier, (pen) => {
  const block = 'M-1.05-1.05H1.05V1.05H-1.05Z';
  fill(pen, block, INK.night);
  stroke(pen, block, INK.light, 0.18);
  pen.clip(new Path2D('M-.95-.95H.95V.95H-.95Z'));
  stroke(pen, 'M-2 1L1-2M-1.5 1.5L1.5-1.5M-1 2L2-1', POWER_INK.barrier, 0.38);
});

/** Its tip is at the origin. */
export const LIGHTNING: Sprite = {
  name: 'lightning',
  width: 1.6,
  height: 6.4,
  draw(pen) {
    const path = 'M.35-3L-.35-1.9.35-1.6-.3-.7.25-.55 0 0';
    stroke(pen, path, `${INK.route}66`, 0.5);
    stroke(pen, path, INK.light, 0.2);
  },
};

export const CAGE = actor('cage', INK.danger, (pen) => {
  pen.scale(1.3, 1.3);
  stroke(pen, CAGE_PATH, INK.night, 0.24);
  stroke(pen, CAGE_PATH, INK.light, 0.11);
});

export const sparkSprite = once(
  (ink: string) => ink,
  (ink) =>
    actor(`spark ${ink}`, ink, (pen) => {
      pen.scale(1.3, 1.3);
      stroke(pen, SPARK_PATH, ink, 0.2);
      fill(pen, SPARK_PATH, INK.light);
    }),
);

/** The ground on which a beast slows runners. Its radius is 3 tiles. */
export const FEAR = square('fear', 6.2, (pen) => {
  fill(pen, disc(3), `${INK.danger}1f`);
  stroke(pen, disc(3), `${INK.danger}80`, 0.05);
});

export const LAIR = square('lair', 1.4, (pen) => {
  pen.setLineDash([0.12, 0.2]);
  stroke(pen, disc(0.55), `${INK.danger}70`, 0.08);
});

export const ring = once(
  (ink: string) => ink,
  (ink) => square(`ring ${ink}`, 2.2, (pen) => stroke(pen, disc(1), ink, 0.09)),
);

export const dot = once(
  (ink: string) => ink,
  (ink) => square(`dot ${ink}`, 0.6, (pen) => fill(pen, disc(0.25), ink)),
);

/** One tile long, to be stretched along a trail. */
export const streak = once(
  (ink: string) => ink,
  (ink) => ({
    name: `streak ${ink}`,
    width: 1,
    height: 0.6,
    draw: (pen) => fill(pen, 'M-.5-.25h1v.5h-1Z', ink),
  }),
);

export function pointer(ink: string): Sprite {
  return square(`pointer ${ink}`, 1, (pen) => fill(pen, 'M.4 0L-.3.36-.12 0-.3-.36Z', ink));
}

export const LAMP = square('lamp', 3, (pen) => halo(pen, '#5a70ff', 1.5, '58'));

export function label(text: string, ink: string): Sprite {
  const width = Math.min(6, 1.2 + text.length * 0.6);
  const draw = (pen: Pen): void => {
    // Browsers will not lay out a font a fraction of a pixel high, so text is drawn large and scaled down.
    pen.scale(1 / 40, 1 / 40);
    [pen.font, pen.textAlign, pen.textBaseline] = ['800 32px system-ui, sans-serif', 'center', 'middle'];
    pen.strokeStyle = INK.night;
    pen.lineWidth = 9;
    pen.fillStyle = ink;
    pen.strokeText(text, 0, 2, width * 40 - 10);
    pen.fillText(text, 0, 2, width * 40 - 10);
  };
  return { name: `label ${ink} ${text}`, width, height: 1.3, isText: true, draw };
}
