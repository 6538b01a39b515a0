import type { Entrant, Person } from '../../../../shared/race/entrants.js';
import type { Identity } from '../room.js';
import { distinctName } from '../seats/identity.js';
import { isClassroom, mayShowTextBy, type Register, registered } from './classroom.js';
import { madeUpName } from './made-up-names.js';
import type { GivenName } from './state.js';

// A room holds the names that people typed. They are replaced on the way out, so that taking a mask off loses nothing.

export type NameOf = (person: Pick<Person, 'id' | 'name'>) => string;

export function givenNamesShown(room: Register): GivenName[] {
  return room.givenNames?.filter(({ by }) => mayShowTextBy(room, by)) ?? [];
}

export function hasGivenName(room: Register, { player }: Identity): boolean {
  return givenNamesShown(room).some((given) => given.player === player);
}

export function madeUpNamesIn({ madeUpNames }: Register): NameOf {
  return ({ id }) => madeUpNames?.[id] ?? madeUpName(id);
}

/** What everyone is called in the room. Null if they all go by their own names. */
export function namesIn(room: Register): NameOf | null {
  const given = givenNamesShown(room);
  if (given.length === 0) return isClassroom(room) ? madeUpNamesIn(room) : null;
  const people = registered(room);
  const names = new Map<string, string>();
  for (const { player, name } of given) {
    const tabs: { name: string }[] = [];
    for (const { id } of people.filter((person) => person.player === player)) {
      const tab = { name: tabs.length === 0 ? name : distinctName(name, tabs) };
      tabs.push(tab);
      names.set(id, tab.name);
    }
  }
  const otherwise: NameOf = isClassroom(room) ? madeUpNamesIn(room) : ({ name }) => name;
  return (person) => names.get(person.id) ?? otherwise(person);
}

function isHuman(value: object): value is Person {
  const { id, name, look, skill }: Partial<Entrant> = value;
  return id !== undefined && name !== undefined && look !== undefined && !skill;
}

function walk(value: unknown, nameOf: NameOf): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => walk(each, nameOf));
  if (isHuman(value)) return { ...value, name: nameOf(value) };
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, walk(each, nameOf)]));
}

/** A copy of plain data in which everyone but the bots is renamed. It finds them by their shape, so a new list of people cannot slip past. */
export function renamed<T>(data: T, nameOf: NameOf | null): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only names differ
  return nameOf ? (walk(data, nameOf) as T) : data;
}
