import { Refusal } from '../../../../shared/protocol/errors.js';
import { formatOf } from '../../formats/index.js';
import { isAway, type Member, type Room } from '../room.js';

// Somebody's own solver races as a member. It never has the controls, joins no group, and is nobody's company.

export function peopleIn({ members }: Room): Member[] {
  return members.filter(({ isProgram }) => !isProgram);
}

export function isDeserted(room: Room): boolean {
  return peopleIn(room).every(isAway);
}

/** A stage and the daily race put their times on record, so they are for people. */
export function checkProgram(room: Room): void {
  if (!formatOf(room).allows.settings) throw new Refusal('people-only');
  if (room.refusesPrograms) throw new Refusal('no-programs');
}

/** After an outage a program is back at once. It tries again, so that the race goes on only once a person is there. */
export function checkNotWaitingForPeople(room: Room): void {
  const { phase } = room;
  if (phase.name === 'race' && phase.isPaused && phase.pausedAt === undefined && isDeserted(room))
    throw new Refusal('paused');
}
