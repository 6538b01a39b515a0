import type { Handicap } from '../../../shared/formats/cup/handicap.js';
import type { Tally } from '../../../shared/formats/cup/tally.js';
import type { TwistName } from '../../../shared/formats/cup/twists.js';
import type { Match, Score } from '../../../shared/formats/match.js';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import type { RoomSettings, Settings } from '../../../shared/modes/settings.js';
import type { AlertName } from '../../../shared/protocol/alerts.js';
import type { Practice } from '../../../shared/protocol/daily.js';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import type {
  ChatLine,
  Interruption,
  Interval,
  ReplayStatus,
  Results,
  RivalInfo,
  Role,
  RoomKind,
  Streak,
} from '../../../shared/protocol/messages.js';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import type { RunSummary } from '../../../shared/protocol/runs.js';
import { type Entrant, type Look, type Person, racerNumber } from '../../../shared/race/entrants.js';
import { isRunning, type Level, racerAt } from '../../../shared/race/state.js';
import type { Race } from '../race/race.js';
import { type Playlist, playlistOf } from './lobby/playlist.js';
import { setRivals } from './lobby/rivals.js';

/** Long enough for a reload. After it, no finisher waits for that member, and nobody is kept out of a race by them. */
const AWAY_PATIENCE_MS = 8000;

export interface Member {
  readonly id: string;
  /** Secret: one for each browser. */
  readonly profile: string;
  /** For a profile's second tab and any after it, the id of its first. */
  readonly firstId?: string;
  /** Secret: one for each tab. */
  seat: string;
  /** Stands for the address that took the seat. Older checkpoints have none. */
  readonly address?: string;
  name: string;
  look: Look;
  /** The name and look that they asked for, which somebody else may have had already. */
  wanted?: Pick<Person, 'name' | 'look'>;
  role: Role;
  /** A spectator who wants to race, and gets the next free place. */
  waiting: boolean;
  ready: boolean;
  /** Null while away. */
  connection: string | null;
  awaySinceMs: number;
  /** How long they had been away when others were last here without them, once that is long. It needs no clock, so it outlives a restart. */
  missedForMs?: number;
  /** In fog, the racer whose view this member has asked to watch. */
  following: number | null;
  /** What they have yet to be told. It waits for someone who is away. */
  alerts: AlertName[];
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
  entrants: readonly Entrant[];
  startsAtMs: number;
  goTick: number;
  /** Secret until the race is saved under it. */
  replayId: string;
  interruption: Interruption;
  /** The race stands still until someone is back, or with `pausedAt`, until its one player says so. */
  isPaused: boolean;
  pausedAt?: number;
  practice?: Practice;
}

export interface Run {
  readonly profile: string;
  readonly racer: number;
  readonly summary: RunSummary;
}

/** A finished race, ready to store. */
export interface RaceRecord {
  readonly id: string;
  readonly file: ReplayFile;
  /** The date. A record in an older checkpoint has none. */
  readonly finishedMs?: number;
  readonly daily: { day: string; profile: string; name: string; look: Look; ticks: number } | null;
  /** One for each person who raced. A record in an older checkpoint has none. */
  readonly runs?: readonly Run[];
  readonly tour?: StageRun & { readonly profile: string };
}

export interface ResultsPhase {
  readonly name: 'results';
  results: Results;
  replay: ReplayStatus;
  /** Kept until it is stored, so that a room that moves meanwhile can save it from its new home. */
  unsaved: RaceRecord | null;
}

export type Phase = { readonly name: 'lobby' } | RacePhase | ResultsPhase;

/** What a room keeps for parties. */
export interface PartyState {
  /** By id, for those who have raced with handicaps or been given one. They carry from cup to cup. */
  handicaps: Record<string, Handicap>;
  /** By id, over the match so far. */
  tallies: Record<string, Tally>;
  twist: TwistName | null;
  interval: Interval | null;
}

export function newPartyState(): PartyState {
  return { handicaps: {}, tallies: {}, twist: null, interval: null };
}

/** What a room keeps for the modes with sides. */
export interface SidesState {
  /** By id: how well each has placed lately, from 0 to 1, and the last race that each began as a hunter. */
  forms: Record<string, number>;
  lastHunts: Record<string, number>;
  /** By id, everyone's side as the host's swaps left it. */
  chosenSides: Record<string, number>;
  streak: Streak;
}

