import type { SettledRace } from '../../modes/mode.js';
import { isImmune } from './attacks.js';
import type { Power } from './power.js';
import { isOnFuse, type Order } from '../../race/fuse.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { runningOrder } from '../../race/running-order.js';

const MOST_STRUCK = 3;

/** The open targets ahead of the user, from the front. With none ahead, the nearest behind. */
function targetsOf(race: SettledRace, user: number, attack: 'strike' | 'lure'): number[] {
  const { racers, tick } = race.state;
  const isOpen = (target: number): boolean => {
    const racer = racers[target]!;
    const isBusy = racer.powers![attack] !== null || isOnFuse(race, attack, target);
    const isSafe =
      isImmune(racer, tick + COMMIT_TICKS) ||
      (attack === 'strike' &&
        racer.protectedUntil > tick + COMMIT_TICKS + race.level.rules.powers!.strikeWarningTicks);
    // Someone who has never moved is not there to see it.
    return target !== user && racer.steps > 0 && !isBusy && !isSafe;
  };
  const order = runningOrder(race).map(({ racer }) => racer);
  const ahead = order.slice(0, Math.max(0, order.indexOf(user))).filter(isOpen);
  return ahead.length > 0 ? ahead : order.filter(isOpen).slice(0, 1);
}

function ordersFor(race: SettledRace, user: number, power: Power): Order[] {
  const { level, state } = race;
  if (power === 'barrier')
    return [{ owner: user, tile: state.racers[user]!.tile, ticks: level.rules.powers!.barrierTicks }];
  if (power !== 'strike' && power !== 'lure') return [];
  return targetsOf(race, user, power)
    .slice(0, power === 'strike' ? MOST_STRUCK : 1)
    .map((target) => ({ effect: power, target, source: user, amount: 0 }));
}

/** What the powers that were used on the settled tick do to the other racers. */
export function aimPowers(race: SettledRace): Order[] {
  const { racers, tick } = race.state;
  const orders: Order[] = [];
  racers.forEach((racer, user) => {
    const { used } = racer!.powers!;
    if (used?.tick === tick) orders.push(...ordersFor(race, user, used.power));
  });
  return orders;
}
