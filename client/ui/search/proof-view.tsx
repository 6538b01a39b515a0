import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tile } from '../../../shared/maze/grid.js';
import { faultIn, proofOf } from '../../../shared/race/level.js';
import type { Level } from '../../../shared/race/state.js';
import { keysOfState, type Proof, tileOfState } from '../../../shared/routes/proof.js';
import { INK } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { faultText } from '../../languages/words.js';
import { MazeFigure, tilesPath } from '../parts/maze-figure.js';
import { Transport } from './transport.js';

/** A tile shows the furthest that the proof has got with it. */
const STAGES = [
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

/** The tiles at each stage, after so many moves of the first search and then the second. */
function tilesByStage(
  { maze, keys }: Level,
  { reached, finishing, trapped }: Proof,
  moves: number,
): { ink: string; tiles: Tile[] }[] {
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
  else {
    const [order, done] = moves <= reached.length ? [reached, moves] : [finishing, moves - reached.length];
    const width = Math.ceil(Math.min(reached.length * FRONT_SHARE, maze.cols * 2));
    for (const state of order.subarray(Math.max(0, done - width), done)) stages[tileOfState(state)] = FRONT;
  }
  const shown = STAGES.map(({ ink }): { ink: string; tiles: Tile[] } => ({ ink, tiles: [] }));
  stages.forEach((stage, tile) => shown[stage]?.tiles.push(tile));
  return shown;
}

function caption(level: Level, proof: Proof, moves: number): string {
  const [reached, finishing] = [proof.reached.length, proof.finishing.length];
  if (moves <= reached && finishing + reached > moves) return t('search.spreading', { count: moves });
  if (moves < reached + finishing) return t('search.workingBack', { done: moves - reached, count: reached });
  const fault = faultIn(level, proof);
  return fault ? faultText(fault) : t('search.proved', { count: reached });
}

/** The two searches by which the server proves a level. */
export function ProofView({ level }: { level: Level }): VNode {
  const proof = useMemo(() => proofOf(level), [level]);
  const keyCount = level.keys.length;
  const canShow = [true, keyCount > 1, keyCount > 0, keyCount > 0, true, proof.trapped.length > 0, true];
  return (
    <Transport total={proof.reached.length + proof.finishing.length} isSlow={false}>
      {(moves) => (
        <section class="search-panes proof" aria-label={t('search.proof')}>
          <div class="search-pane">
            <MazeFigure
              layout={level}
              label={t('search.proofFigure')}
              underWalls={tilesByStage(level, proof, moves).map(({ ink, tiles }, stage) => (
                <path key={stage} d={tilesPath(level.maze, tiles)} fill={ink} />
              ))}
            />
          </div>
          <div class="search-pane">
            <p class="caption">{caption(level, proof, moves)}</p>
            <p class="hint">{t('search.state')}</p>
            <ul class="legend" aria-label={t('search.legend')}>
              {STAGES.filter((_, stage) => canShow[stage]).map(({ ink, meaning }) => (
                <li key={meaning} style={{ '--ink': ink }}>
                  {t(`search.${meaning}`)}
                </li>
              ))}
            </ul>
          </div>
        </section>
      )}
    </Transport>
  );
}
