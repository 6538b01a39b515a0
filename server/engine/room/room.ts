import type { CupRecord, CupSummary } from '../../../shared/formats/cup/record.js';
import type { FormatName } from '../../../shared/formats/index.js';
import type { Match, RoundMarks, Score } from '../../../shared/formats/match.js';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import type { ModeName, RoomSettings } from '../../../shared/modes/settings.js';
import { placesIn } from '../../../shared/modes/terms.js';
import type { AlertName } from '../../../shared/protocol/alerts.js';
import { type ErrorName, Refusal } from '../../../shared/protocol/errors.js';
import type { GroupInfo, RegularInfo } from '../../../shared/protocol/group.js';
import type {
  ChatLine,
  Interruption,
  NextRound,
  ReplayStatus,
  Results,
  RivalInfo,
  Role,
} from '../../../shared/protocol/messages.js';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import type { RunSummary } from '../../../shared/protocol/runs.js';
import { type Entrant, type Look, type Person, racerNumber } from '../../../shared/race/entrants.js';
import type { Helps } from '../../../shared/race/helps.js';
import type { Paced } from '../../../shared/race/pace.js';
import { isRunning, type Level, racerAt } from '../../../shared/race/state.js';
import type { Race } from '../race/race.js';
import type { Playlist } from './lobby/playlist.js';
import type { Moderation } from './moderation/state.js';

/** Long enough for a reload. After it, no finisher waits for that member, and nobody is kept out of a race by them. */
const AWAY_PATIENCE_MS = 8000;

export interface Member {
  readonly id: string;
  /** Stands for a profile, whose secret never reaches a room. */
  readonly player: string;
  /** Stands for the secret that last took this seat. With none, that was the player's first. */
  secretId?: string;
  /** For a player's second tab and any after it, the id of their first. */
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
  /** The modes that have yet to be explained to them. */
  newTo?: readonly ModeName[];
  /** What they have asked for. A race's entrant has those that it began with. */
  helps?: Helps;
  readonly isProgram?: boolean;
}

/** A TV, a projector or a stream. */
export type Screen = Pick<Member, 'id' | 'player' | 'seat' | 'connection' | 'awaySinceMs'>;

/** Whoever is told what goes on in a room. */
export type Listener = Member | Screen;

export type Identity = Pick<Member, 'id' | 'player' | 'firstId'>;

/** Someone who belongs to a room's group, whether or not they have a seat. */
export interface Regular extends RegularInfo {
  readonly player: string;
}

/** The people that a room is kept for, and their record. */
export interface Group extends Omit<GroupInfo, 'hostId'> {
  /** It outlasts a change of code. */
  readonly id: string;
  /** Rises each time that the room is stored. A copy replaces only the one that it follows from. */
  readonly revision: number;
  readonly regulars: readonly Regular[];
  /** The player who typed its name. */
  readonly namedBy?: string;
  /** The mazes that the room keeps, while a deputy has put some of them aside for the evening. */
  readonly hostsPlaylist?: Playlist;
}

/** The token of a tab that lost its seat while it was away. */
export interface FormerSeat {
  readonly seat: string;
  /** Why, until the tab has been told. */
  reason: ErrorName | null;
  /** The member whose seat it takes back if it comes again after that. */
  readonly heirId: string | null;
}

export interface RacePhase extends Paced {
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
  /** The tick at which it will stop, once the host has paused it for everyone. */
  pausesAt?: number;
  /** Its countdown waits while the mode is explained. */
  hasLesson?: boolean;
}

export interface Run {
  readonly player: string;
  readonly racer: number;
  readonly summary: RunSummary;
}

export interface FinishedCup {
  readonly record: CupRecord;
  /** One for each person who raced. */
  readonly parts: readonly { readonly player: string; readonly summary: CupSummary }[];
}

/** A finished race, ready to store. */
export interface RaceRecord {
  readonly id: string;
  readonly file: ReplayFile;
  /** The id of each of the file's racers, which is not stored. A record in an older checkpoint has none. */
  readonly racerIds?: readonly string[];
  /** It ended in a class, so it is stored with made-up names. */
  readonly isOfClass?: boolean;
  /** The date. A record in an older checkpoint has none. */
  readonly finishedMs?: number;
  readonly daily: { day: string; player: string; name: string; look: Look; ticks: number } | null;
  /** One for each person who raced. */
  readonly runs: readonly Run[];
  readonly tour?: StageRun & { readonly player: string };
  /** The cup that this race ended, which is stored under the same id. */
  readonly cup?: FinishedCup;
}

export interface ResultsPhase {
  readonly name: 'results';
  results: Results;
  replay: ReplayStatus;
  /** Kept until it is stored, so that a room that moves meanwhile can save it from its new home. */
  unsaved: RaceRecord | null;
  readonly isOfClass?: boolean;
  nextAtMs?: NextRound;
}

export type Phase = { readonly name: 'lobby' } | RacePhase | ResultsPhase;

/** What a room keeps for choosing sides, by id. */
export interface Sides {
  /** How well each has placed lately, from 0 to 1. */
  readonly forms: Readonly<Record<string, number>>;
  /** The last race that each began on the side that is taken in turns. */
  readonly lastTurns: Readonly<Record<string, number>>;
  /** Everyone's side as the host's swaps left it. */
  readonly chosen: Readonly<Record<string, number>>;
}

