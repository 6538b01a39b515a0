import { POWERS } from '../../shared/powers/power.js';
import { CHASER_KINDS } from '../../shared/race/commands.js';
import { INK, inkOf, POWER_INK } from '../art/palette.js';
import type { Scenery } from '../picture/picture.js';
import { burstSprites } from './effects.js';
import {
  BARRIER,
  CAGE,
  chaserSprite,
  dot,
  exitSprite,
  label,
  pointer,
  powerSprite,
  racerSprite,
  ring,
  sparkSprite,
  type Sprite,
  streak,
} from './sprites.js';

/** What a race is likely to show later. Baking a sprite can drop a frame, so these are baked in the countdown. */
export function spritesToCome({ level, entrants }: Scenery): Sprite[] {
  const racers = entrants.flatMap(({ look }) => [
    racerSprite(look),
    ...[ring, dot, streak].map((shape) => shape(inkOf(look))),
  ]);
  const chasers = level.lairs.length > 0 ? CHASER_KINDS.map((kind) => chaserSprite(kind, true)) : [];
  const powers = [
    ...POWERS.map(powerSprite),
    BARRIER,
    dot(INK.night),
    pointer(POWER_INK.drill),
    label('DASH!', INK.route),
    // A victim is shown who did it.
    ...entrants.map(({ name, look }) => label(name, inkOf(look))),
  ];
  const { teams, hunt } = level.rules;
  const sparks = entrants.map(({ look }) => sparkSprite(inkOf(look)));
  const sides = hunt ? sparks : teams ? [CAGE, label('HELP!', INK.key), label('MINE', INK.light)] : [];
  return [
    exitSprite(true),
    ...sides,
    ...racers,
    ...chasers,
    ...burstSprites(),
    ...(level.rules.powers ? powers : []),
  ];
}
