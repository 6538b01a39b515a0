import { isMatchOver, isMatchUnderWay } from '../../../../shared/formats/match.js';
import type { Settings } from '../../../../shared/modes/settings.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { Request } from '../../../../shared/protocol/requests.js';
import { askFormat, formatOf, switchFormat } from '../../formats/index.js';
import { changeGroup } from '../group/group.js';
import {
  alertGuests,
  callOffBreak,
  clearReadyMarks,
  controllerId,
  type Member,
  queueAlert,
  type Room,
} from '../room.js';
import { isHost } from '../seats/host.js';
import { allotPlaces } from '../seats/places.js';
import { hasSharedScreen } from '../seats/sofa.js';
import { nextLink, type Playlist, playlistOf, withMaze, withoutMaze } from './playlist.js';
import { addRival, setRivals } from './rivals.js';
import { swap, undoSwaps } from './sides.js';

export type SettingsRequest = Extract<
  Request,
  {
    type:
      | 'configure'
      | 'add-maze'
      | 'remove-maze'
      | 'add-rival'
      | 'set-rival'
      | 'remove-rival'
      | 'set-handicap'
      | 'swap'
      | 'undo-swaps';
  }
>;

/** A match under way takes a new length, and keeps its points. It ends only if the host has said so. */
function resizeMatch(room: Room, rounds: number, endMatch: boolean): void {
  const { match } = room;
  if (isMatchOver(match)) return;
  if (rounds <= match.roundsPlayed && !endMatch) throw new Refusal('match-under-way');
  const ends = endMatch && isMatchUnderWay(match);
  room.match = ends ? { ...match, rounds: match.roundsPlayed, wasCutShort: true } : { ...match, rounds };
  if (!ends) return;
  callOffBreak(room);
  alertGuests(room, 'match-ended');
}

function setPlaylist(room: Room, playlist: Playlist): void {
  const { customMaze } = room.settings;
  room.playlist = playlist;
  if (customMaze === nextLink(playlist) || playlist.mazes.some(({ link }) => link === customMaze)) return;
  room.settings = { ...room.settings, customMaze: nextLink(playlist) };
  // A retry must not bring back a maze that the settings no longer name.
  room.lastLevel = null;
}

function configure(room: Room, { rivals, ...change }: Partial<Settings>, endMatch = false): void {
  if (change.fog && hasSharedScreen(room)) throw new Refusal('screen-shared');
  const settings = { ...room.settings, ...change };
  resizeMatch(room, settings.rounds, endMatch);
  if (change.customMaze !== undefined) setPlaylist(room, playlistOf(change.customMaze));
  formatOf(room).configure?.(room, settings);
  if (settings.mode !== room.settings.mode || settings.teams !== room.settings.teams) undoSwaps(room);
  if (settings.mode !== room.settings.mode) {
    // The last maze was built for another game, and nobody has asked for a round of this one.
    room.lastLevel = null;
    callOffBreak(room);
    switchFormat(room, settings.mode);
  }
  room.settings = settings;
  if (rivals) setRivals(room, rivals);
}

function apply(room: Room, host: Member, request: SettingsRequest): void {
  switch (request.type) {
    case 'configure':
      return configure(room, request.settings, request.endMatch);
    case 'add-maze':
      return setPlaylist(room, withMaze(room.playlist, request.maze, request.title, host.player));
    case 'remove-maze':
      return setPlaylist(room, withoutMaze(room.playlist, request.maze));
    case 'add-rival':
      return addRival(room, request.skill);
    case 'set-rival':
      room.rivals = room.rivals.map((each) =>
        each.id === request.rival ? { ...each, skill: request.skill } : each,
      );
      return;
    case 'set-handicap':
      return askFormat(room, host, request);
    case 'swap':
      return swap(room, request.racers);
    case 'undo-swaps':
      return undoSwaps(room);
    case 'remove-rival':
      room.rivals = room.rivals.filter(({ id }) => id !== request.rival);
  }
}

/** A deputy may take the host's mazes off the list, but only for the evening. */
function guardMazes(room: Room, by: Member, before: Playlist): void {
  if (room.playlist === before) return;
  const hasLostAny = before.mazes.some(({ link }) => !room.playlist.mazes.some((each) => each.link === link));
  if (isHost(room, by)) changeGroup(room, { hostsPlaylist: undefined });
  else if (hasLostAny) changeGroup(room, { hostsPlaylist: room.group?.hostsPlaylist ?? before });
}

/** Guests agreed to the race as it was, so they are told of any change and asked again. */
export function changeSettings(room: Room, host: Member, request: SettingsRequest, nowMs: number): void {
  if (room.phase.name === 'race' || !formatOf(room).allows.settings) throw new Refusal('not-now');
  const describe = (): string =>
    JSON.stringify([room.settings, room.playlist, room.rivals, room.format, room.sides]);
  const [before, { playlist }] = [describe(), room];
  apply(room, host, request);
  guardMazes(room, host, playlist);
  if (describe() === before) return;
  alertGuests(room, 'settings-changed');
  allotPlaces(room, nowMs);
  for (const member of room.members)
    if (member.ready && member.id !== controllerId(room)) queueAlert(member, 'ready-again');
  clearReadyMarks(room);
}
