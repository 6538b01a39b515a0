import unhomoglyph from 'unhomoglyph';
import { minBy, range, sum } from '../../../../shared/base/lists.js';
import type { Score } from '../../../../shared/formats/match.js';
import { COLOURS, MAX_NAME_LENGTH, SHAPES, tidyText } from '../../../../shared/protocol/people.js';
import { renamedIn } from '../../../../shared/protocol/renaming.js';
import { isSameLook, type Look, type Person } from '../../../../shared/race/entrants.js';
import { changeChampions, changeGroup, listedRegulars, regularsOf } from '../group/group.js';
import type { Member, Room } from '../room.js';

const GRAPHEMES = new Intl.Segmenter('en');
const LOOKS = range(SHAPES.length).flatMap((shape) =>
  range(COLOURS.length).map((colour) => ({ shape, colour })),
);

/** The same for names that look the same: Unicode's skeleton of confusable letters, less whatever does not show. */
function skeleton(name: string): string {
  const visible = name.normalize('NFKD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return unhomoglyph(visible).normalize('NFD').replace(/\s+/g, ' ').trim();
}

/** Cuts only between whole letters, so that none loses its marks. */
function shortened(name: string, length: number): string {
  return tidyText(name.slice(0, GRAPHEMES.segment(name).containing(length)?.index));
}

/** Two tabs of one browser bring the same name, so the second becomes "Name 2". */
export function distinctName(wanted: string, others: readonly Pick<Person, 'name'>[]): string {
  const taken = new Set(others.map(({ name }) => skeleton(name)));
  let name = wanted;
  for (let copy = 2; taken.has(skeleton(name)); copy++) {
    const suffix = ` ${copy}`;
    name = (shortened(wanted, MAX_NAME_LENGTH - suffix.length) + suffix).trim();
  }
  return name;
}

/** The pairing of shape and colour that stands out most from everyone else's. */
export function freshLook(others: readonly Person[]): Look {
  const likeness = (candidate: Look): number =>
    sum(
      others.map(({ look }) =>
        isSameLook(look, candidate)
          ? 1002
          : Number(look.shape === candidate.shape || look.colour === candidate.colour),
      ),
    );
  return minBy(LOOKS, likeness)!;
}

export function distinctLook(wanted: Look, others: readonly Person[]): Look {
  const taken = others.some(({ look }) => isSameLook(look, wanted));
  return taken ? freshLook(others) : wanted;
}

const isAmong = (people: readonly { id: string }[], { id }: Score): boolean =>
  people.some((person) => person.id === id);

/** Someone who leaves stays in the table for the rest of the match. After that, their points wait unseen. */
export function listedScores({ scores, members, rivals }: Room): Score[] {
  return scores.filter((score) => score.hasStarted || isAmong(members, score) || isAmong(rivals, score));
}

/** Everyone whose name and look are on show: members, rivals, regulars, and those who have left but are still in the table. */
export function peopleShown(room: Room): Person[] {
  const people = [...listedRegulars(room), ...listedScores(room), ...room.members, ...room.rivals];
  return [...new Map(people.map((person) => [person.id, person])).values()];
}

/** Whatever names the member from before now follows them. */
function spreadAppearance(room: Room, { id, name, look }: Member): void {
  const { phase } = room;
  const current = <T extends Person>(person: T): T => (person.id === id ? { ...person, name, look } : person);
  room.scores = room.scores.map(current);
  room.chat = room.chat.map((line) => ({ ...line, from: current(line.from) }));
  changeGroup(room, { regulars: regularsOf(room).map(current) });
  changeChampions(room, (champions) => champions.map(current));
  if (phase.name === 'race') phase.entrants = phase.entrants.map(current);
  if (phase.name === 'results') phase.results = renamedIn(phase.results, current);
}

/** Gives a member the name and look that they want, or the nearest that nobody else has. */
export function setAppearance(room: Room, member: Member, wanted: Omit<Person, 'id'>): void {
  // Until the first race nobody knows the rivals, so it is they who make way.
  const rivalsMakeWay = room.raceCount === 0;
  const others = (rivalsMakeWay ? room.members : peopleShown(room)).filter(({ id }) => id !== member.id);
  const given = room.givenNames?.filter(({ player }) => player !== member.player) ?? [];
  member.name = distinctName(wanted.name, [...others, ...given]);
  member.look = distinctLook(wanted.look, others);
  member.wanted = { name: wanted.name, look: wanted.look };
  spreadAppearance(room, member);
  if (!rivalsMakeWay) return;
  const placed: Person[] = [...room.members];
  room.rivals = room.rivals.map((rival) => {
    const isTaken = skeleton(rival.name) === skeleton(member.name);
    const name = isTaken ? distinctName(rival.name, peopleShown(room)) : rival.name;
    const moved = { ...rival, name, look: freshLook(placed) };
    placed.push(moved);
    return moved;
  });
}

/** For someone back from another page, where they may have changed it. Two tabs of one browser keep a name each. */
export function catchUpOnAppearance(room: Room, member: Member, { name, look }: Omit<Person, 'id'>): void {
  const before = (member.wanted ??= { name, look });
  const isSame = name === before.name && isSameLook(look, before.look);
  const hasOtherTab = room.members.some((other) => other !== member && other.player === member.player);
  if (!isSame && !hasOtherTab) setAppearance(room, member, { name, look });
}
