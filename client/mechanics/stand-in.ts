import { idleTick } from '../../shared/mechanics/idleness.js';
import { hasSides } from '../../shared/mechanics/index.js';
import { hasStandIn, standInState } from '../../shared/mechanics/stand-ins.js';
import { seconds } from '../../shared/race/rules.js';
import { isRunning } from '../../shared/race/state.js';
import { t } from '../languages/translate.js';
import { isolated } from '../languages/words.js';
import type { Moment } from '../picture/picture.js';
import type { CueKind } from './cue-kind.js';
import type { MechanicLook } from './look.js';

const WARNING_TICKS = seconds(3);
const STOOD_IN: CueKind = {
  sound: null,
  callout: { words: 'callout.stand-in', weight: 2, isForOthers: true },
};

/** Tells a racer that a bot is steering for them, or soon will be. Only for a room that allows stand-ins. */
export function standInNews({ scenery: { level }, state, index, racer }: Moment): string | null {
  if (!isRunning(racer) || !hasSides(level)) return null;
  if (hasStandIn(racer)) return t('goal.standIn');
  // Before a first press, the opening seconds are for saying what to do.
  const warningTicks = standInState.of(racer).pressTick === null ? 0 : WARNING_TICKS;
  return state.tick >= idleTick(level, state, index) - warningTicks ? t('goal.idle') : null;
}

export const STAND_IN_LOOK: MechanicLook = {
  isIn: hasSides,
  events: (was, now) => [hasStandIn(now) && !hasStandIn(was) && { kind: STOOD_IN }],
  nameTag: ({ racer, entrant }) =>
    hasStandIn(racer) ? t('board.standIn', { name: isolated(entrant.name) }) : null,
};