export function newSidesState(): SidesState {
  return { forms: {}, lastHunts: {}, chosenSides: {}, streak: { wins: 0, records: {} } };
}

/** Plain data, so that it can run on a fake clock, and be written down and picked up by another process. */
export interface Room extends PartyState, SidesState {
  readonly code: string;
  /** Stands for the address that opened the room. */
  readonly opener: string;
  kind: RoomKind;
  /** When it was opened or last moved. A room that nobody has joined is kept a little while from then. */
  openedAtMs: number;
  members: Member[];
  /** A profile that comes back gets its id again, and with it its points. */
  formerMembers: Pick<Member, 'id' | 'profile' | 'firstId'>[];
  joinCount: number;
  hostId: string | null;
  /** Has the host's controls while the host is away. */
  standInId: string | null;
  bannedProfiles: string[];
  /** Who they were. Older checkpoints do not say. */
  bannedPeople?: (Person & Pick<Member, 'profile'>)[];
  formerSeats: FormerSeat[];
  locked: boolean;
  settings: RoomSettings;
  playlist: Playlist;
  rivals: readonly RivalInfo[];
  /** How many rivals it has ever had, so that no id is used twice. */
  rivalCount: number;
  phase: Phase;
  phaseId: number;
  readyCheck: number;
  raceCount: number;
  lastLevel: Level | null;
  match: Match;
  scores: Score[];
  chat: ChatLine[];
}

export function newRoom(
  code: string,
  { rivals, ...settings }: Settings,
  nowMs: number,
  opener: string,
  kind: RoomKind = { name: 'friends' },
): Room {
  const room: Room = {
    code,
    opener,
    kind,
    openedAtMs: nowMs,
    members: [],
    formerMembers: [],
    joinCount: 0,
    hostId: null,
    standInId: null,
    bannedProfiles: [],
    formerSeats: [],
    locked: false,
    settings,
    playlist: playlistOf(settings.customMaze),
    rivals: [],
    rivalCount: 0,
    phase: { name: 'lobby' },
    phaseId: 0,
    readyCheck: 0,
    raceCount: 0,
    lastLevel: null,
    match: { rounds: settings.rounds, roundsPlayed: 0 },
    scores: [],
    chat: [],
    ...newPartyState(),
    ...newSidesState(),
  };
  setRivals(room, rivals);
  return room;
}

export function enterPhase(room: Room, phase: Phase): void {
  room.phase = phase;
  room.phaseId++;
}

export function clearReadyMarks(room: Room): void {
  room.readyCheck++;
  for (const member of room.members) member.ready = false;
}

export function controllerId(room: Room): string | null {
  return room.standInId ?? room.hostId;
}

export function memberAt(room: Room, connection: string): Member | undefined {
  return room.members.find((member) => member.connection === connection);
}

/** The member's number in the race, for as long as they are running in it. */
export function numberIfRunning({ race, entrants }: RacePhase, member: Member): number | null {
  const racer = racerNumber(entrants, member.id);
  return racer !== null && isRunning(racerAt(race.state, racer)) ? racer : null;
}

/** The one person who races, in a room that was opened for playing alone. */
export function soleRacer({ kind, phase, members }: Room): Member | undefined {
  if (kind.name === 'friends' || phase.name !== 'race' || phase.race.humans.length !== 1) return undefined;
  return members.find(({ id }) => id === phase.entrants[phase.race.humans[0]!]!.id);
}

/** Whether losing this member's connection pauses the race. The daily race goes on, since a pause would make it practice. */
export function pausesWithout(room: Room, member: Member): boolean {
  return room.kind.name !== 'daily' && member === soleRacer(room) && member.id === room.hostId;
}

export function isAway({ connection }: Member): boolean {
  return connection === null;
}

/** Cut off by a break in the server's running, and not yet expected back. */
export function isExcused(member: Member, nowMs: number): boolean {
  return isAway(member) && member.awaySinceMs > nowMs;
}

export function isLongAway(member: Member, nowMs: number, patienceMs: number = AWAY_PATIENCE_MS): boolean {
  return isAway(member) && nowMs - member.awaySinceMs >= patienceMs;
}

export function queueAlert(member: Member, alert: AlertName): void {
  member.alerts = [...member.alerts.filter((other) => other !== alert), alert];
}

/** Tells everyone else what the member at the controls has done. */
export function alertGuests(room: Room, alert: AlertName): void {
  for (const member of room.members) if (member.id !== controllerId(room)) queueAlert(member, alert);
}
