import { POWER } from '../../race/commands.js';
import type { Tactics } from '../tactics.js';
import { attackState } from './attacks.js';
import { barrierTactics } from './barrier.js';
import { drillTactics } from './drill.js';
import { guideTactics } from './guide.js';
import { lureTactics } from './lure.js';
import { heldPower } from './meter.js';
import type { PowerName } from './names.js';
import { impatience, type PowerTactics } from './power.js';
import { strikeTactics } from './strike.js';

const POWER_TACTICS: Record<PowerName, PowerTactics> = {
  guide: guideTactics,
  drill: drillTactics,
  barrier: barrierTactics,
  strike: strikeTactics,
  lure: lureTactics,
};

/** Looking at everyone's routes on every tick would cost more than the rest of a rival's thinking. */
const GLANCE_TICKS = 10;

const withAnyPower: Tactics = {
  presses(context) {
    const held = context.tick % GLANCE_TICKS === 0 ? heldPower(context.self) : null;
    const isGoodMoment = held && POWER_TACTICS[held].isGoodMoment;
    if (!isGoodMoment || impatience(context) < 0) return [];
    return impatience(context) >= 1 || isGoodMoment(context) ? [POWER] : [];
  },

  /** A rival that answers attacks keeps its dash for them. */
  keepsDash: ({ rival, self }) => rival.traits.dodgePercent > 0 && attackState.of(self).underWay.length > 0,
};

export const powerTactics: readonly Tactics[] = [...Object.values(POWER_TACTICS), withAnyPower];
