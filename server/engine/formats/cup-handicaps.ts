import { firstHandicap, type Handicap, nextHandicap } from '../../../shared/formats/cup/handicap.js';
import { isMatchOver } from '../../../shared/formats/match.js';
import { ticksToRun } from '../../../shared/maze/speeds.js';
import { MODES } from '../../../shared/modes/index.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import type { Results } from '../../../shared/protocol/messages.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import type { Level } from '../../../shared/race/state.js';
import type { Race } from '../race/race.js';
import type { Room } from '../room/room.js';
import { roundMode, roundSettings } from '../room/round/plan.js';

function hasHandicaps({ settings: { mode, handicaps, keys } }: Room): boolean {
  return MODES[mode].format === 'cup' && handicaps && keys > 0;
}

/** Everyone's handicap for the next race. */
export function listedHandicaps(room: Room): Record<string, Handicap> {
  if (!hasHandicaps(room)) return {};
  const ids = [...room.members, ...room.rivals].map(({ id }) => id);
  const first = firstHandicap(
    room.settings.keys,
    ids.flatMap((id) => room.handicaps[id] ?? []),
  );
  return Object.fromEntries(ids.map((id) => [id, room.handicaps[id] ?? first]));
}

/** How many keys each entrant needs. A custom maze may hold fewer than a handicap asks for. */
export function keysNeededBy(room: Room, entrants: readonly Entrant[], level: Level): number[] {
  const mode = roundMode(room);
  const handicaps = mode.format === 'cup' ? listedHandicaps(room) : {};
  const usual = mode.keysNeeded(roundSettings(room), level);
  return entrants.map(({ id }) => Math.min(level.keys.length, handicaps[id]?.keys ?? usual));
}

export function setHandicap(room: Room, id: string, keys: number): void {
  if (!hasHandicaps(room)) throw new Refusal('not-now');
  if (!Object.hasOwn(listedHandicaps(room), id)) throw new Refusal('no-such-member');
  room.handicaps[id] = { keys, reason: 'host' };
}

/** Call it once the race's points are in the scores. */
export function moveHandicaps(room: Room, { mode, level, state, stats }: Race, { rows }: Results): void {
  if (!hasHandicaps(room) || MODES[mode].format !== 'cup') return;
  const before = listedHandicaps(room);
  const heat = {
    rows,
    paces: stats.map(({ pace }) => pace),
    endTick: state.tick,
    stepTicks: ticksToRun(1, level.rules),
    keysInMaze: level.keys.length,
    startingKeys: Math.min(room.settings.keys, level.keys.length),
    endsCup: room.match.rounds > 1 && isMatchOver(room.match),
  };
  for (const row of rows) {
    const { id } = row.entrant;
    const old = before[id] ?? room.handicaps[id];
    if (old) room.handicaps[id] = nextHandicap(old, row, heat);
  }
}
