import type { FinishedCup, RaceRecord, Room } from '../room.js';
import { isClassroom, mayLinkTo } from './classroom.js';
import { madeUpNamesIn, namesIn, renamed } from './names.js';

/** A round from before the switch went on is stored with people's own names, so the cup's page does not lead to it. */
function cupOfClass(room: Room, { record, parts }: FinishedCup): FinishedCup {
  const rounds = record.rounds.map((round) => (mayLinkTo(room, round) ? round : { ...round, replayId: '' }));
  return {
    record: { ...record, roomName: null, rounds },
    parts: parts.map((part) => ({ ...part, summary: { ...part.summary, roomName: null } })),
  };
}

/** A race as it may be stored. Anyone with a link can read that, so a class's holds nothing typed, not even the names that its host gave. */
export function recordToStore(room: Room, record: RaceRecord): RaceRecord {
  const nameOf = isClassroom(room) ? madeUpNamesIn(room) : record.isOfClass ? null : namesIn(room);
  if (!nameOf) return record;
  const { file, daily, runs, cup, racerIds } = record;
  const racers = file.racers.map((racer, number) =>
    racer.skill ? racer : { ...racer, name: nameOf({ id: racerIds?.[number] ?? `${number}`, ...racer }) },
  );
  return {
    ...record,
    file: { ...file, racers },
    daily: daily && { ...daily, name: racers[runs[0]?.racer ?? 0]!.name },
    ...(cup && { cup: renamed(isClassroom(room) ? cupOfClass(room, cup) : cup, nameOf) }),
  };
}
