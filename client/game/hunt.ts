import { bfsPath } from '../../shared/maze/bfs.js';
import { tileAt } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/race/rules.js';
import { nearestTile } from '../../shared/race/state.js';
import { isHunter } from '../../shared/sides/part.js';
import { INK, inkOf } from '../art/palette.js';
import { type Spot, tileSpot } from '../picture/picture.js';
import type { Drawing } from './actors.js';
import { chaserSprite, dot, FEAR, ring } from './sprites.js';

/** A longer way is through a portal, where a leash would only mislead. */
const LONGEST_LEASH_TILES = 16;

/** The way that a beast is about to come. */
function drawLeash({ painter, picture }: Drawing, hunter: number, beast: Spot): void {
  const { level, entrants } = picture.scenery;
  const from = tileAt(level.maze, Math.round(beast.y), Math.round(beast.x));
  const path = bfsPath(level.maze, from, [nearestTile(level.maze, picture.state.racers[hunter]!)]) ?? [];
  if (path.length > LONGEST_LEASH_TILES) return;
  const isOwn = hunter === picture.focus;
  const link = dot(isOwn ? inkOf(entrants[hunter]!.look) : INK.danger);
  for (const tile of path.slice(1, -1))
    painter.draw(link, tileSpot(level.maze, tile), { scale: isOwn ? 0.85 : 0.6, alpha: 0.85 });
}

/** What a hunt puts under the actors: each beast's ring of fear and its leash, and the beasts that are about to rise. */
export function drawHunt(drawing: Drawing): void {
  const { painter, picture } = drawing;
  const { state, scenery, chasers, racers } = picture;
  const { hunt, stunTicks } = scenery.level.rules;
  if (!hunt) return;
  state.racers.forEach((racer, index) => {
    const [beast, spot] = [chasers[index], racers[index]];
    if (beast) painter.draw(FEAR, beast, { scale: hunt.fearUnits / TILE_UNITS / 3 });
    if (!spot || !isHunter(racer!)) return;
    if (beast) return drawLeash(drawing, index, beast);
    const left = Math.max(0, racer!.stunnedUntil - state.tick) / stunTicks;
    painter.draw(ring(INK.danger), spot, { scale: 1 + 3 * left });
    painter.draw(chaserSprite('hunter', true), spot, { scale: 1 - 0.6 * left, alpha: 1 - 0.6 * left });
  });
}
