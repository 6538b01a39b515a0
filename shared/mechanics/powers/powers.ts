import { POWER } from '../../race/commands.js';
import type { Order } from '../../race/fuse.js';
import type { Rules } from '../../race/rules.js';
import type { Level, Racer } from '../../race/state.js';
import type { Mechanic, SettledRace } from '../mechanic.js';
import { attackState } from './attacks.js';
import { dealPowers } from './dealing.js';
import { POWERS } from './index.js';
import { fillMeter, isSecondThought, meterNumbers, meterState, spend } from './meter.js';
import { POWER_NAMES } from './names.js';

/** The same rules, with the meter and every power on. */
export function withPowers(rules: Rules): Rules {
  return Object.values(POWERS).reduce(
    (sofar, { numbers }) => numbers.addTo(sofar),
    meterNumbers.addTo(rules),
  );
}

/** What changes only its user acts at once. The rest is aimed once the press has settled. */
function pressButton(level: Level, racer: Racer, tick: number): void {
  const { held, used } = meterState.of(racer);
  if (used && tick < used.until) {
    const { stop } = POWERS[used.power];
    if (!stop || !isSecondThought(level, used.tick, tick)) return;
    stop(level, racer, tick);
    meterState.change(racer, { used: { ...used, until: tick } });
  } else if (held) {
    const { use } = POWERS[held];
    if (use) use(level, racer, tick);
    else spend(racer, held, tick);
  }
}

function landAttacks(level: Level, racer: Racer, tick: number): void {
  for (const attack of attackState.of(racer).underWay) {
    if (attack.tick !== tick) continue;
    attackState.change(racer, {
      underWay: attackState.of(racer).underWay.filter((other) => other !== attack),
    });
    POWERS[attack.power].land?.(level, racer, attack);
  }
}

/** What the powers that were used on the settled tick do to the other racers. */
export function aimPowers(race: SettledRace): Order[] {
  const orders: Order[] = [];
  race.state.racers.forEach((racer, user) => {
    const { used } = meterState.of(racer);
    if (used?.tick === race.state.tick) orders.push(...(POWERS[used.power].aim?.(race, user) ?? []));
  });
  return orders;
}

/** The meter, the power button and the dealing, which all powers share. */
export const powers: Mechanic = {
  numbers: meterNumbers,
  states: [meterState, attackState],

  onStart(level, racers) {
    const filling = { units: meterNumbers.of(level).startingMeterUnits, tick: 0, rate: 0 };
    for (const racer of racers) meterState.change(racer, { filling });
  },

  onPress(level, racer, { action, tick }) {
    if (action === POWER && tick >= racer.stunnedUntil) pressButton(level, racer, tick);
  },

  onEffect(level, racer, { effect, amount, tick }) {
    const power = POWER_NAMES[amount];
    if (effect === 'pace') meterState.change(racer, { pace: amount });
    else if (power && POWERS[power].numbers.isIn(level))
      meterState.change(racer, { held: power, dealtTick: tick, filling: { units: 0, tick, rate: 0 } });
  },

  beforeMove(level, racer, tick) {
    fillMeter(level, racer, tick);
    landAttacks(level, racer, tick);
  },

  issue: (race) => [...aimPowers(race), ...dealPowers(race)],
};
