import { keptFor } from '../../../shared/base/lists.js';
import { DEFAULT_SETTINGS } from '../../../shared/modes/settings.js';
import { formatOf, resumeFormats } from '../formats/index.js';
import { nextLink } from '../room/lobby/playlist.js';
import { madeUpNamesInUse } from '../room/moderation/classroom.js';
import type { Moderation } from '../room/moderation/state.js';
import { newRoom } from '../room/new-room.js';
import { type FormatState, type Group, NO_SIDES, type Room } from '../room/room.js';

/** Raise it when `KeptRoom` changes by more than an optional field, and teach `reopen` the old shape. */
export const KEPT_ROOM_VERSION = 1;

type Lasting = Pick<
  Room,
  | 'hostId'
  | 'joinCount'
  | 'raceCount'
  | 'locked'
  | 'refusesPrograms'
  | 'hidesCode'
  | 'bans'
  | 'settings'
  | 'playlist'
  | 'rivals'
  | 'rivalCount'
>;

/** What is left of a room between its evenings. It is stored as JSON, and holds no chat, seat or address. */
export interface KeptRoom extends Lasting, Moderation {
  readonly version: typeof KEPT_ROOM_VERSION;
  readonly group: Pick<Group, 'name' | 'namedBy' | 'regulars' | 'cups'>;
  readonly formats: readonly FormatState[];
  readonly sides: Omit<Room['sides'], 'chosen'>;
}

export function keptRoomOf(room: Room, { name, namedBy, regulars, cups, hostsPlaylist }: Group): KeptRoom {
  const { hostId, joinCount, raceCount, locked, hidesCode, bans, rivals, rivalCount, sides, madeUpNames } =
    room;
  const playlist = hostsPlaylist ?? room.playlist;
  const settings = { ...room.settings, customMaze: nextLink(playlist) };
  const mayReturn = (id: string): boolean => [...regulars, ...rivals].some((person) => person.id === id);
  return {
    version: KEPT_ROOM_VERSION,
    group: { name, namedBy, regulars, cups },
    formats: [room.format, ...room.shelvedFormats].flatMap(
      (format) => formatOf({ format }).toKeep?.(format, mayReturn) ?? [],
    ),
    sides: { forms: keptFor(sides.forms, mayReturn), lastTurns: keptFor(sides.lastTurns, mayReturn) },
    hostId,
    joinCount,
    raceCount,
    locked,
    refusesPrograms: room.refusesPrograms,
    isClassroom: room.isClassroom,
    madeUpNames: madeUpNames && madeUpNamesInUse({ madeUpNames, hostId, bans, group: { regulars, cups } }),
    givenNames: room.givenNames,
    silences: room.silences,
    hidesCode,
    bans,
    settings,
    playlist,
    rivals,
    rivalCount,
  };
}

/** The room in its lobby, with nobody in it yet. */
export function reopen(
  kept: KeptRoom,
  { id, revision, code, opener }: Pick<Group, 'id' | 'revision'> & Pick<Room, 'code' | 'opener'>,
  nowMs: number,
): Room {
  const { version: _, group, formats, sides, settings, ...lasting } = kept;
  const room = {
    ...newRoom(code, { ...DEFAULT_SETTINGS, ...settings }, nowMs, opener),
    ...lasting,
    group: { ...group, id, revision, isRefused: false },
    sides: { ...NO_SIDES, ...sides },
  };
  resumeFormats(room, formats);
  return room;
}
