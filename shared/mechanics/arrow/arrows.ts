import { stepFrom } from '../../maze/features.js';
import { type Direction, opposite, type Tile } from '../../maze/grid.js';
import { keysAfter, keysMissing } from '../../maze/keys.js';
import { type Level, type Racer, tileAhead } from '../../race/state.js';
import { type CostField, costIn, wayDown } from '../../routes/cost-field.js';
import { edgeFrom } from '../../routes/graph.js';
import { onlyWay } from '../junctions.js';
import type { Goal } from './goal.js';

/** Every arrow this near is shown. It is two seconds' run, so that one can be read well before it is reached. */
const NEAR_STEPS = 12;
/** However far away they are. */
const LEAST_ARROWS = 2;
/** The work is done for every picture, and a maze from the editor may be one long corridor. */
const MOST_STEPS = 200;

/** One tile of the way ahead. */
export interface Waypoint {
  readonly tile: Tile;
  readonly way: Direction;
  /** It has an arrow: a junction, or somewhere that the racer would stop or go wrong by itself. */
  readonly isChoice: boolean;
}

/** Of ways that are as quick, straight on saves a press. */
function easiestWay(field: CostField, tile: Tile, heading: Direction): Direction | null {
  const best = wayDown(field, tile);
  if (best === null) return null;
  const costVia = (way: Direction): number => {
    const landing = edgeFrom(field.graph, tile, way);
    return costIn(field, landing) + (field.graph.halfCosts[landing] ?? 0);
  };
  return costVia(heading) === costVia(best) ? heading : best;
}

/** A racer's way from the tile that they stand on or reach next, as far as the last arrow to be shown. */
export function wayAhead(level: Level, racer: Readonly<Racer>, goal: Goal): Waypoint[] {
  const { keys, keysNeeded, heading, moving } = racer;
  const at = { tile: tileAhead(level, racer), heading, keys, keysNeeded };
  const path: Waypoint[] = [];
  for (let arrows = 0; path.length < (arrows < LEAST_ARROWS ? MOST_STEPS : NEAR_STEPS);) {
    const { tile, keys: keysBefore } = at;
    at.keys = keysAfter(level, at, tile);
    if (level.exits.includes(tile) && keysMissing(at) === 0 && !racer.intangible) break;
    const way = easiestWay(goal(tile, at), tile, at.heading);
    // Turning round acts at once, so an arrow back from a key is not shown until they have it.
    if (way === null || (at.keys !== keysBefore && way === opposite(at.heading))) break;
    // On the centre of a tile, a racer has already taken their way from it, or stopped.
    const unasked = path.length > 0 || racer.progress !== 0 ? onlyWay(level, at) : moving ? heading : null;
    path.push({ tile, way, isChoice: way !== unasked });
    arrows += Number(way !== unasked);
    [at.tile, at.heading] = [stepFrom(level, tile, way, at.keys), way];
  }
  return path;
}
