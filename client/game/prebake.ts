import { DIRECTIONS } from '../../shared/maze/grid.js';
import { huntNumbers } from '../../shared/mechanics/hunt/hunt.js';
import { meterNumbers } from '../../shared/mechanics/powers/meter.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { teamNumbers } from '../../shared/mechanics/teams/teams.js';
import { CHASER_KINDS } from '../../shared/race/commands.js';
import { INK, inkOf, POWER_INK } from '../art/palette.js';
import { t } from '../languages/translate.js';
import type { Scenery } from '../picture/picture.js';
import { burstSprites } from './effects.js';
import { label } from './labels.js';
import {
  BARRIER,
  CAGE,
  chaserSprite,
  dot,
  exitSprite,
  faceSprite,
  pointer,
  powerSprite,
  racerSprite,
  ring,
  sparkSprite,
  type Sprite,
  trailPiece,
} from './sprites.js';

/** What a race is likely to show later. Baking a sprite can drop a frame, so these are baked in the countdown. */
export function spritesToCome({ level, entrants }: Scenery): Sprite[] {
  const racers = entrants.flatMap(({ look }) => [
    racerSprite(look),
    ...[ring, dot, trailPiece].map((shape) => shape(inkOf(look))),
  ]);
  const chasers = level.lairs.length > 0 ? CHASER_KINDS.map((kind) => chaserSprite(kind, true)) : [];
  const powers = [
    ...POWER_NAMES.map(powerSprite),
    BARRIER,
    dot(INK.night),
    pointer(POWER_INK.drill),
    label(t('board.dash'), INK.route),
  ];
  const [teams, hunt] = [teamNumbers.isIn(level), huntNumbers.isIn(level)];
  const sparks = entrants.map(({ look }) => sparkSprite(inkOf(look)));
  const sides = hunt
    ? sparks
    : teams
      ? [CAGE, label(t('board.help'), INK.key), label(t('board.mine'), INK.light)]
      : [];
  return [
    exitSprite(true),
    ...(['strain', 'flinch', 'dizzy', 'gloat', 'cheer'] as const).map((mood) => faceSprite(mood, null)),
    ...DIRECTIONS.map((way) => faceSprite('calm', way)),
    ...sides,
    ...racers,
    ...chasers,
    ...burstSprites(),
    ...(meterNumbers.isIn(level) ? powers : []),
  ];
}
