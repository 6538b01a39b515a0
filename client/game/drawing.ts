import type { Tile } from '../../shared/maze/grid.js';
import { entrantAt } from '../../shared/race/entrants.js';
import { PORTAL_SIGHT_TILES, portalEnds, SIGHT_TILES } from '../../shared/race/fog.js';
import {
  isFollowed,
  type Picture,
  type RacerFigure,
  type Scenery,
  type Spot,
  spotDistance,
  tileSpot,
} from '../picture/picture.js';
import type { Painter, Pose } from './painter.js';
import { racerSprite, ring } from './sprites.js';

/** One frame's drawing. `pulse` is seconds for idle animation, and stands still under reduced motion. */
export interface Drawing {
  readonly painter: Painter;
  readonly picture: Picture;
  readonly pulse: number;
}

export function shifted({ x, y }: Spot, across: number, down: number): Spot {
  return { x: x + across, y: y + down };
}

/** Labels go above their owner, or below one at the top edge. */
export function labelSpot(spot: Spot, gap = 1.4): Spot {
  return shifted(spot, 0, spot.y < gap + 0.5 ? gap : -gap);
}

function isWithin(tiles: number, a: Spot, b: Spot): boolean {
  return spotDistance(a, b) <= tiles + 0.5;
}

/** The far ends of the portals that are in sight from a spot in fog. */
export function endsInSight({ explored }: Scenery, eye: Spot): Tile[] {
  return portalEnds(explored.features, (portal) => isWithin(SIGHT_TILES, eye, tileSpot(explored, portal)));
}

/** The server sends a margin beyond sight for prediction's sake. It is not shown. */
export function isInSight({ scenery, racers, focus }: Picture, spot: Spot): boolean {
  const eye = scenery.fog && racers[focus ?? -1];
  if (!eye) return !scenery.fog;
  return (
    isWithin(SIGHT_TILES, eye, spot) ||
    endsInSight(scenery, eye).some((end) =>
      isWithin(PORTAL_SIGHT_TILES, tileSpot(scenery.explored, end), spot),
    )
  );
}

/** A racer's shape and colour, small, to say whose something is or whom it is for. */
export function drawBadge({ painter, picture }: Drawing, racer: number, spot: Spot, pose: Pose): void {
  painter.draw(racerSprite(entrantAt(picture.scenery, racer).look), spot, pose);
}

/** A ring round a racer. Others' rings fade out in a crowd, where they would make a tangle. */
export function drawAura(
  { painter, picture }: Drawing,
  figure: RacerFigure,
  ink: string,
  radius: number,
): void {
  const { index, size = 1, crowding = 0 } = figure;
  const alpha = isFollowed(picture, index) ? 1 : 1 - 3 * crowding;
  if (alpha > 0) painter.draw(ring(ink), figure, { scale: radius * size, alpha });
}
