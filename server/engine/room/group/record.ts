import { championsOf } from '../../../../shared/formats/cup/record.js';
import type { Results } from '../../../../shared/protocol/messages.js';
import { isWin } from '../../../../shared/race/standings.js';
import type { RaceRecord, Room } from '../room.js';
import { peopleIn } from '../seats/programs.js';
import { changeGroup, enrol, isRegular, regularsOf } from './group.js';

/** Older cups still count in each regular's total. */
const CUPS_LISTED = 50;

/** Everyone with a seat as a race ends joins the group, and the race goes on its record. */
export function addToRecord(room: Room, { rows }: Results, { id, cup, isOfClass }: RaceRecord): void {
  if (room.isSolo) return;
  room.group ??= { id, revision: 0, isRefused: false, name: null, regulars: [], cups: [] };
  const raced = rows.filter(({ absent }) => !absent);
  for (const member of peopleIn(room)) {
    // A second tab is somebody else only if it has raced.
    const hasPart = member.id === room.hostId || raced.some(({ entrant }) => entrant.id === member.id);
    if (hasPart || !isRegular(room, member.player)) enrol(room, member);
  }
  const winners = rows.length > 1 ? raced.filter(isWin).map(({ entrant }) => entrant) : [];
  const champions = cup ? championsOf(cup.record) : [];
  const regulars = regularsOf(room).map((regular) => ({
    ...regular,
    cupsWon: regular.cupsWon + Number(champions.some((each) => each.id === regular.id)),
    roundsWon: regular.roundsWon + Number(winners.some((each) => each.id === regular.id)),
  }));
  // Somebody who has left the group may have been out first.
  const named = champions.filter(
    (each) => [...regulars, ...room.members].some((person) => person.id === each.id) || each.skill !== null,
  );
  const won =
    cup && champions.length > 0
      ? [{ id, finishedMs: cup.record.finishedMs, champions: named, ...(isOfClass && { isOfClass }) }]
      : [];
  changeGroup(room, { regulars, cups: [...won, ...room.group.cups].slice(0, CUPS_LISTED) });
}
