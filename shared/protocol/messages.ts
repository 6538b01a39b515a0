import type { Award } from '../formats/cup/awards.js';
import type { Practice } from '../formats/daily.js';
import type { Allowances, FormatInfo } from '../formats/index.js';
import type { Match, RoundMarks, Score } from '../formats/match.js';
import type { StreakMaze } from '../formats/streak.js';
import type { StageRun } from '../formats/tour/medals.js';
import type { Fault } from '../maze/fault.js';
import type { Tile } from '../maze/grid.js';
import type { ModeName, RoomSettings } from '../modes/settings.js';
import type { Entrant, Person } from '../race/entrants.js';
import type { Helped } from '../race/helps.js';
import type { Paced } from '../race/pace.js';
import type { Skill } from '../race/skills.js';
import type { Standing } from '../race/standings.js';
import type { AlertName } from './alerts.js';
import type { ErrorName } from './errors.js';
import type { GroupInfo, SofaPlace } from './group.js';
import type { OwnRace } from './runs.js';
import type { WireLevel } from './wire-level.js';

/** The Socket.IO event for everything but frames, in both directions. */
export const EVENT = 'm';

/** The server asks whether a tab is still there, and the tab acknowledges. */
export const PROBE_EVENT = 'probe';

export type Role = 'racer' | 'spectator';

export interface Speaker extends Person {
  /** For a profile's second tab and any after it, the id of its first. A mute goes by it. */
  readonly firstId?: string;
}

export interface MemberInfo extends Speaker, Helped {
  readonly role: Role;
  /** A spectator who wants to race, and gets the next free place. */
  readonly waiting: boolean;
  readonly ready: boolean;
  readonly away: boolean;
  /** The host keeps their chat and emotes from everyone. */
  readonly isSilenced?: boolean;
  /** The host chose their name, and they cannot change it. */
  readonly isRenamed?: boolean;
  readonly sofa?: SofaPlace;
}

export interface RivalInfo extends Entrant {
  readonly skill: Skill;
}

/** What a change of server did to this round. */
export type Interruption = 'paused' | 'restarted' | null;

export type SaveFailure = Extract<ErrorName, 'not-saved' | 'not-saved-yet' | 'too-many-replays'>;

export type ReplayStatus =
  | { readonly name: 'saving' }
  | { readonly name: 'failed'; readonly reason: SaveFailure | 'before-class' }
  | { readonly name: 'saved'; readonly id: string };

/** When the next round starts by itself, on the server's clock. Null while that is held. Left out where it waits for the host. */
export type NextRound = number | null;

export type PhaseInfo =
  | { readonly name: 'lobby' }
  | {
      readonly name: 'race';
      readonly endTick: number;
      readonly inGrace: boolean;
      readonly interruption: Interruption;
      /** The tick at which it stands paused. */
      readonly pausedAt?: number;
      /** The tick at which it will stop, once the host has paused it for everyone. */
      readonly pausesAt?: number;
      /** Its countdown waits while the mode is explained to someone who is new to it. */
      readonly hasLesson?: boolean;
      /** Whether someone who is not running may follow a racer in fog. */
      readonly watchInFog: boolean;
    }
  | { readonly name: 'results'; readonly replay: ReplayStatus; readonly nextAtMs?: NextRound };

/** A maze from the editor, in a room's list. */
export interface ListedMaze {
  readonly id: number;
  readonly title: string;
  readonly rows: number;
  readonly cols: number;
}

export interface PlaylistInfo {
  readonly mazes: readonly ListedMaze[];
  /** The place in the list of the next to be raced. */
  readonly next: number;
}

