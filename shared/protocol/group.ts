import type { Entrant, Person } from '../race/entrants.js';

export const MAX_ROOM_NAME_LENGTH = 32;

/** For someone who shares another's screen: the id of that browser's first tab, and their number there. */
export interface SofaPlace {
  readonly ownerId: string;
  readonly number: number;
}

export interface RegularInfo extends Person {
  /** For a profile's second tab, the id of its first. */
  readonly firstId?: string;
  readonly sofa?: SofaPlace;
  readonly cupsWon: number;
  readonly roundsWon: number;
}

export interface PastCup {
  /** A cup that ended under an earlier release has no page and no date. */
  readonly id: string | null;
  readonly finishedMs: number | null;
  /** Empty once they have all left the group. */
  readonly champions: readonly Entrant[];
  /** Its page has made-up names. */
  readonly isOfClass?: boolean;
}

/** What the members of a kept room may know of its group. */
export interface GroupInfo {
  readonly name: string | null;
  /** The host, even while a deputy has the controls. */
  readonly hostId: string | null;
  readonly regulars: readonly RegularInfo[];
  /** Newest first. */
  readonly cups: readonly PastCup[];
  /** The store has turned the room down, since its address has its share of kept rooms. */
  readonly isRefused: boolean;
}

export function holdersOf(group: Pick<GroupInfo, 'cups'> | null): readonly Entrant[] {
  return group?.cups[0]?.champions ?? [];
}

type Tab = Pick<RegularInfo, 'id' | 'firstId'>;

/** Every tab of the same profile, with that one. */
export function tabsOf<T extends Tab>(tab: Tab | undefined, people: readonly T[]): T[] {
  return people.filter(({ id, firstId }) => (firstId ?? id) === (tab?.firstId ?? tab?.id));
}

export function hasSofa({ members }: { readonly members: readonly Pick<RegularInfo, 'sofa'>[] }): boolean {
  return members.some(({ sofa }) => sofa);
}

/** A regular's second tab counts too. */
export function isInGroup({ regulars }: GroupInfo, tab?: Tab): boolean {
  return regulars.some(({ id }) => id === tab?.id || id === tab?.firstId);
}

/** Every tab of the host's profile has the host's options. */
export function isGroupHost({ regulars, hostId }: GroupInfo, tab?: Tab): boolean {
  const host = regulars.find(({ id }) => id === hostId);
  return tab !== undefined && (tab.firstId ?? tab.id) === (host?.firstId ?? hostId);
}

/** A kept room, as the front page lists it. */
export interface ListedRoom {
  readonly code: string;
  readonly usedMs: number;
  readonly name: string | null;
  /** The first few regulars, and how many there are. */
  readonly people: readonly Person[];
  readonly regularCount: number;
  readonly holders: readonly string[];
}

/** By regular's id, in ticks. */
export type DailyTimes = Readonly<Record<string, number>>;
