import type { Allowances, FormatInfo } from '../../../shared/formats/index.js';
import type { RoundSettings } from '../../../shared/modes/mode.js';
import type { RoomSettings } from '../../../shared/modes/settings.js';
import type { Results } from '../../../shared/protocol/messages.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import { MAX_RACERS } from '../../../shared/race/rules.js';
import type { Standing } from '../../../shared/race/standings.js';
import type { Race, RaceSetup } from '../race/race.js';
import type { FormatState, Member, RaceRecord, Room } from '../room/room.js';
import { type Request } from '../../../shared/protocol/requests.js';

/** The longest break between two rounds: time to read the standings and vote. */
export const BREAK_MS = 16_000;

export const FOR_FRIENDS: Allowances = {
  settings: true,
  people: MAX_RACERS,
  standIns: true,
  freePause: true,
};

export interface Clock {
  readonly nowMs: () => number;
  readonly dateMs: () => number;
  /** Unguessable text, for seats and seeds. */
  readonly secret: () => string;
}

/** A race that has ended, with its points already in the room's scores. */
export interface Finished {
  readonly race: Race;
  readonly results: Results;
  readonly record: RaceRecord;
}

/** What a format adds to the results and to what is stored. With `breakMs`, the next round starts by itself after that long. */
export interface Verdict {
  readonly results?: Partial<Results>;
  readonly record?: Partial<RaceRecord>;
  readonly breakMs?: number;
}

export type FormatRequest = Extract<Request, { type: 'vote' | 'set-handicap' }>;

/** What a room is for. Its state is plain data in `room.format`, and only it reads that. */
export interface Format<State extends FormatState = FormatState> {
  readonly allows: Allowances;
  /** What the members may know of its state. */
  info(room: Room<State>): FormatInfo;

  /** The room as it will be for the round that would start now. It changes nothing, since the start may be refused, or asked for again. `lot` is the same each time. */
  prepare?(room: Room<State>, clock: Clock, lot: () => string): Room<State>;
  /** The same, for a host who asks for a stage by its number. */
  goTo?(room: Room<State>, stage: number): Room<State>;
  /** Where a round's settings differ from the room's. */
  settings?(room: Room<State>): Partial<RoundSettings>;
  /** Where its race differs from what the mode would set up. */
  plan?(room: Room<State>, usual: RaceSetup, entrants: readonly Entrant[]): Partial<RaceSetup>;
  /** A round's places and points, where those are not the mode's own. */
  score?(standings: readonly Standing[]): (Standing & { points: number })[];
  finish?(room: Room<State>, finished: Finished, clock: Clock): Verdict;
  /** Its state once a race has been dropped unscored, and once its one player has paused. */
  afterAbort?(state: State): State;
  afterPause?(state: State): State;
  /** Its state on the shelf, once a race of another format has started. */
  afterOtherRace?(state: State): State;
  /** Its state for a new match. Nobody but those who `mayReturn` needs remembering. */
  forNewMatch?(state: State, mayReturn: (id: string) => boolean): State;
  /** The part of its state that a kept room stores. The rest is as new when the room is opened again. */
  toKeep?(state: State, mayReturn: (id: string) => boolean): FormatState & Partial<State>;
  /** Its state once what one id had has become another's. */
  passOn?(state: State, from: string, to: string): State;

  /** The host is about to change the settings to these. */
  configure?(room: Room<State>, settings: RoomSettings): void;
  handle?(room: Room<State>, member: Member, request: FormatRequest): void;
  /** Whether the break has nothing left to wait for. */
  isReady?(room: Room<State>, nowMs: number): boolean;
  /** Whether someone must not see the maze in these results. */
  hidesMaze?(room: Room<State>, results: Results, viewer: Pick<Member, 'id'>): boolean;
}