export const NO_SIDES: Sides = { forms: {}, lastTurns: {}, chosen: {} };

/** Only the format of this name knows what else is in it. */
export interface FormatState {
  readonly name: FormatName;
}

/** Plain data, so that it can run on a fake clock, and be written down and picked up by another process. */
export interface Room<State extends FormatState = FormatState> extends Moderation {
  readonly code: string;
  /** Stands for the address that opened the room. */
  readonly opener: string;
  format: State;
  /** The states of the formats that it has played and left. */
  shelvedFormats: readonly FormatState[];
  /** Whether it was opened for playing alone, and so has skipped the lobby. */
  isSolo: boolean;
  /** When it was opened or last moved. A room that nobody has joined is kept a little while from then. */
  openedAtMs: number;
  members: Member[];
  screens: Screen[];
  /** The host keeps the code off the big screens. */
  hidesCode?: boolean;
  /** A player who comes back gets their id again, and with it their points. */
  formerMembers: (Identity & { readonly wasKicked?: boolean })[];
  group: Group | null;
  joinCount: number;
  /** In a kept room, the host need not have a seat. */
  hostId: string | null;
  /** Has the host's controls while the host is away. */
  deputyId: string | null;
  bans: readonly (Person & Pick<Member, 'player'> & { readonly isByDeputy?: boolean })[];
  formerSeats: FormerSeat[];
  locked: boolean;
  refusesPrograms?: boolean;
  /** The server that runs it now makes every room a class. */
  isClassroomServer?: boolean;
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
  /** The match's rounds so far. */
  roundMarks?: readonly RoundMarks[];
  sides: Sides;
  chat: ChatLine[];
}

export function enterPhase(room: Room, phase: Phase): void {
  room.phase = phase;
  room.phaseId++;
}

/** The next round then waits for the host. */
export function callOffBreak({ phase }: Room): void {
  if (phase.name === 'results') delete phase.nextAtMs;
}

/** A racer who is away starts too, so that a reload does not cost them the race. Rivals get the places that are left. */
export function nextEntrants({ members, rivals, settings }: Room): Entrant[] {
  const humans = members
    .filter(({ role }) => role === 'racer')
    .map(({ id, name, look, isProgram }) => ({
      id,
      name,
      look,
      skill: null,
      ...(isProgram && { isProgram }),
    }));
  return [...humans, ...rivals.slice(0, Math.max(0, placesIn(settings) - humans.length))];
}

export function clearReadyMarks(room: Room): void {
  room.readyCheck++;
  for (const member of room.members) member.ready = false;
}

export function controllerId(room: Room): string | null {
  return room.deputyId ?? room.hostId;
}

export function hasSeat(room: Room, seat: string | undefined): boolean {
  return listenersIn(room).some((each) => each.seat === seat);
}

export function memberAt(room: Room, connection: string): Member | undefined {
  return room.members.find((member) => member.connection === connection);
}

export function memberById(room: Room, id: string): Member {
  const member = room.members.find((each) => each.id === id);
  if (!member) throw new Refusal('no-such-member');
  return member;
}

/** Everyone who has an id here, or would get theirs back. Some are listed twice. */
export function peopleKnown({ members, formerMembers, group }: Room): Identity[] {
  return [...members, ...formerMembers, ...(group?.regulars ?? [])];
}

export function racerNumbers({ entrants }: RacePhase, members: readonly Member[]): number[] {
  return members.flatMap(({ id }) => racerNumber(entrants, id) ?? []);
}

/** The member's number in the race, for as long as they are running in it. */
export function numberIfRunning({ race, entrants }: RacePhase, member: Member): number | null {
  const racer = racerNumber(entrants, member.id);
  return racer !== null && isRunning(racerAt(race.state, racer)) ? racer : null;
}

/** The one person who races, in a room that was opened for playing alone. */
export function soleRacer({ isSolo, phase, members }: Room): Member | undefined {
  if (!isSolo || phase.name !== 'race' || phase.race.humans.length !== 1) return undefined;
  return members.find(({ id }) => id === phase.entrants.find(({ skill }) => skill === null)?.id);
}

export function listenersIn({ members, screens }: Room): Listener[] {
  return [...members, ...screens];
}

export function isAway({ connection }: Listener): boolean {
  return connection === null;
}

/** Cut off by an outage, and not yet expected back. */
export function isExcused(member: Member, nowMs: number): boolean {
  return isAway(member) && member.awaySinceMs > nowMs;
}

export function isLongAway(member: Member, nowMs: number, patienceMs: number = AWAY_PATIENCE_MS): boolean {
  return isAway(member) && nowMs - member.awaySinceMs >= patienceMs;
}

/** Of each pair, only the later is still true. */
const OPPOSITE_ALERTS: readonly (readonly AlertName[])[] = [
  ['lost-place', 'got-place'],
  ['class-on', 'class-off'],
  ['silenced', 'unsilenced'],
];

export function queueAlert(member: Member, alert: AlertName): void {
  const outdated = OPPOSITE_ALERTS.find((pair) => pair.includes(alert)) ?? [alert];
  member.alerts = [...member.alerts.filter((other) => !outdated.includes(other)), alert];
}

/** Tells everyone else what the member at the controls has done. */
export function alertGuests(room: Room, alert: AlertName): void {
  for (const member of room.members) if (member.id !== controllerId(room)) queueAlert(member, alert);
}
