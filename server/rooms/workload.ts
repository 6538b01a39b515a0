import { Refusal } from '../../shared/protocol/errors.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { chaserCount, SIDE_TILES } from '../../shared/protocol/settings.js';
import { entrantsFor } from './lineup.js';
import type { Room, RoomContext } from './room.js';

/** Setting a race up costs about as much as running it for this long, so a restarted one still counts meanwhile. */
const SET_UP_MS = 5000;
const LARGE_TILES = SIDE_TILES.large ** 2;

/** Bots are the server's own work. Each counts double in fog, and more on a maze beyond the large size. */
function botWeight(room: Room): number {
  const { settings } = room;
  const entrants = entrantsFor(room);
  const custom = settings.customMaze === null ? null : decodeLayout(settings.customMaze);
  const bots =
    entrants.filter(({ skill }) => skill !== null).length +
    (custom?.lairs.length ?? chaserCount(settings, entrants.length));
  return bots * (settings.fog ? 2 : 1) * Math.max(1, (custom?.maze.tiles.length ?? 0) / LARGE_TILES);
}

/** Charges a new race to the address that opened the room, or refuses it. */
export function chargeForRace(room: Room, context: RoomContext): void {
  const [nowMs, weight] = [context.nowMs(), botWeight(room)];
  const isRecent = ({ atMs }: { atMs: number }): boolean => nowMs - atMs < SET_UP_MS;
  let total = weight;
  for (const other of context.rooms()) {
    if (other.opener !== room.opener) continue;
    const running = other !== room && other.phase.name === 'race' ? other.starts.at(-1) : undefined;
    for (const start of other.starts) if (start === running || isRecent(start)) total += start.weight;
  }
  if (total > context.limits.botsPerAddress) throw new Refusal('too-many-bots');
  room.starts = [...room.starts.filter(isRecent), { atMs: nowMs, weight }];
}
