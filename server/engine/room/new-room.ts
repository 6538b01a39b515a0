import type { FormatInfo } from '../../../shared/formats/index.js';
import type { Settings } from '../../../shared/modes/settings.js';
import type { NewRoom } from '../../../shared/protocol/requests.js';
import { firstStateFor } from '../formats/index.js';
import { playlistOf } from './lobby/playlist.js';
import { setRivals } from './lobby/rivals.js';
import { NO_SIDES, type Room } from './room.js';

/** With no format, the room plays the one that its mode has. */
export interface Opening {
  readonly format?: FormatInfo;
  readonly isSolo?: boolean;
}

/** For any room but the daily race's, whose maze only a server has. A stage is set up as each of its races starts. */
export function openingFor({ stage, solo }: NewRoom): Opening {
  return stage === undefined ? { isSolo: solo } : { format: { name: 'stage', stage }, isSolo: true };
}

export function newRoom(
  code: string,
  { rivals, ...settings }: Settings,
  nowMs: number,
  opener: string,
  { format, isSolo = false }: Opening = {},
): Room {
  const room: Room = {
    code,
    opener,
    format: format ?? firstStateFor(settings.mode),
    shelvedFormats: [],
    isSolo,
    openedAtMs: nowMs,
    members: [],
    screens: [],
    formerMembers: [],
    group: null,
    joinCount: 0,
    hostId: null,
    deputyId: null,
    bans: [],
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
    sides: NO_SIDES,
  };
  setRivals(room, rivals);
  return room;
}
