import type { Tile } from '../maze/grid.js';
import type { Standing } from '../race/standings.js';
import type { WireLevel } from './wire-level.js';
import type { ErrorName } from './errors.js';
import type { Look } from './people.js';
import type { Settings, Skill } from './settings.js';

/** The Socket.IO event for everything but frames, in both directions. */
export const EVENT = 'm';

export type Role = 'racer' | 'spectator';

export interface Person {
  /** Public. It proves nothing. */
  readonly id: string;
  readonly name: string;
  readonly look: Look;
}

export interface MemberInfo extends Person {
  readonly role: Role;
  readonly ready: boolean;
  readonly away: boolean;
}

/** Someone on the starting line. Their place in the list is their number in the race. */
export interface Entrant extends Person {
  /** Null for a human. */
  readonly skill: Skill | null;
}

/** A member's number in a race, or null if they did not start in it. */
export function racerNumber(entrants: readonly Entrant[], memberId: string | null): number | null {
  const index = entrants.findIndex(({ id }) => id === memberId);
  return index < 0 ? null : index;
}

export interface Score extends Entrant {
  readonly matchPoints: number;
  /** Over every race in the room. */
  readonly totalPoints: number;
}

/** What a change of server did to this round. */
export type Interruption = 'paused' | 'restarted' | null;

export type ReplayStatus =
  { readonly name: 'saving' | 'failed' } | { readonly name: 'saved'; readonly id: string };

export type PhaseInfo =
  | { readonly name: 'lobby' }
  | {
      readonly name: 'race';
      readonly endTick: number;
      readonly inGrace: boolean;

      readonly interruption: Interruption;
    }
  | { readonly name: 'results'; readonly replay: ReplayStatus };

export interface RoomInfo {
  readonly code: string;
  /** Whoever has the controls now: the host, or a stand-in while the host is away. */
  readonly hostId: string | null;
  /** A stand-in cannot give the role away. */
  readonly hostIsStandIn: boolean;
  readonly members: readonly MemberInfo[];
  readonly settings: Settings;
  /** The day, in a room for the daily race. Its settings are fixed. */
  readonly daily: string | null;
  readonly locked: boolean;
  readonly phase: PhaseInfo;
  readonly raceCount: number;
  readonly roundsPlayed: number;
  readonly scores: readonly Score[];
}

export interface Snapshot {
  /** Counts the room's races. */
  readonly serial: number;
  /** Tick 0 on the server's clock. */
  readonly startsAtMs: number;
  /** The tick that the countdown leads up to: 0, unless the race was paused. */
  readonly goTick: number;
  readonly level: WireLevel;
  readonly entrants: readonly Entrant[];

  /** In fog: whose view this is, and the tiles that they have run over. */
  readonly fog: { readonly viewer: number; readonly trail: readonly Tile[] } | null;
  readonly frame: string;
}

export interface ResultRow extends Standing {
  readonly entrant: Entrant;
  readonly points: number;
  /** Packed with `packRoute`. */
  readonly route: string;
}

export interface Results {
  readonly serial: number;
  readonly level: WireLevel;
  readonly fog: boolean;
  readonly rows: readonly ResultRow[];
}

export interface ChatLine {
  readonly from: Person;
  readonly text: string;
}

/** A bare string is a frame. */
export type ServerMessage =
  | string
  | {
      readonly type: 'welcome';
      readonly id: string;
      readonly seat: string;
      readonly serverMs: number;
      readonly chat: readonly ChatLine[];
    }
  | { readonly type: 'room'; readonly room: RoomInfo }
  | { readonly type: 'change'; readonly room: Partial<RoomInfo> }
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'results'; readonly results: Results }
  | { readonly type: 'chat'; readonly line: ChatLine }
  | { readonly type: 'emote'; readonly from: string; readonly emote: number }
  | { readonly type: 'pong'; readonly sentMs: number; readonly serverMs: number }
  | { readonly type: 'refused'; readonly error: ErrorName; readonly message: string }
  | { readonly type: 'closed'; readonly reason: ErrorName };

/** How friends can reach this server. */
export interface Site {
  /** Where invites should point, if the operator has said. */
  readonly publicUrl: string | null;
  /** Only told to a visitor on the server's own machine. */
  readonly lanUrl: string | null;
}

/** The answer to creating or finding a room. */
export interface RoomAddress extends Site {
  readonly code: string;
  /** Names the process that owns the room. */
  readonly socketPath: string;
  readonly build: string;
}
