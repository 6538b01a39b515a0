import { seedRandom } from '../../../shared/base/random.js';
import { idleTick } from '../../../shared/mechanics/idleness.js';
import type { SettledRace } from '../../../shared/mechanics/mechanic.js';
import { type Command, isPressBy, isTakeover } from '../../../shared/race/commands.js';
import { TRAITS } from '../../../shared/race/skills.js';
import { isRunning, racerAt } from '../../../shared/race/state.js';
import { COMMIT_TICKS } from '../../../shared/race/timing.js';
import { viewFor, type ViewSource } from '../../../shared/race/view.js';
import { alone, stepTo } from '../../../shared/step/step.js';
import { newRival, type Rival, think } from '../bots/rival.js';

/** The bots that steer for people who are away or idle. */
export interface StandIns {
  /** The humans who have been away long enough to need one. */
  away: readonly number[];
  /** By the racer that each steers, until that racer presses. */
  readonly bots: Map<number, Rival>;
}

type Steered = ViewSource & Pick<SettledRace, 'humans'>;

function newStandIn({ level, state, pending, humans }: Steered, racer: number): Rival {
  const from = state.tick + COMMIT_TICKS - 1;
  const predicted = stepTo(level, alone(state, racer), pending, from);
  return newRival(racer, TRAITS.normal, seedRandom(`stand-in ${racer} ${from}`), predicted, humans);
}

/**
 * Call it as each tick settles. A stand-in presses on the fuse, so its person's screen is exact. Their own press
 * withdraws whatever it had issued from that tick on, so it makes no difference how soon that press arrived.
 */
export function steerStandIns(
  race: Steered,
  { away, bots }: StandIns,
  issue: (command: Command) => void,
): void {
  const { level, state, pending } = race;
  for (const racer of race.humans) {
    if (!bots.has(racer) && !away.includes(racer) && state.tick < idleTick(level, state, racer)) continue;
    if (
      !isRunning(racerAt(state, racer)) ||
      pending.some((each) => isPressBy(racer, each) && isTakeover(each))
    )
      continue;
    const bot = bots.get(racer) ?? newStandIn(race, racer);
    bots.set(racer, bot);
    for (const press of think(bot, viewFor(race, racer))) issue({ ...press, byStandIn: true });
  }
}
