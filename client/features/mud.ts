import type { Mud } from '../../shared/maze/features/mud.js';
import type { Layer } from '../art/layers.js';
import { disc } from '../art/shapes.js';
import { t } from '../languages/translate.js';
import { type FeatureLook, type FloorTile, ICON_FLOOR, onEachTile } from './look.js';

const ink = '#a06a38';

/** Lumpy and speckled. */
function underWalls(tiles: readonly FloorTile[]): Layer[] {
  const specks = ({ x, y }: FloorTile): string => {
    const side = (x + y) % 2 ? 1 : -1;
    return disc(0.17, x - 0.24 * side, y - 0.22) + disc(0.12, x + 0.27 * side, y + 0.24);
  };
  return [
    { path: onEachTile(tiles, ({ x, y }) => disc(0.72, x, y)), ink },
    { path: onEachTile(tiles, specks), ink: '#42260f' },
  ];
}

export const MUD_LOOK: FeatureLook<Mud> = {
  ink,
  icon: underWalls(ICON_FLOOR),
  underWalls,
  sound: {
    wave: 'triangle',
    volume: 0.2,
    notes: [
      [0, 0.12, 210, 70],
      [0.13, 0.14, 170, 55],
    ],
  },
  advice: () => t('goal.mud'),
  tool: { brush: { kind: 'mud' } },
};
