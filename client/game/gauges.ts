import { range } from '../../shared/base/lists.js';
import { keysMissing } from '../../shared/maze/keys.js';
import { isRunning } from '../../shared/race/state.js';
import { INK } from '../art/palette.js';
import { DASH_PATH, disc } from '../art/shapes.js';
import { looksOf } from '../mechanics/index.js';
import { dashCharge, type RacerFigure } from '../picture/picture.js';
import { type Drawing, shifted } from './drawing.js';
import { fill, once, ring, type Sprite, square, stroke } from './sprites.js';

// All but the thin ring keeps to the diagonals, since the four ways out of a tile must stay in plain view.

const RADIUS = 1.02;
const SMALLEST_GAUGED = 0.92;
const NOTCHES = 8;
const [KEYS_A_ROW, KEY_PITCH, ROW_PITCH] = [3, 0.31, 0.72];

function notchPath(notch: number): string {
  const [from, to] = [0.16, 0.84].map((share) => {
    const angle = ((notch + share) / NOTCHES) * 2 * Math.PI;
    return `${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)}`;
  });
  return `M${from}A${RADIUS} ${RADIUS} 0 0 1 ${to}`;
}

/** A broken ring, whose notches light up clockwise. */
const charging = once(
  (lit: number) => lit,
  (lit): Sprite =>
    square(`dash ${lit}`, 2.3, (pen) => {
      const notches = range(NOTCHES).map(notchPath);
      stroke(pen, notches.join(''), `${INK.night}b0`, 0.2);
      stroke(pen, notches.slice(lit).join(''), INK.shut, 0.07);
      stroke(pen, notches.slice(0, lit).join(''), INK.light, 0.13);
    }),
);

/** A whole ring, with the sign from the dash's button. */
const READY = square('dash ready', 2.8, (pen) => {
  stroke(pen, disc(RADIUS), INK.route, 0.17);
  stroke(pen, disc(RADIUS), INK.light, 0.07);
  pen.translate(0.92, -0.92);
  fill(pen, disc(0.46), INK.night);
  fill(pen, disc(0.39), INK.route);
  pen.scale(0.33, 0.33);
  pen.translate(0.1, 0);
  stroke(pen, DASH_PATH, INK.night, 0.3);
});

/** Small upright keys, side by side. */
const keyRow = once(
  (count: number) => count,
  (count): Sprite => ({
    name: `key row ${count}`,
    width: count * KEY_PITCH + 0.3,
    height: 1,
    draw(pen) {
      const each = (shape: (x: number) => string): string =>
        range(count)
          .map((key) => shape((key - (count - 1) / 2) * KEY_PITCH))
          .join('');
      const keys = each((x) => `${disc(0.085, x, -0.2)}M${x} -.1V.3h.11m0-.17h-.11`);
      stroke(pen, keys, INK.night, 0.23);
      stroke(pen, keys, INK.key, 0.095);
    },
  }),
);

// In a crowd, the followed racer stands on a dark disc, under a white marker.
const CLEARING = square('clearing', 2.4, (pen) => fill(pen, disc(RADIUS + 0.12), INK.night));

const MARKER = square('marker', 1.2, (pen) => {
  const path = 'M-.4-.28H.4L0 .3Z';
  stroke(pen, path, INK.night, 0.3);
  stroke(pen, path, INK.light, 0.08);
  fill(pen, path, INK.light);
});

export function gaugeSprites(): Sprite[] {
  return [
    CLEARING,
    MARKER,
    READY,
    ...range(NOTCHES).map(charging),
    ...range(KEYS_A_ROW).map((key) => keyRow(key + 1)),
  ];
}

/** The ring round the followed racer, which shows their dash's charge and has the keys that they still need beside it. */
export function drawGauges(drawing: Drawing, figure: RacerFigure): void {
  const { painter, picture } = drawing;
  const { racer, crowding = 0 } = figure;
  const { level } = picture.scenery;
  const alpha = Math.min(1, 4 * crowding - 1);
  // Several on one spot would make a tangle, and their cards say the same.
  if (picture.sharing && (figure.size ?? 1) < SMALLEST_GAUGED) return;
  if (alpha > 0) {
    painter.draw(CLEARING, figure, { alpha });
    painter.draw(MARKER, shifted(figure, 0, -1.3), { alpha });
  }
  if (!isRunning(racer)) return painter.draw(ring(INK.light), figure, { scale: RADIUS });

  const charge = dashCharge(level, racer, picture.state.tick);
  painter.draw(charge === 1 ? READY : charging(Math.floor(charge * NOTCHES)), figure);
  const keys = racer.intangible ? 0 : keysMissing(racer);
  for (let row = 0; row * KEYS_A_ROW < keys; row++)
    painter.draw(
      keyRow(Math.min(KEYS_A_ROW, keys - row * KEYS_A_ROW)),
      shifted(figure, 0.98, 0.92 + row * ROW_PITCH),
    );
  for (const { drawGauge } of looksOf(level).all) drawGauge?.(drawing, figure);
}
