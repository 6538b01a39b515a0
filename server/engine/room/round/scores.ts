import { keptFor } from '../../../../shared/base/lists.js';
import { isMatchOver, marksOf, withMark } from '../../../../shared/formats/match.js';
import type { Results } from '../../../../shared/protocol/messages.js';
import { renamedIn } from '../../../../shared/protocol/renaming.js';
import { changeFormats } from '../../formats/index.js';
import { peopleKnown, type Room } from '../room.js';

export function addScores(room: Room, { rows }: Results): void {
  const scores = new Map(room.scores.map((score) => [score.id, score]));
  for (const { entrant, points, finishTick, deeds } of rows) {
    const { matchPoints = 0, totalPoints = 0, hasFinished = false } = scores.get(entrant.id) ?? {};
    scores.set(entrant.id, {
      ...entrant,
      matchPoints: matchPoints + points,
      totalPoints: totalPoints + points,
      hasStarted: true,
      hasFinished: hasFinished || finishTick !== null || deeds?.isHunter === true,
    });
  }
  room.scores = [...scores.values()].toSorted((a, b) => b.matchPoints - a.matchPoints);
  room.match = { ...room.match, roundsPlayed: room.match.roundsPlayed + 1 };
  room.roundMarks = [...(room.roundMarks ?? []), marksOf(rows)];
}

/** Two ids have turned out to be one person. */
export function passScoreOn(room: Room, from: string, to: string): void {
  const [old, own] = [from, to].map((id) => room.scores.find((score) => score.id === id));
  if (!old) return;
  const score = {
    ...old,
    id: to,
    matchPoints: old.matchPoints + (own?.matchPoints ?? 0),
    totalPoints: old.totalPoints + (own?.totalPoints ?? 0),
    hasStarted: old.hasStarted || own?.hasStarted === true,
    hasFinished: old.hasFinished || own?.hasFinished === true,
    final: own?.final ?? old.final,
  };
  room.scores = room.scores.filter((each) => each !== own).map((each) => (each === old ? score : each));
  room.roundMarks &&= room.roundMarks.map(({ [from]: mark, ...rest }) =>
    mark ? withMark(rest, to, mark) : rest,
  );
  const { phase } = room;
  if (phase.name !== 'results') return;
  const results = renamedIn(phase.results, (entrant) =>
    entrant.id === from ? { ...entrant, id: to } : entrant,
  );
  phase.results = { ...results, earlierRounds: room.roundMarks?.slice(0, -1) };
}

/** Once a match is over, the next race opens a new one. The room's totals carry on. */
export function openMatchIfDue(room: Room): void {
  if (!isMatchOver(room.match)) return;
  const known = [...peopleKnown(room), ...room.rivals];
  const mayReturn = (id: string): boolean => known.some((person) => person.id === id);
  room.match = { rounds: room.settings.rounds, roundsPlayed: 0 };
  delete room.roundMarks;
  room.scores = room.scores
    .filter(({ id }) => mayReturn(id))
    .map((score) => ({ ...score, final: undefined, matchPoints: 0, hasStarted: false, hasFinished: false }));
  const { forms, lastTurns, chosen } = room.sides;
  room.sides = { forms: keptFor(forms, mayReturn), lastTurns: keptFor(lastTurns, mayReturn), chosen };
  changeFormats(room, (format, state) => format.forNewMatch?.(state, mayReturn));
}
