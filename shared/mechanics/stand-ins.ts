import { flag, integer, orNull } from '../base/codec.js';
import { isTakeover, RELEASE } from '../race/commands.js';
import type { Racer } from '../race/state.js';
import { type Mechanic, State } from './mechanic.js';

export const standInState = new State('stand-in', {
  /** When they last pressed for themselves, and whether a bot has pressed for them since. */
  pressTick: orNull(integer),
  hasStandIn: flag,
});

export function hasStandIn(racer: Readonly<Racer>): boolean {
  return standInState.of(racer).hasStandIn;
}

export function hadOnlyStandIn(racer: Readonly<Racer>): boolean {
  return hasStandIn(racer) && standInState.of(racer).pressTick === null;
}

/** Where others depend on a racer, a bot steers while they are away or idle. This notes who is steering. */
export const standIns: Mechanic = {
  states: [standInState],

  onPress(_, racer, press) {
    if (press.byStandIn) standInState.change(racer, { hasStandIn: true });
    else if (isTakeover(press)) standInState.change(racer, { hasStandIn: false, pressTick: press.tick });
    else if (press.action === RELEASE && racer.held) standInState.change(racer, { pressTick: press.tick });
  },
};
