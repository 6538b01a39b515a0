import { Refusal } from '../../../../shared/protocol/errors.js';
import { decodeLayout, encodeLayout } from '../../../../shared/protocol/maze-link.js';
import type { ListedMaze, PlaylistInfo } from '../../../../shared/protocol/messages.js';
import { MAX_LISTED_MAZES } from '../../../../shared/modes/settings.js';

/** Mazes from the editor, to be raced in turn. While there are any, the room's `customMaze` is one of them. */
export interface Playlist {
  readonly mazes: readonly (ListedMaze & { readonly link: string; readonly titledBy?: string })[];
  /** How many have been raced on this way through the list. After the last, a new one comes before any repeat. */
  readonly next: number;
  /** How many it has ever held, so that no id is used twice. */
  readonly count: number;
}

const EMPTY: Playlist = { mazes: [], next: 0, count: 0 };

/** A maze that is listed already is left as it is, so a double click adds it once. */
export function withMaze(playlist: Playlist, link: string, title?: string, titledBy?: string): Playlist {
  const { mazes, next, count } = playlist;
  const layout = decodeLayout(link);
  const tidyLink = encodeLayout(layout);
  if (mazes.some((each) => encodeLayout(decodeLayout(each.link)) === tidyLink)) return playlist;
  if (mazes.length >= MAX_LISTED_MAZES) throw new Refusal('playlist-full');
  const { rows, cols } = layout.maze;
  const added = { id: count, title: title ?? '', rows, cols, link, ...(title && { titledBy }) };
  return { mazes: [...mazes, added], next, count: count + 1 };
}

export function withoutMaze({ mazes, next, count }: Playlist, id: number): Playlist {
  const left = mazes.filter((each) => each.id !== id);
  const raced = mazes.slice(0, next).filter((each) => each.id !== id).length;
  return { mazes: left, next: raced, count };
}

/** The list of a room whose settings name this one maze, or none. */
export function playlistOf(customMaze: string | null): Playlist {
  return customMaze === null ? EMPTY : withMaze(EMPTY, customMaze);
}

export function nextLink({ mazes, next }: Playlist): string | null {
  return mazes[next % mazes.length]?.link ?? null;
}

/** Only a finished race moves the list on, and a retry of the maze before does not. */
export function afterRaceOn(playlist: Playlist, link: string | null): Playlist {
  if (link === null || link !== nextLink(playlist)) return playlist;
  return { ...playlist, next: (playlist.next % playlist.mazes.length) + 1 };
}

/** The mazes' tiles would see through fog, so members learn only their titles and sizes. */
export function playlistInfo({ mazes, next }: Playlist, mayShow: (author?: string) => boolean): PlaylistInfo {
  return {
    mazes: mazes.map(({ id, title, titledBy, rows, cols }) => ({
      id,
      title: mayShow(titledBy) ? title : '',
      rows,
      cols,
    })),
    next: next % mazes.length || 0,
  };
}
