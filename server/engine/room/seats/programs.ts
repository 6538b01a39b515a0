import { Refusal } from '../../../../shared/protocol/errors.js';
import { formatOf } from '../../formats/index.js';
import type { Member, Room } from '../room.js';

// Somebody's own solver races as a member. It never has the controls, joins no group, and is nobody's company.

export function peopleIn({ members }: Room): Member[] {
  return members.filter(({ isProgram }) => !isProgram);
}

/** A stage and the daily race put their times on record, so they are for people. */
export function checkProgram(room: Room): void {
  if (!formatOf(room).allows.settings) throw new Refusal('people-only');
  if (room.refusesPrograms) throw new Refusal('no-programs');
}
