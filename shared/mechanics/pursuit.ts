import { integer } from '../base/codec.js';
import { duration } from '../race/rules.js';
import type { Racer } from '../race/state.js';
import { type Mechanic, Numbers, State } from './mechanic.js';

export const pursuitNumbers = new Numbers('pursuit', {
  /** How long a racer is safe from chasers after being let go. */
  safeTicks: duration(60),
});

const pursuitState = new State('pursuit', { waitTicks: integer });

/** The tick on which a racer is let go. Outside a pursuit it is 0. */
export function waitOf(racer: Readonly<Racer>): number {
  return pursuitState.of(racer).waitTicks;
}

/** The field waits at the start, and is let go one by one. A wait is part of the starting state, so it needs no fuse. */
export const pursuit: Mechanic = {
  numbers: pursuitNumbers,
  states: [pursuitState],

  onStart(level, racers, { waits }) {
    racers.forEach((racer, index) => {
      const waitTicks = waits[index] ?? 0;
      pursuitState.change(racer, { waitTicks });
      // As in a stun, a racer can aim their start but cannot waste a dash or a power.
      racer.stunnedUntil = waitTicks;
      racer.protectedUntil = waitTicks + pursuitNumbers.of(level).safeTicks;
    });
  },
};
