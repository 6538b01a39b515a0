import { Client } from '@colyseus/sdk';
import { COL_STEP, ROW_STEP, tileAt } from '../../../shared/maze/grid.js';
import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import { levelFromWire } from '../../../shared/protocol/wire-level.js';
import { addDriver, afterReading, totals, voteAmong } from './driver.js';
import { withStates } from '../../support/racers.js';
import { POWER_NAMES } from '../../../shared/mechanics/powers/names.js';

/** As much of a `Racer` as steering reads. */
function racerFrom({ maze }, shown) {
  const { x, y, heading, keys, keysNeeded, moving, finishTick, held, isDrilling, isHunter } = shown;
  const behind = (units, step) => (step < 0 ? Math.ceil : Math.floor)(units / TILE_UNITS);
  const [row, col] = [behind(y, ROW_STEP[heading]), behind(x, COL_STEP[heading])];
  const tile = tileAt(maze, row, col);
  const progress = Math.abs(x - col * TILE_UNITS) + Math.abs(y - row * TILE_UNITS);
  // A racer who is drilling counts as on the tile behind the wall.
  const isInWall = maze.tiles[tile] === 1;
  const racer = {
    tile: isInWall ? tileAt(maze, row + ROW_STEP[heading], col + COL_STEP[heading]) : tile,
    progress: isInWall ? progress - TILE_UNITS : progress,
    heading,
    keys,
    keysNeeded,
    moving,
    finishTick: finishTick || null,
    retired: false,
    states: new Map(),
  };
  return withStates(racer, { held: POWER_NAMES[held - 1] ?? null, since: Number(isDrilling), isHunter });
}

/** Opens a room and seats its players. Returns how to start it. */
export async function openRoom(job) {
  const client = new Client(job.url);
  const rooms = [await client.create('cup')];
  while (rooms.length < job.roomSize) rooms.push(await client.joinById(rooms[0].roomId));
  const start = () => rooms[0].send('start');
  let known = {};
  for (const room of rooms) {
    room.onLeave(() => totals.drops++);
    room.onMessage('results', (choices) => {
      if (choices.length > 0) voteAmong(choices, job, (twist) => room.send('vote', twist));
      else if (room === rooms[0]) afterReading(start);
    });
    const look = () => {
      const { running, level: text, racers } = room.state;
      if (!running) return null;
      if (known.text !== text) known = { text, level: levelFromWire(JSON.parse(text)) };
      const { level } = known;
      const shown = racers.get(room.sessionId);
      const state = {
        racers: shown.isHunter ? [...racers.values()].map((each) => racerFrom(level, each)) : [],
      };
      const { stunned, dashReady } = shown;
      return { level, fog: false, state, racer: racerFrom(level, shown), stunned, dashReady };
    };
    addDriver(job, look, (action) => room.send('act', action));
  }
  return start;
}
