import { type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { huntNumbers } from '../../shared/mechanics/hunt/hunt.js';
import { isCaged } from '../../shared/mechanics/teams/teams.js';
import { chaserKind } from '../../shared/race/commands.js';
import { INK } from '../art/palette.js';
import { type Spot, spotDistance, tileSpot } from '../picture/picture.js';
import { areTeammates } from '../mechanics/teams/calls.js';
import { type Drawing, isExitOpen, isInSight, keysToShow } from './actors.js';
import { edgeSpot, type Shot, type Viewport } from './camera.js';
import { badge, CAGE, chaserSprite, exitSprite, KEY, type Sprite } from './sprites.js';

const INSET_TILES = 1.1;
/** A chaser that is further off than this is no threat yet, unless it is after the followed racer. */
const THREAT_TILES = 14;

/** Points from the edge of a close view to the keys, the open exit, the chasers and the caged teammates beyond it. */
export function drawEdgeArrows({ painter, picture }: Drawing, view: Viewport, shot: Shot, eye: Spot): void {
  const { scenery, state, focus } = picture;
  const { level, explored } = scenery;
  const point = (target: Spot, sprite: Sprite, ink: string): void => {
    const spot = edgeSpot(view, shot, eye, target, INSET_TILES);
    if (!spot) return;
    painter.draw(badge(ink), spot, {
      rotation: Math.atan2(target.y - eye.y, target.x - eye.x),
      aboveMinimap: true,
    });
    painter.draw(sprite, spot, { scale: 0.52, aboveMinimap: true });
  };
  // Goals that the fog still hides have their own bearings.
  const known = (tiles: readonly Tile[]): Spot[] =>
    tiles.filter((tile) => explored.tiles[tile] !== UNKNOWN).map((tile) => tileSpot(level.maze, tile));
  for (const key of known(keysToShow(picture))) point(key, KEY, INK.key);
  const [exit] = known(level.exits).toSorted((a, b) => spotDistance(eye, a) - spotDistance(eye, b));
  if (exit && isExitOpen(picture)) point(exit, exitSprite(true), INK.exit);
  picture.racers.forEach((spot, racer) => {
    if (spot && areTeammates(state, focus, racer) && isCaged(level, state.racers[racer]!, state.tick))
      point(spot, CAGE, INK.light);
  });
  picture.chasers.forEach((chaser, index) => {
    if (
      chaser &&
      isInSight(picture, chaser) &&
      (chaser.prey === focus || spotDistance(eye, chaser) < THREAT_TILES)
    )
      point(chaser, chaserSprite(huntNumbers.isIn(level) ? 'pursuer' : chaserKind(index), true), INK.danger);
  });
}
