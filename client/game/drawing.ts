import { entrantAt } from '../../shared/race/entrants.js';
import { PORTAL_SIGHT_TILES, portalEnds, SIGHT_TILES } from '../../shared/race/fog.js';
import { type Picture, type Spot, spotDistance, tileSpot } from '../picture/picture.js';
import type { Painter, Pose } from './painter.js';
import { racerSprite } from './sprites.js';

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

/** The server sends a margin beyond sight for prediction's sake. It is not shown. */
export function isInSight({ scenery: { fog, explored }, racers, focus }: Picture, spot: Spot): boolean {
  const eye = fog && racers[focus ?? -1];
  if (!eye) return !fog;
  const isWithin = (tiles: number, a: Spot, b: Spot): boolean => spotDistance(a, b) <= tiles + 0.5;
  return (
    isWithin(SIGHT_TILES, eye, spot) ||
    portalEnds(explored.features, (portal) => isWithin(SIGHT_TILES, eye, tileSpot(explored, portal))).some(
      (end) => isWithin(PORTAL_SIGHT_TILES, tileSpot(explored, end), spot),
    )
  );
}

/** A racer's shape and colour, small, to say whose something is or whom it is for. */
export function drawBadge({ painter, picture }: Drawing, racer: number, spot: Spot, pose: Pose): void {
  painter.draw(racerSprite(entrantAt(picture.scenery, racer).look), spot, pose);
}
