import type { ErrorName } from '../../shared/protocol/errors.js';
import type {
  ChatLine,
  Entrant,
  ReplayStatus,
  Results,
  Role,
  Score,
  ServerMessage,
  Interruption,
} from '../../shared/protocol/messages.js';
import type { Look } from '../../shared/protocol/people.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import type { Settings } from '../../shared/protocol/settings.js';
import type { Level } from '../../shared/race/state.js';
import type { Race } from '../race/race.js';

export interface Member {
  readonly id: string;
  /** Secret: one for each browser. */
  readonly profile: string;
  /** Secret: one for each tab. */
  seat: string;
  name: string;
  look: Look;
  role: Role;
  ready: boolean;
  /** Null while away. */
  connection: string | null;
  awaySinceMs: number;
  /** In fog, the racer whose view this member has asked to watch. */
  following: number | null;
}

/** The token of a tab that lost its seat while it was away. */
export interface FormerSeat {
  readonly seat: string;
  /** Why, until the tab has been told. */
  reason: ErrorName | null;
  /** The member whose seat it takes back if it comes again after that. */
  readonly heirId: string | null;
}

export interface RacePhase {
  readonly name: 'race';
  readonly race: Race;
  readonly entrants: readonly Entrant[];
  startsAtMs: number;
  goTick: number;
  lastFrameTick: number;
  /** Secret until the race is saved under it. */
  replayId: string;
  interruption: Interruption;
}

/** A finished race, ready to store. */
export interface RaceRecord {
  readonly id: string;
  readonly file: ReplayFile;
  readonly daily: { day: string; profile: string; name: string; look: Look; ticks: number } | null;
}

export interface ResultsPhase {
  readonly name: 'results';
  readonly results: Results;
  replay: ReplayStatus;
  /** Kept until it is stored, so that a room that moves meanwhile can save it from its new home. */
  unsaved: RaceRecord | null;
}

export type Phase = { readonly name: 'lobby' } | RacePhase | ResultsPhase;

/** Plain data, so that it can run on a fake clock, and be written down and picked up by another process. */
export interface Room {
  readonly code: string;
  /** Stands for the address that opened the room. */
  readonly opener: string;
  /** The latest races, with their weight in bots. */
  starts: { atMs: number; weight: number }[];
  readonly daily: string | null;
  /** When it was opened or last moved. A room that nobody has joined is kept a little while from then. */
  openedAtMs: number;
  members: Member[];
  joinCount: number;
  hostId: string | null;
  /** Has the host's controls while the host is away. */
  standInId: string | null;
  readonly bannedProfiles: string[];
  formerSeats: FormerSeat[];
  locked: boolean;
  settings: Settings;
  phase: Phase;
  raceCount: number;
  lastLevel: Level | null;
  roundsPlayed: number;
  scores: Score[];
  chat: ChatLine[];
  /** Whether members have yet to hear of a change. */
  changed: boolean;

  /** Each part of the room's public info, as JSON, when members last heard of it. */
  readonly announced: Record<string, string>;
}

export interface Outbox {
  send(connections: readonly string[], message: ServerMessage): void;
  close(connection: string, reason: ErrorName): void;
}

export interface RoomLimits {
  readonly maxMembers: number;
  readonly seatSeconds: number;
  readonly botsPerAddress: number;
}

/** All that a room may use from outside. */
export interface RoomContext {
  readonly nowMs: () => number;
  /** Unguessable text, for seats and seeds. */
  readonly secret: () => string;
  readonly outbox: Outbox;
  readonly limits: RoomLimits;
  /** Every room in this process, for limits that span them. */
  readonly rooms: () => Iterable<Room>;
  /** Starts saving a race, and returns at once. */
  readonly archive: (room: Room, record: RaceRecord) => void;
}

export function newRoom(
  code: string,
  settings: Settings,
  nowMs: number,
  opener: string,
  daily: string | null = null,
): Room {
  return {
    code,
    opener,
    starts: [],
    daily,
    openedAtMs: nowMs,
    members: [],
    joinCount: 0,
    hostId: null,
    standInId: null,
    bannedProfiles: [],
    formerSeats: [],
    locked: false,
    settings,
    phase: { name: 'lobby' },
    raceCount: 0,
    lastLevel: null,
    roundsPlayed: 0,
    scores: [],
    chat: [],
    changed: false,

    announced: {},
  };
}

export function controllerId(room: Room): string | null {
  return room.standInId ?? room.hostId;
}

export function memberAt(room: Room, connection: string): Member | undefined {
  return room.members.find((member) => member.connection === connection);
}

export function sendTo(members: readonly Member[], message: ServerMessage, { outbox }: RoomContext): void {
  const connections: string[] = [];
  for (const { connection } of members) if (connection !== null) connections.push(connection);
  if (connections.length > 0) outbox.send(connections, message);
}