export interface RoomInfo {
  readonly code: string;
  /** Whoever has the controls now: the host, or a deputy while the host is away. */
  readonly hostId: string | null;
  /** A deputy cannot give the role away. */
  readonly hostIsDeputy: boolean;
  readonly members: readonly MemberInfo[];
  readonly screens: readonly Pick<MemberInfo, 'id' | 'away'>[];
  /** The host keeps the code off the big screens. */
  readonly hidesCode: boolean;
  readonly rivals: readonly RivalInfo[];
  readonly settings: RoomSettings;
  readonly playlist: PlaylistInfo;
  readonly format: FormatInfo;
  readonly allows: Allowances;
  /** Whether it was opened for playing alone, and so has skipped the lobby. */
  readonly isSolo: boolean;
  readonly locked: boolean;
  readonly refusesPrograms: boolean;
  /** In a class everyone has a made-up name, and chat is off. A classroom server fixes that. */
  readonly classroom: 'on' | 'fixed' | null;
  /** The latest of those who are banned. */
  readonly banned: readonly Person[];
  readonly phase: PhaseInfo;
  /** Counts changes of phase. A request names the phase that it is meant for. */
  readonly phaseId: number;
  /** Counts the times that ready marks were cleared. A mark names the check that it answers. */
  readonly readyCheck: number;
  readonly raceCount: number;
  readonly match: Match;
  /** Of those who are here, and those who raced in this match and left. */
  readonly scores: readonly Score[];
  /** By id, for the next round. Empty where everyone is for themselves. */
  readonly sides: Readonly<Record<string, number>>;
  readonly hasSwaps: boolean;
  /** Null unless the room is kept. */
  readonly group: GroupInfo | null;
}

export interface Snapshot extends Paced {
  /** Counts the room's races. */
  readonly serial: number;
  /** Tick 0 on the server's clock. */
  readonly startsAtMs: number;
  /** The tick that the countdown leads up to: 0, unless the race was paused. */
  readonly goTick: number;
  readonly pausedAt?: number;
  readonly pausesAt?: number;
  readonly mode: ModeName;
  readonly level: WireLevel;
  readonly entrants: readonly Entrant[];
  readonly chaserCount: number;
  readonly fog: boolean;
  /** In fog: whose view this is, and the tiles that they have run over. */
  readonly viewer: number;
  readonly trail: readonly Tile[];
  readonly frame: string;
}

export interface ResultRow extends Standing {
  readonly entrant: Entrant;
  readonly points: number;
  /** Packed with `packRoute`. */
  readonly route: string;
}

export interface Results extends Paced {
  readonly serial: number;
  readonly level: WireLevel;
  readonly fog: boolean;
  readonly rows: readonly ResultRow[];
  /** The match's rounds before this one. */
  readonly earlierRounds?: readonly RoundMarks[];
  /** Only after a cup's last round. */
  readonly awards?: readonly Award[];
  /** The cup's page, once this race is saved. */
  readonly cupId?: string;
  readonly mode: ModeName;
  readonly streakMaze?: StreakMaze;
  /** The level has no tiles then, and the rows have no routes. */
  readonly isMazeHidden?: true;
  readonly stageRun?: StageRun;
  readonly practice?: Practice;
}

export interface ChatLine {
  readonly from: Speaker;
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
  /** For a stage's player, who can send it back if it is never stored. */
  | { readonly type: 'own-race'; readonly race: OwnRace }
  | { readonly type: 'chat'; readonly line: ChatLine }
  /** After the host has renamed or silenced anyone: the racers as they are now called, and what is left of the chat. */
  | { readonly type: 'corrections'; readonly people: readonly Person[]; readonly chat: readonly ChatLine[] }
  | { readonly type: 'emote'; readonly from: string; readonly emote: number }
  | { readonly type: 'alerts'; readonly alerts: readonly AlertName[] }
  | { readonly type: 'new-code'; readonly code: string }
  | { readonly type: 'pong'; readonly sentMs: number; readonly serverMs: number }
  | { readonly type: 'refused'; readonly error: ErrorName; readonly fault?: Fault }
  | { readonly type: 'closed'; readonly reason: ErrorName };

/** The server's address on one of its machine's networks. */
export interface LanLink {
  readonly adapter: string;
  readonly url: string;
}

/** How friends can reach this server. */
export interface Site {
  /** Where invites should point, if the operator has said. */
  readonly publicUrl: string | null;
  /** The likeliest first. Only a visitor on the server's own machine is told any. */
  readonly lanLinks: readonly LanLink[];
}

/** The answer to creating or finding a room. */
export interface RoomAddress extends Site {
  readonly code: string;
  /** Names the process that owns the room. */
  readonly socketPath: string;
  readonly build: string;
  /** True if the seat that was asked about is known to be gone. */
  readonly isSeatLost: boolean;
  /** How long a room is kept after its last use. 0 is for ever. */
  readonly roomDays: number;
}
