import { DIRECTIONS, neighbour, type Tile } from '../../../shared/maze/grid.js';
import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import { attackOn } from '../../../shared/mechanics/powers/attacks.js';
import { barrierNumbers } from '../../../shared/mechanics/powers/barrier.js';
import { isDrilling, isSafeToDrill, tileBehindWall } from '../../../shared/mechanics/powers/drill.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { heldPower, meterNumbers, workingUntil } from '../../../shared/mechanics/powers/meter.js';
import { shouldDodge, strikeNumbers } from '../../../shared/mechanics/powers/strike.js';
import { isRunning, type Level, type Racer, tileAhead } from '../../../shared/race/state.js';
import { bestPlan, routeAhead, routesOf } from '../../../shared/routes/plan.js';
import { reachFrom } from '../../../shared/routes/reach.js';
import { INK, POWER_INK } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { type Spot, tileSpot } from '../../picture/picture.js';
import { type Drawing, isInSight, labelSpot, shifted } from '../../game/actors.js';
import { label } from '../../game/labels.js';
import { BARRIER, dot, pointer, powerSprite, racerSprite, ring } from '../../game/sprites.js';

const FADE_TICKS = 30;
/** A Drill's holder is shown the walls within this many steps that would save at least this many. */
const SHORTCUT = { withinSteps: 20, savedSteps: 4 };
/** Guide's path is drawn a little further than it will run, to show where to go next. */
const GUIDE_EXTRA_STEPS = 8;

function drawBarriers(
  { painter, picture }: Drawing,
  { barrierRiseTicks }: { barrierRiseTicks: number },
): void {
  const { state, scenery, focus } = picture;
  for (const { tile, owner, tick, ticks } of state.barriers) {
    const spot = tileSpot(scenery.level.maze, tile);
    if (!isInSight(picture, spot)) continue;
    const risen = Math.min(1, (state.tick - tick) / barrierRiseTicks);
    const alpha = Math.min(owner === focus ? 0.45 : 1, (tick + ticks - state.tick) / FADE_TICKS);
    if (risen < 1) painter.draw(ring(POWER_INK.barrier), spot, { scale: 2.6 - 1.6 * risen });
    painter.draw(BARRIER, spot, { scale: 0.3 + 0.7 * risen, alpha });
    painter.draw(racerSprite(scenery.entrants[owner]!.look), shifted(spot, 0.72, -0.72), {
      scale: 0.42,
      alpha,
    });
  }
}

function drawGuidePath({ painter, picture, pulse }: Drawing, racer: Readonly<Racer>, until: number): void {
  const { level } = picture.scenery;
  const steps = Math.ceil(((until - picture.state.tick) * level.rules.dashUnitsPerTick) / TILE_UNITS);
  const from = tileAhead(level, racer);
  routeAhead(level, from, racer, steps + GUIDE_EXTRA_STEPS).forEach((tile, at) =>
    painter.draw(dot(POWER_INK.guide), tileSpot(level.maze, tile), {
      scale: (at < steps ? 1 : 0.55) + 0.2 * Math.sin(at - pulse * 14),
      alpha: at < steps ? 0.9 : 0.5,
    }),
  );
}

interface Shortcut {
  readonly wall: Tile;
  readonly way: number;
}

function shortcutsNear(level: Level, racer: Readonly<Racer>): Shortcut[] {
  const routes = routesOf(level);
  const { steps: distance, order } = reachFrom(routes.graph, racer.tile, racer.keys);
  const stepsFrom = (tile: Tile): number => bestPlan(routes, tile, racer).cost / TILE_UNITS;
  const wanted = stepsFrom(racer.tile) - SHORTCUT.savedSteps;
  const shortcuts: Shortcut[] = [];
  for (const tile of order) {
    if (distance[tile]! > SHORTCUT.withinSteps) break;
    for (const way of DIRECTIONS) {
      const behind = tileBehindWall(level, tile, way, racer);
      const saves = behind !== null && distance[tile]! + 2 + stepsFrom(behind) <= wanted;
      if (saves && isSafeToDrill(level, tile, behind, racer))
        shortcuts.push({ wall: neighbour(level.maze, tile, way), way });
    }
  }
  return shortcuts;
}

/** What powers put on the board, and over the racers whom they act on. */
export class PowerLayer {
  private shortcuts: { from: Tile; keys: number; found: readonly Shortcut[] } | null = null;

