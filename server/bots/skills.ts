import type { Skill } from '../../shared/protocol/settings.js';

/** All that sets one rival apart from another. Speed and knowledge are not here: they are the same for everyone. */
export interface Traits {
  readonly keyOrder: 'nearest' | 'best';
  readonly inFog: 'depth-first' | 'frontier';
  readonly reactionTicks: number;
  /** How often it fails to press before a junction, and has to react afterwards. */
  readonly latePercent: number;
  readonly wrongTurnPercent: number;
  /** How far it runs down a wrong turn before it notices. */
  readonly wrongSteps: number;
  readonly dodges: boolean;
  /** `both` spends the dash for speed while no chaser is near, and saves it otherwise. */
  readonly dash: 'never' | 'spend' | 'save' | 'both';
}

export const TRAITS: Record<Skill, Traits> = {
  easy: {
    keyOrder: 'nearest',
    inFog: 'depth-first',
    reactionTicks: 30,
    latePercent: 60,
    wrongTurnPercent: 10,
    wrongSteps: 3,
    dodges: false,
    dash: 'never',
  },
  normal: {
    keyOrder: 'nearest',
    inFog: 'frontier',
    reactionTicks: 24,
    latePercent: 45,
    wrongTurnPercent: 7,
    wrongSteps: 3,
    dodges: false,
    dash: 'spend',
  },
  hard: {
    keyOrder: 'best',
    inFog: 'frontier',
    reactionTicks: 18,
    latePercent: 35,
    wrongTurnPercent: 4,
    wrongSteps: 2,
    dodges: true,
    dash: 'save',
  },
  expert: {
    keyOrder: 'best',
    inFog: 'frontier',
    reactionTicks: 10,
    latePercent: 0,
    wrongTurnPercent: 0,
    wrongSteps: 0,
    dodges: true,
    dash: 'both',
  },
};
