import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { faultIn, proofOf } from '../../../shared/race/level.js';
import type { Level } from '../../../shared/race/state.js';
import type { Proof } from '../../../shared/routes/proof.js';
import { t } from '../../languages/translate.js';
import { faultText } from '../../languages/words.js';
import { MazeFigure, tilesPath } from '../parts/maze-figure.js';
import { FigureSlot } from './figure-slot.js';
import { STAGES, tilesByStage } from './proof-stages.js';
import { Transport } from './transport.js';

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
        <section class="proof" aria-label={t('search.proof')}>
          <FigureSlot maze={level.maze}>
            <MazeFigure
              layout={level}
              label={t('search.proofFigure')}
              underWalls={tilesByStage(level, proof, moves).map(({ ink, tiles }, stage) => (
                <path key={stage} d={tilesPath(level.maze, tiles)} fill={ink} />
              ))}
            />
          </FigureSlot>
          <div class="column">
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
