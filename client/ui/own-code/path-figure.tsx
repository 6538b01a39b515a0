import type { VNode } from 'preact';
import { clamp } from '../../../shared/base/numbers.js';
import { type Grid, NO_TILE, type Point, tileAt } from '../../../shared/maze/grid.js';
import type { Judgement } from '../../../shared/routes/judge-path.js';
import { disc } from '../../art/shapes.js';
import { t } from '../../languages/translate.js';
import { type Marked, MazeFigure, routePath } from '../parts/maze-figure.js';
import { FigureSlot } from '../search/figure-slot.js';
import type { Check } from './check-printed.js';

const CROSS = 'M-.4-.4L.4.4M.4-.4L-.4.4';

/** It grows with the maze, so that it can be found in a large one. A step off the maze is marked at the edge. */
function WrongMark({ maze, at: [row, col] }: { maze: Grid; at: Point }): VNode {
  const size = Math.max(0.4, Math.max(maze.rows, maze.cols) / 40);
  const [x, y] = [clamp(col, -0.4, maze.cols - 0.6), clamp(row, -0.4, maze.rows - 0.6)];
  return <path class="wrong-mark" d={disc(1) + CROSS} transform={`translate(${x} ${y}) scale(${size})`} />;
}

/** The path from its first wrong step onwards. */
function restPath(maze: Grid, { points, sound, wrong }: Judgement): string {
  if (!wrong) return '';
  const rest = points.slice(wrong.step).map((point) => tileAt(maze, ...point));
  return routePath(maze, [...sound.tiles.slice(-1), ...rest.filter((tile) => tile !== NO_TILE)]);
}

function Lines({ maze, judgement }: { maze: Grid; judgement: Judgement }): VNode {
  return (
    <>
      <path class="shortest-way" d={routePath(maze, judgement.shortest?.tiles ?? [])} />
      <path class="own-way" d={routePath(maze, judgement.sound.tiles)} />
      <path class="own-way astray" d={restPath(maze, judgement)} />
    </>
  );
}

function Key({ look, shape, text }: { look: string; shape: string; text: string }): VNode {
  return (
    <li>
      <svg viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
        <path class={look} d={shape} />
      </svg>
      {text}
    </li>
  );
}

/** The shortest way is a wide band, with the learner's as a line along it. Neither shows before there is a path to check. */
export function PathFigure({ layout, check }: { layout: Marked; check: Check | null }): VNode {
  const { maze } = layout;
  const { judgement, mark } = check ?? {};
  return (
    <>
      <FigureSlot maze={maze}>
        <MazeFigure
          layout={layout}
          label={t('ownCode.figure')}
          overMarks={mark && <WrongMark maze={maze} at={mark} />}
        >
          {judgement && <Lines maze={maze} judgement={judgement} />}
        </MazeFigure>
      </FigureSlot>
      {judgement && (
        <ul class="path-key" aria-label={t('search.legend')}>
          <Key look="own-way" shape="M-1 0H1" text={t('ownCode.yours')} />
          {judgement.shortest && (
            <Key
              look="shortest-way"
              shape="M-.8 0H.8"
              text={t('ownCode.shortest', { steps: judgement.shortest.steps })}
            />
          )}
          {mark && <Key look="wrong-mark" shape={disc(1) + CROSS} text={t('ownCode.firstWrong')} />}
        </ul>
      )}
    </>
  );
}
