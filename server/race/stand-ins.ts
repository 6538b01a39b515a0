import { alone, stepTo } from '../../shared/race/step.js';
import { RIVAL_LEAD_TICKS } from '../../shared/race/timing.js';
import { seedRandom } from '../../shared/random.js';
import { newRival } from '../bots/rival.js';
import { TRAITS } from '../bots/skills.js';
import type { Race } from './race.js';

/** Gives each of these humans a bot to steer for them, and takes it from any human who is not among them. */
export function setStandIns(race: Race, away: readonly number[]): void {
  const { level, state, pending, inbox, humans, lastStamps } = race;
  const kept = race.rivals.filter(({ racer }) => !humans.includes(racer) || away.includes(racer));
  const added = away
    .filter((racer) => !kept.some((rival) => rival.racer === racer))
    .map((racer) => {
      // It begins where a rival would be by now, and after the last press that the human sent.
      const from = Math.max(state.tick + RIVAL_LEAD_TICKS, lastStamps[racer]!);
      const commands = [...pending, ...inbox].toSorted((a, b) => a.tick - b.tick);
      const predicted = stepTo(level, alone(state, racer), commands, from);
      return newRival(racer, TRAITS.normal, seedRandom(`stand-in ${racer} ${from}`), predicted, humans);
    });
  race.rivals = [...kept, ...added];
}
