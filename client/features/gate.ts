import { type Gate, GATES } from '../../shared/maze/features/gate.js';
import { canGo, COL_STEP, opposite, RIGHT, ROW_STEP } from '../../shared/maze/grid.js';
import type { Layer } from '../art/layers.js';
import { INK } from '../art/palette.js';
import { t } from '../languages/translate.js';
import { type FeatureLook, nextChoice } from './look.js';

/** An arrow that points the way through. */
function arrow({ way }: Pick<Gate, 'way'>, x: number, y: number, scale: number): Layer[] {
  const at = (along: number, aside: number): string =>
    `${x + scale * (COL_STEP[way] * along - ROW_STEP[way] * aside)} ${y + scale * (ROW_STEP[way] * along + COL_STEP[way] * aside)}`;
  const half = [
    [0.02, 0.68],
    [0.02, 0.25],
    [-0.72, 0.25],
  ] as const;
  const corners = [...half.map(([a, b]) => at(a, b)), ...half.toReversed().map(([a, b]) => at(a, -b))];
  const path = `M${at(0.78, 0)}L${corners.join('L')}Z`;
  return [
    { path, ink: INK.night, width: 0.26 * scale },
    { path, ink: INK.light },
  ];
}

export const GATE_LOOK: FeatureLook<Gate> = {
  ink: INK.light,
  icon: arrow({ way: RIGHT }, 0, 0, 1),
  overWalls: arrow,
  sound: null,
  advice: () => t('goal.gate'),
  tool: {
    tap({ maze }, tile, old) {
      const through = GATES.filter(({ way }) => canGo(maze, tile, way) && canGo(maze, tile, opposite(way)));
      return nextChoice(tile, through.length > 0 ? through : GATES, ({ way }) => way === old?.way);
    },
  },
};
