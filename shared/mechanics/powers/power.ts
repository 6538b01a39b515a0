import type { RuleTable } from '../../base/rule-numbers.js';
import type { Order } from '../../race/fuse.js';
import type { RunningRacer } from '../../race/running-order.js';
import { isRunning, type Level, type Racer } from '../../race/state.js';
import { type Mechanic, Numbers, type SettledRace } from '../mechanic.js';
import type { RivalContext, Tactics } from '../tactics.js';
import type { Attack } from './attacks.js';
import { meterState } from './meter.js';

/** A mechanic that is dealt to a racer, who uses it once. */
export interface Power extends Mechanic {
  readonly numbers: Numbers<RuleTable>;
  /** Its odds for a racer at the front, in the middle and at the back. */
  readonly odds: readonly [front: number, middle: number, back: number];
  /** A client in fog does not have the whole map, so such a power is not dealt there. */
  readonly needsMap?: true;
  readonly mayDeal?: (race: SettledRace, running: readonly RunningRacer[]) => boolean;
  /** The power button, while it is in hand. Left out, it is simply spent. */
  readonly use?: (level: Level, racer: Racer, tick: number) => void;
  /** The button again, while it is at work. */
  readonly stop?: (level: Level, racer: Racer, tick: number) => void;
  /** Only an attack has this: what it does to the others, asked once its use has settled. */
  readonly aim?: (race: SettledRace, user: number) => Order[];
  /** Called on its target when an attack's time is up. */
  readonly land?: (level: Level, racer: Racer, attack: Attack) => void;
}

export interface PowerTactics extends Tactics {
  /** Until its patience runs out, a rival waits for this before it presses the button. Null where `shortcut` presses it. */
  readonly isGoodMoment: ((context: RivalContext) => boolean) | null;
}

/** From 0, as a rival notices its power, to 1, when it will wait no longer. Below 0 before it has noticed. */
export function impatience({ rival: { traits }, self, tick }: RivalContext): number {
  return (tick - 1 - meterState.of(self).dealtTick - traits.powerDelayTicks) / traits.powerPatienceTicks;
}

export function othersInView({ rival, view }: RivalContext): Readonly<Racer>[] {
  return view.state.racers.filter(
    (racer, index): racer is Racer => racer !== null && index !== rival.racer && isRunning(racer),
  );
}
