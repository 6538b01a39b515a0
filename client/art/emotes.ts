import type { EmoteName } from '../../shared/protocol/people.js';
import { both, faceLayers, line, outlined, solid } from './characters.js';
import type { Layer } from './layers.js';
import { INK } from './palette.js';
import { disc } from './shapes.js';

const [SKIN, TEAR] = ['#ffc94d', '#5ec8ff'];
const HEAD = outlined(disc(0.88), SKIN, 0.2);
const FINGERS = 'M-.34.1L-.46-.5M-.1 0L-.13-.72M.14 0L.2-.7M.36.14L.5-.44M-.3.46L-.72.14';
const PALM = disc(0.46, 0.02, 0.36);
const THUMBS_UP = 'M-.34-.06Q0-.4 0-.84.42-.84.26-.2H.66Q.92-.1.76.3.72.76.4.76H-.34Z';

/** Drawn, and not typed, since many devices have no emoji font. */
export const EMOTE_LAYERS: Record<EmoteName, readonly Layer[]> = {
  wave: [
    line(FINGERS, 0.42),
    ...outlined(PALM, SKIN, 0.2),
    { path: FINGERS, ink: SKIN, width: 0.22 },
    { path: 'M.68-.78q.24.16.26.44M-.74-.72q-.2.16-.2.42', ink: INK.light, width: 0.1 },
  ],
  laugh: [
    ...HEAD,
    ...faceLayers('cheer'),
    ...outlined(
      both(
        (side) =>
          `M${0.54 * side}-.04q${0.52 * side} .1 ${0.4 * side} .4q${-0.36 * side} .14 ${-0.4 * side}-.4`,
      ),
      TEAR,
      0.08,
    ),
  ],
  gasp: [...outlined(disc(0.88), '#b9a8ff', 0.2), ...faceLayers('flinch')],
  fire: [
    ...outlined(
      'M.05-.95Q.7-.4.72.2A.72.72 0 0 1-.72.2Q-.72-.2-.42-.52L-.28-.2Q.05-.45.05-.95',
      '#ff6a2b',
      0.2,
    ),
    solid('M.05-.15Q.4.2.38.46A.38.38 0 0 1-.38.46Q-.3.15.05-.15', INK.key),
  ],
  cheer: [
    ...outlined(THUMBS_UP, SKIN, 0.2),
    ...outlined('M-.82-.1H-.44V.8H-.82Z', TEAR, 0.16),
    line('M.44.12H.76M.42.42H.72', 0.07),
  ],
  cry: [
    ...HEAD,
    { path: 'M-.42-.1V.66M.42-.1V.66', ink: TEAR, width: 0.24 },
    line(
      both((side) => `M${0.6 * side}-.14L${0.2 * side}-.26`),
      0.14,
    ),
    solid('M-.22.52A.22.36 0 0 1 .22.52Z'),
  ],
};
