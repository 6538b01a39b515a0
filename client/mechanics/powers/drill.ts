import { DIRECTIONS, neighbour, type Tile } from '../../../shared/maze/grid.js';
import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import { isDrilling, isSafeToDrill, tileBehindWall } from '../../../shared/mechanics/powers/drill.js';
import { heldPower } from '../../../shared/mechanics/powers/meter.js';
import { PLAYERS_PER_SCREEN } from '../../../shared/protocol/people.js';
import type { Level, Racer } from '../../../shared/race/state.js';
import { bestPlan, routesOf } from '../../../shared/routes/plan.js';
import { reachFrom } from '../../../shared/routes/reach.js';
import { INK } from '../../art/palette.js';
import { arpeggio } from '../../audio/effects.js';
import { dot, pointer } from '../../game/sprites.js';
import { t } from '../../languages/translate.js';
import { type Spot, tileSpot } from '../../picture/picture.js';
import type { PowerLook } from './look.js';

const ink = '#ffa04d';
/** Its holder is shown the walls within this many steps that would save at least this many. */
const [WITHIN_STEPS, SAVED_STEPS] = [20, 4];

interface Shortcut extends Spot {
  readonly way: number;
}

function shortcutsNear(level: Level, racer: Readonly<Racer>): Shortcut[] {
  const routes = routesOf(level);
  const { steps, order } = reachFrom(routes.graph, racer.tile, racer.keys);
  const stepsFrom = (tile: Tile): number => bestPlan(routes, tile, racer).cost / TILE_UNITS;
  const wanted = stepsFrom(racer.tile) - SAVED_STEPS;
  const shortcuts: Shortcut[] = [];
  for (const tile of order) {
    const distance = steps[tile]!;
    if (distance > WITHIN_STEPS) break;
    for (const way of DIRECTIONS) {
      const behind = tileBehindWall(level, tile, way, racer);
      if (
        behind !== null &&
        distance + 2 + stepsFrom(behind) <= wanted &&
        isSafeToDrill(level, tile, behind, racer)
      )
        shortcuts.push({ ...tileSpot(level.maze, neighbour(level.maze, tile, way)), way });
    }
  }
  return shortcuts;
}

let known: readonly { level: Level; tile: Tile; keys: number; shortcuts: readonly Shortcut[] }[] = [];

/** They are searched for again only from another tile, or with other keys. */
function shortcutsFor(level: Level, racer: Readonly<Racer>): readonly Shortcut[] {
  const { tile, keys } = racer;
  const entry = known.find((each) => each.level === level && each.tile === tile && each.keys === keys) ?? {
    level,
    tile,
    keys,
    shortcuts: shortcutsNear(level, racer),
  };
  known = [entry, ...known.filter((each) => each !== entry)].slice(0, PLAYERS_PER_SCREEN);
  return entry.shortcuts;
}

export const DRILL_LOOK: PowerLook = {
  sign: { ink, path: 'M-.55-.75H.55L0 .85ZM-.38-.22L.45-.45M-.22.22L.28.03' },
  used: {
    sound: { wave: 'square', volume: 0.06, notes: arpeggio([110, 147, 110, 165, 110, 196], 0.045, 0.06) },
    burst: { ink, radius: 2.6, sparks: 16, lifeMs: 700, word: 'board.drill' },
  },
  isArmed: isDrilling,
  advice: ({ racer }) => (isDrilling(racer) ? t('goal.drill') : null),
  sprites: () => [dot(INK.night), pointer(ink)],

  drawWay({ painter, picture, pulse }, racer) {
    if (heldPower(racer) !== 'drill') return;
    const scale = isDrilling(racer) ? 1.5 + 0.2 * Math.sin(pulse * 12) : 1.1;
    for (const wall of shortcutsFor(picture.scenery.level, racer)) {
      painter.draw(dot(INK.night), wall, { scale: scale * 1.7 });
      painter.draw(pointer(ink), wall, { scale, rotation: (wall.way * Math.PI) / 2 });
    }
  },
};
