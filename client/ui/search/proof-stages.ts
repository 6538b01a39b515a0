import type { Tile } from '../../../shared/maze/grid.js';
import type { Level } from '../../../shared/race/state.js';
import { keysOfState, type Proof, tileOfState } from '../../../shared/routes/proof.js';
import { INK } from '../../art/palette.js';
import { paceOf } from './pace.js';

/** A tile shows the furthest that the proof has got with it. */
export const STAGES = [
  { ink: '#2c3f8f', meaning: 'reached' },
  { ink: '#2f8fc4', meaning: 'withKey' },
  { ink: '#e3c65a', meaning: 'withEveryKey' },
  { ink: '#1d7a55', meaning: 'sometimes' },
  { ink: '#5ff0b0', meaning: 'always' },
  { ink: INK.danger, meaning: 'trap' },
  { ink: INK.frontier, meaning: 'front' },
] as const;
const [REACHED, WITH_A_KEY, WITH_EVERY_KEY, SOMETIMES, ALWAYS, TRAP, FRONT] = [0, 1, 2, 3, 4, 5, 6];
/** The front is this share of all the states, which is about one wave of the search. */
const FRONT_SHARE = 0.012;
/** A tile is searched once for each set of keys, but must not flash more than three times a second. */
const FLASH_GAP_MS = 400;

/** The tiles that the last few moves lit. */
function frontOf({ maze }: Level, { reached, finishing }: Proof, moves: number): Tile[] {
  const { everyMs, stride } = paceOf(reached.length + finishing.length, false);
  const gap = (FLASH_GAP_MS / everyMs) * stride;
  const width = Math.ceil(Math.min(reached.length * FRONT_SHARE, maze.cols * 2));
  const litAt = new Float64Array(maze.tiles.length).fill(-Infinity);
  const front: Tile[] = [];
  for (let move = 0; move < moves; move++) {
    const tile = tileOfState(reached[move] ?? finishing[move - reached.length]!);
    if (move - litAt[tile]! < gap) continue;
    litAt[tile] = move;
    if (move >= moves - width) front.push(tile);
  }
  return front;
}

/** The tiles at each stage, after so many moves of the first search and then the second. */
export function tilesByStage(level: Level, proof: Proof, moves: number): { ink: string; tiles: Tile[] }[] {
  const { maze, keys } = level;
  const { reached, finishing, trapped } = proof;
  const stages = new Int8Array(maze.tiles.length).fill(-1);
  const unproven = new Uint8Array(maze.tiles.length);
  for (const state of reached.subarray(0, moves)) {
    const [tile, held] = [tileOfState(state), keysOfState(state)];
    const stage = held === 0 ? REACHED : held + 1 < 1 << keys.length ? WITH_A_KEY : WITH_EVERY_KEY;
    stages[tile] = Math.max(stages[tile]!, stage);
    unproven[tile]!++;
  }
  for (const state of finishing.subarray(0, Math.max(0, moves - reached.length)))
    stages[tileOfState(state)] = --unproven[tileOfState(state)]! === 0 ? ALWAYS : SOMETIMES;
  if (moves >= reached.length + finishing.length)
    for (const state of trapped) stages[tileOfState(state)] = TRAP;
  else for (const tile of frontOf(level, proof, moves)) stages[tile] = FRONT;
  const shown = STAGES.map(({ ink }): { ink: string; tiles: Tile[] } => ({ ink, tiles: [] }));
  stages.forEach((stage, tile) => shown[stage]?.tiles.push(tile));
  return shown;
}