  drawUnderActors(drawing: Drawing): void {
    const { state, focus, scenery } = drawing.picture;
    if (!meterNumbers.isIn(scenery.level)) return;
    drawBarriers(drawing, barrierNumbers.of(scenery.level));
    const racer = state.racers[focus ?? -1];
    if (!racer || !isRunning(racer)) return;
    if (isGuided(racer, state.tick)) drawGuidePath(drawing, racer, workingUntil(racer, 'guide'));
    if (heldPower(racer) === 'drill') this.drawShortcuts(drawing, racer, isDrilling(racer));
  }

  drawOverActors(drawing: Drawing): void {
    const { picture } = drawing;
    const rules = meterNumbers.isIn(picture.scenery.level);
    picture.racers.forEach((spot, index) => {
      const racer = picture.state.racers[index];
      if (!rules || !spot || !racer || !isRunning(racer) || !isInSight(picture, spot)) return;
      drawOwnPower(drawing, racer, spot, index === picture.focus);
      drawWarnings(drawing, racer, spot, index === picture.focus);
    });
  }

  private drawShortcuts(
    { painter, picture, pulse }: Drawing,
    racer: Readonly<Racer>,
    isRunningDrill: boolean,
  ): void {
    const { level } = picture.scenery;
    if (this.shortcuts?.from !== racer.tile || this.shortcuts.keys !== racer.keys)
      this.shortcuts = { from: racer.tile, keys: racer.keys, found: shortcutsNear(level, racer) };
    const scale = isRunningDrill ? 1.5 + 0.2 * Math.sin(pulse * 12) : 1.1;
    for (const { wall, way } of this.shortcuts.found) {
      const spot = tileSpot(level.maze, wall);
      painter.draw(dot(INK.night), spot, { scale: scale * 1.7 });
      painter.draw(pointer(POWER_INK.drill), spot, { scale, rotation: (way * Math.PI) / 2 });
    }
  }
}

/** The power in hand rides on the followed racer's shoulder, so that eyes can stay on the maze. */
function drawOwnPower(
  { painter, picture, pulse }: Drawing,
  racer: Readonly<Racer>,
  spot: Spot,
  isFocus: boolean,
): void {
  const held = heldPower(racer);
  if (picture.state.tick < workingUntil(racer, 'guide')) {
    painter.draw(ring(POWER_INK.guide), spot, { scale: 1.3 });
    painter.draw(powerSprite('guide'), shifted(spot, -0.9, -0.9), { scale: 0.55 });
  } else if (isFocus && held) {
    const scale = isDrilling(racer) ? 0.8 + 0.1 * Math.sin(pulse * 20) : 0.6;
    painter.draw(powerSprite(held), shifted(spot, -0.9, -0.9), { scale });
  }
}

/** Drawn from the racer's state, never from a pending command, so a warning is as long on every connection. */
function drawWarnings(drawing: Drawing, racer: Readonly<Racer>, spot: Spot, isFocus: boolean): void {
  const { painter, picture, pulse } = drawing;
  const [strike, lure] = [attackOn(racer, 'strike'), attackOn(racer, 'lure')];
  const size = isFocus ? 1 : 0.65;
  const above = labelSpot(spot, 1.7 * size);
  const badge = (by: number): void =>
    painter.draw(racerSprite(picture.scenery.entrants[by]!.look), shifted(above, size, 0), {
      scale: 0.5 * size,
    });
  if (lure) {
    painter.draw(ring(POWER_INK.lure), spot, { scale: size * (2.6 - 1.5 * ((pulse * 2) % 1)), alpha: 0.8 });
    painter.draw(powerSprite('lure'), above, { scale: 0.8 * size });
    badge(lure.by);
  }
  if (!strike) return;
  const left =
    (strike.tick - picture.state.tick) / strikeNumbers.of(picture.scenery.level).strikeWarningTicks;
  if (isFocus) painter.draw(ring(POWER_INK.strike), spot, { scale: 0.8 + 3 * left });
  painter.draw(powerSprite('strike'), above, { scale: size * (1.2 - 0.5 * left) });
  badge(strike.by);
  if (isFocus && picture.focus === picture.self && shouldDodge(racer))
    painter.drawLabel(label(t('board.dash'), INK.route), shifted(spot, 0, spot.y - above.y), { scale: 1.3 });
}
