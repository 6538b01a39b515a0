import { range } from '../../../shared/base/lists.js';
import { meterNumbers, unitsInMeter } from '../../../shared/mechanics/powers/meter.js';
import type { Level, Racer } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { disc } from '../../art/shapes.js';
import { fill, type Sprite, square, stroke } from '../../game/sprites.js';

/** As on the power's button. */
const ink = '#c49bff';
const RADIUS = 0.33;
const SLICES = 12;

/** A pie for each step of the meter, from empty. A full meter has become a power. */
export const METER_SPRITES: readonly Sprite[] = range(SLICES).map((slices) =>
  square(`meter ${slices}`, 1, (pen) => {
    const angle = (slices / SLICES) * 2 * Math.PI;
    const end = `${RADIUS * Math.sin(angle)} ${-RADIUS * Math.cos(angle)}`;
    fill(pen, disc(RADIUS + 0.11), INK.night);
    fill(pen, `M0 0V${-RADIUS}A${RADIUS} ${RADIUS} 0 ${Number(angle > Math.PI)} 1 ${end}Z`, ink);
    stroke(pen, disc(RADIUS), ink, 0.07);
  }),
);

/** From 0, and short of 1 until a power is dealt. */
export function meterShare(level: Level, racer: Readonly<Racer>, tick: number): number {
  return Math.min(0.99, unitsInMeter(level, racer, tick) / meterNumbers.of(level).meterUnits);
}

export function meterSprite(share: number): Sprite {
  return METER_SPRITES[Math.floor(Math.max(0, share) * SLICES)]!;
}
