import { doorKeysOf } from '../../shared/maze/features.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { SIDE_TILES } from '../../shared/protocol/settings.js';
import { countKeys } from '../../shared/race/keys.js';
import { lineUpFor, roundSettings } from './lineup.js';
import type { Room } from './room.js';

/** Setting a race up costs about as much as running it for this long, so a restarted one still counts meanwhile. */
const SET_UP_MS = 5000;
/** Building and proving a level costs about as much as one bot does meanwhile, for each so many of its states. */
const STATES_PER_BOT = 10_000;
const LARGE_TILES = SIDE_TILES.large ** 2;

interface Start {
  readonly atMs: number;
  readonly weight: number;
  /** It counts only while the start is recent, and apart from the bots, so that they cannot shut out a race with none. */
  readonly levelWeight: number;
}

/** Bots are the server's own work. Each counts double in fog, and more with a custom maze's doors or beyond the large size. */
function weightsOf(room: Room): Omit<Start, 'atMs'> {
  const { customMaze, fog, size } = roundSettings(room);
  const { entrants, chasers, keys } = lineUpFor(room);
  const custom = customMaze === null ? null : decodeLayout(customMaze);
  const tiles = custom?.maze.tiles.length ?? SIDE_TILES[size] ** 2;
  const bots = entrants.filter(({ skill }) => skill !== null).length + (custom?.lairs.length ?? chasers);
  const doorKeys = custom ? countKeys(doorKeysOf(custom)) : 0;
  return {
    weight: bots * (fog ? 2 * (1 + doorKeys) : 1) * Math.max(1, tiles / LARGE_TILES),
    // Even with no keys, a level takes several searches.
    levelWeight: Math.floor((tiles * (2 ** (custom?.keys.length ?? keys) + 16)) / STATES_PER_BOT),
  };
}

/** Limits the bots that race in all the rooms that one address opened. */
export class BotQuota {
  /** Each room's latest races. */
  private readonly starts = new Map<Room, readonly Start[]>();

  constructor(private readonly limit: number) {}

  /** Counts the race that `planned` would start in `room`, or refuses it. */
  charge(room: Room, planned: Room, nowMs: number): void {
    const { weight, levelWeight } = weightsOf(planned);
    const isRecent = ({ atMs }: Start): boolean => nowMs - atMs < SET_UP_MS;
    let [total, levelTotal] = [weight, levelWeight];
    for (const [other, starts] of this.starts) {
      if (other.opener !== room.opener) continue;
      const running = other !== room && other.phase.name === 'race' ? starts.at(-1) : undefined;
      for (const start of starts) {
        if (start === running || isRecent(start)) total += start.weight;
        if (isRecent(start)) levelTotal += start.levelWeight;
      }
    }
    if (Math.max(total, levelTotal) > this.limit) throw new Refusal('too-many-bots');
    this.starts.set(room, [
      ...(this.starts.get(room) ?? []).filter(isRecent),
      { atMs: nowMs, weight, levelWeight },
    ]);
  }

  /** A race that moves here from another process counts, but is never refused. */
  adopt(room: Room, nowMs: number): void {
    if (room.phase.name === 'race')
      this.starts.set(room, [{ atMs: nowMs, weight: weightsOf(room).weight, levelWeight: 0 }]);
  }

  release(room: Room): void {
    this.starts.delete(room);
  }
}
