import { type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { chaserKind } from '../../shared/race/commands.js';
import { INK } from '../art/palette.js';
import { looksOf } from '../mechanics/index.js';
import { type Spot, spotDistance, tileSpot } from '../picture/picture.js';
import { edgeSpot, type Shot, type Viewport } from './camera.js';
import { type Drawing, isInSight } from './drawing.js';
import { isExitOpen, keysToShow } from './goals.js';
import { chaserSprite, edgeArrow, exitSprite, KEY, type Sprite } from './sprites.js';

const INSET_TILES = 1.1;
/** A chaser that is further off than this is no threat yet, unless it is after the followed racer. */
const THREAT_TILES = 14;

/** Points from the edge of a close view to the keys, the open exit and the chasers beyond it. */
export function drawEdgeArrows({ painter, picture }: Drawing, view: Viewport, shot: Shot, eye: Spot): void {
  const { scenery, focus } = picture;
  const { level, explored } = scenery;
  const point = (target: Spot, sprite: Sprite, ink: string): void => {
    const spot = edgeSpot(view, shot, eye, target, INSET_TILES);
    if (!spot) return;
    const rotation = Math.atan2(target.y - eye.y, target.x - eye.x);
    painter.draw(edgeArrow(ink), spot, { rotation, aboveMinimap: true });
    painter.draw(sprite, spot, { scale: 0.52, aboveMinimap: true });
  };
  // Goals that the fog still hides have their own bearings.
  const known = (tiles: readonly Tile[]): Spot[] =>
    tiles.filter((tile) => explored.tiles[tile] !== UNKNOWN).map((tile) => tileSpot(level.maze, tile));
  for (const key of known(keysToShow(picture))) point(key, KEY, INK.key);
  const [exit] = known(level.exits).toSorted((a, b) => spotDistance(eye, a) - spotDistance(eye, b));
  if (exit && isExitOpen(picture)) point(exit, exitSprite(true), INK.exit);
  const { pointTo, leaderOf } = looksOf(level);
  pointTo?.(picture, point);
  picture.chasers.forEach((chaser, index) => {
    if (!chaser || !isInSight(picture, chaser)) return;
    if (chaser.prey === focus || spotDistance(eye, chaser) < THREAT_TILES)
      point(chaser, chaserSprite(leaderOf ? 'pursuer' : chaserKind(index), true), INK.danger);
  });
}
