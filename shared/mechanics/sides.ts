import { integer, listOf, orNull } from '../base/codec.js';
import { range } from '../base/lists.js';
import { hasKey } from '../maze/keys.js';
import { RETIRE } from '../race/commands.js';
import type { Racer, RaceState } from '../race/state.js';
import { type Mechanic, State } from './mechanic.js';

export const sideState = new State('side', {
  /** The one that they began on. */
  side: orNull(integer),
  /** One bit for each key that they picked up themselves. */
  ownKeys: integer,
  /** For each of those, by its number, when. */
  keyTicks: listOf(integer),
  leftTick: orNull(integer),
});

/** Where everyone is for themselves, everyone is on side 0. */
export function sideOf(racer: Readonly<Racer>): number {
  return sideState.of(racer).side ?? 0;
}

/** The racers on one side, by number. None where everyone is for themselves. */
export function racersOn({ racers }: Pick<RaceState, 'racers'>, side: number): number[] {
  return range(racers.length).filter((index) => racers[index] && sideState.of(racers[index]).side === side);
}

/** Who is on which side, and what each has done for it. */
export const sides: Mechanic = {
  states: [sideState],

  onStart(_, racers, start) {
    racers.forEach((racer, index) => sideState.change(racer, { side: start.sides[index] ?? 0 }));
  },

  onPress(_, racer, { action, tick }) {
    if (action === RETIRE) sideState.change(racer, { leftTick: tick });
  },

  onKeys({ keys }, racer, found, tick) {
    const { ownKeys, keyTicks } = sideState.of(racer);
    sideState.change(racer, {
      ownKeys: ownKeys | found,
      keyTicks: keys.map((_, key) => (hasKey({ keys: found }, key) ? tick : (keyTicks[key] ?? 0))),
    });
  },
};
