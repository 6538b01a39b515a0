import { COL_STEP, type Direction, ROW_STEP } from '../../../shared/maze/grid.js';
import { wayAhead } from '../../../shared/mechanics/arrow/arrows.js';
import { goalOf } from '../../../shared/mechanics/arrow/goal.js';
import { junctionState, waitsAtJunctions, waysOn } from '../../../shared/mechanics/junctions.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { hasHelp } from '../../../shared/race/helps.js';
import { isRunning } from '../../../shared/race/state.js';
import { INK, inkOf } from '../../art/palette.js';
import { ARROW_PATH, disc } from '../../art/shapes.js';
import { type Drawing, shifted } from '../../game/drawing.js';
import { dot, fill, inked, pointer, square, stroke } from '../../game/sprites.js';
import { isOwn, type RacerFigure, type Spot, spotDistance, tileSpot } from '../../picture/picture.js';

/** An arrow is kept at least this far from its racer, who would hide it. */
const CLEAR_TILES = 1.8;

/** On a disc, like the mark beside a name, so that it is not taken for a gate. */
const arrow = inked((ink) =>
  square(`way ${ink}`, 1.6, (pen) => {
    fill(pen, disc(0.75), INK.night);
    fill(pen, disc(0.66), ink);
    pen.scale(0.8, 0.8);
    stroke(pen, ARROW_PATH, INK.night, 0.26);
  }),
);

const along = (spot: Spot, way: Direction, tiles: number): Spot =>
  shifted(spot, COL_STEP[way] * tiles, ROW_STEP[way] * tiles);
const turnOf = (way: Direction): number => (way * Math.PI) / 2;

/** The next arrow is large, and those after it small. Dots join them up, so that the eye finds them across a wall. */
function drawArrows({ painter, picture: { scenery, state } }: Drawing, figure: RacerFigure): void {
  const { level } = scenery;
  const ink = inkOf(figure.entrant.look);
  const goal = goalOf(level, state, figure.index, (racer) => entrantAt(scenery, racer).skill === null);
  const path = wayAhead(level, figure.racer, goal);
  const next = path.find(({ isChoice }) => isChoice);
  for (const waypoint of path) {
    if (waypoint === next) continue;
    const spot = tileSpot(level.maze, waypoint.tile);
    if (waypoint.isChoice)
      painter.draw(arrow(ink), spot, { rotation: turnOf(waypoint.way), scale: 0.6, alpha: 0.65 });
    else painter.draw(dot(ink), spot, { scale: 0.45, alpha: 0.65 });
  }
  if (!next) return;
  const spot = tileSpot(level.maze, next.tile);
  const push = Math.max(0, CLEAR_TILES - spotDistance(spot, figure));
  painter.draw(arrow(ink), along(spot, next.way, push), { rotation: turnOf(next.way), scale: 1.05 });
}

/** The press that is being kept for the next junction, or else the ways that a waiting racer can go. */
function drawWaiting({ painter, picture }: Drawing, figure: RacerFigure, hasArrow: boolean): void {
  const { racer } = figure;
  const { kept } = junctionState.of(racer);
  const choices = racer.moving || hasArrow || racer.steps === 0 ? [] : waysOn(picture.scenery.level, racer);
  for (const way of kept === null ? choices : [kept])
    painter.draw(pointer(INK.light), along(figure, way, 1.15), { rotation: turnOf(way), scale: 0.85 });
}

/** One racer's helps, as the server fixed them when the race began. */
function drawHelpsOf(drawing: Drawing, figure: RacerFigure): void {
  const { racer, entrant } = figure;
  if (!isRunning(racer) || isGuided(racer, drawing.picture.state.tick)) return;
  const hasArrow = hasHelp(entrant, 'arrow');
  if (hasArrow) drawArrows(drawing, figure);
  if (waitsAtJunctions(racer)) drawWaiting(drawing, figure, hasArrow);
}

export function drawHelps(drawing: Drawing): void {
  const { picture } = drawing;
  for (const figure of picture.racers)
    if (figure?.entrant.helps && isOwn(picture, figure.index)) drawHelpsOf(drawing, figure);
}
