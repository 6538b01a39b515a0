import { DIRECTIONS } from '../../shared/maze/grid.js';
import { CHASER_KINDS } from '../../shared/race/commands.js';
import { inkOf } from '../art/palette.js';
import { t } from '../languages/translate.js';
import type { CueKind } from '../mechanics/cue-kind.js';
import { looksOf } from '../mechanics/index.js';
import { PLAIN_CUES } from '../picture/cues.js';
import type { Scenery } from '../picture/picture.js';
import { gaugeSprites } from './gauges.js';
import { label } from './labels.js';
import { pointerSprites } from './pointers/pointers.js';
import {
  chaserSprite,
  dot,
  exitSprite,
  faceSprite,
  racerSprite,
  ring,
  type Sprite,
  trailPiece,
} from './sprites.js';

function burstSprites({ burst }: CueKind): (Sprite | undefined)[] {
  if (!burst?.ink) return [];
  const { ink, word, sprite } = burst;
  return [ring(ink), dot(ink), word && label(t(word, { name: '' }), ink), sprite];
}

/** What a race is likely to show later. Baking a sprite can drop a frame, so these are baked in the countdown. */
export function spritesToCome(scenery: Scenery): Sprite[] {
  const { all } = looksOf(scenery.level);
  return [
    exitSprite(true),
    ...gaugeSprites(),
    ...pointerSprites(scenery),
    ...(['strain', 'flinch', 'dizzy', 'gloat', 'cheer'] as const).map((mood) => faceSprite(mood, null)),
    ...DIRECTIONS.map((way) => faceSprite('calm', way)),
    ...scenery.entrants.flatMap(({ look }) => [
      racerSprite(look),
      ...[ring, dot, trailPiece].map((shape) => shape(inkOf(look))),
    ]),
    ...(scenery.level.lairs.length > 0 ? CHASER_KINDS.map((kind) => chaserSprite(kind, true)) : []),
    ...[...PLAIN_CUES, ...all.flatMap(({ cues = [] }) => cues)].flatMap(burstSprites),
    ...all.flatMap(({ sprites }) => sprites?.(scenery) ?? []),
  ].filter((sprite) => sprite !== undefined);
}
