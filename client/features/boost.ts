import type { Boost } from '../../shared/maze/features/boost.js';
import type { Layer } from '../art/layers.js';
import { type FeatureLook, type FloorTile, ICON_FLOOR, onEachTile } from './look.js';

const ink = '#35e7ff';

/** A smooth track with bright rails and a spark on each tile. */
function underWalls(tiles: readonly FloorTile[]): Layer[] {
  const track = onEachTile(
    tiles,
    ({ x, y, joinsRight, joinsDown }) =>
      `M${x} ${y}h${joinsRight ? 1 : 0.01}${joinsDown ? `M${x} ${y}v1` : ''}`,
  );
  const sparks = onEachTile(tiles, ({ x, y }) => `M${x + 0.12} ${y - 0.34}l-.34.4h.2l-.1.28.34-.4h-.2Z`);
  return [
    { path: track, ink, width: 1.12 },
    { path: track, ink: '#0b5568', width: 0.86 },
    { path: sparks, ink: '#c8faff' },
  ];
}

export const BOOST_LOOK: FeatureLook<Boost> = {
  ink,
  icon: underWalls(ICON_FLOOR),
  underWalls,
  sound: { wave: 'triangle', volume: 0.1, notes: [[0, 0.3, 330, 990]] },
  tool: { brush: { kind: 'boost' } },
};
