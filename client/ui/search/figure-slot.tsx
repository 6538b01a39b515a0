import type { ComponentChildren, VNode } from 'preact';
import type { Grid } from '../../../shared/maze/grid.js';

/** Takes the room that a pane's words leave, and fits a maze's figure into it. */
export function FigureSlot({ maze, children }: { maze: Grid; children: ComponentChildren }): VNode {
  return (
    <div class="figure-slot" style={{ '--shape': (maze.cols + 0.6) / (maze.rows + 0.6) }}>
      {children}
    </div>
  );
}
