import { advance } from '../../server/engine/race/race.js';
import { newRoom } from '../../server/engine/room/new-room.js';
import { advanceRace } from '../../server/engine/room/round/round.js';
import { startPlanned } from '../../server/engine/room/round/starting.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { DEFAULT_SETTINGS, PRESETS } from '../../shared/modes/settings.js';
import { botsContext } from './evenings.js';

/** One round of bots on a lobby card, run by the room's own code. The worlds take turns by seed. */
export function playRound(seed, card, rivals, { settings = {}, wins = 0, prepare = (_race) => {} } = {}) {
  const world = WORLD_NAMES[seed % WORLD_NAMES.length];
  const room = newRoom('ROUND', { ...DEFAULT_SETTINGS, ...PRESETS[card], world, ...settings, rivals }, 0, '');
  const context = botsContext(`${card} ${seed}`);
  if (wins > 0) room.format = { ...room.format, wins };
  startPlanned(room, room, false, context);
  const { race } = room.phase;
  prepare(race);
  advance(race, Infinity);
  advanceRace(room, context);
  return { race, rows: room.phase.results.rows };
}
