import { junctionNumbers } from '../../../../shared/mechanics/junctions.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Entrant } from '../../../../shared/race/entrants.js';
import { hasHelp, helpsIn } from '../../../../shared/race/helps.js';
import { RULES_VERSION } from '../../../../shared/race/rules.js';
import { formatOf } from '../../formats/index.js';
import type { RaceSetup } from '../../race/race.js';
import { controllerId, type Member, type Room } from '../room.js';

// A race takes its pace and its helps as it starts, so a change to either counts from the next.

/** For a room with no settings. In any other, pace is one of them. */
export function setPace(room: Room, member: Member, relaxed: boolean): void {
  if (member.id !== controllerId(room)) throw new Refusal('not-host');
  if (formatOf(room).allows.settings) throw new Refusal('not-now');
  room.settings = { ...room.settings, relaxed };
}

export function withHelps({ members }: Room, entrants: readonly Entrant[], fog: boolean): Entrant[] {
  return entrants.map((entrant) => {
    const helps = helpsIn(members.find(({ id }) => id === entrant.id) ?? {}, fog);
    return helps ? { ...entrant, helps } : entrant;
  });
}

/** Even on a day that an earlier release stored, the replay is then one that such a release cannot play. */
export function withWaiters(setup: RaceSetup, entrants: readonly Entrant[]): RaceSetup {
  const waiters = entrants.flatMap((entrant, racer) => (hasHelp(entrant, 'wait') ? [racer] : []));
  if (waiters.length === 0) return setup;
  const rules = junctionNumbers.addTo(setup.level.rules);
  return { ...setup, waiters, level: { ...setup.level, rules, rulesVersion: RULES_VERSION } };
}
