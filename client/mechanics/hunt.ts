import { EVERY_KEY } from '../../shared/maze/features.js';
import { type Tile, tileAt } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { huntNumbers, isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { tileAhead } from '../../shared/race/state.js';
import { routesOf } from '../../shared/routes/plan.js';
import { reachFrom, tilesOnWayTo } from '../../shared/routes/reach.js';
import { INK, inkOf } from '../art/palette.js';
import { type Picture, type Spot, tileSpot } from '../picture/picture.js';
import type { Drawing } from '../game/actors.js';
import { chaserSprite, dot, FEAR, ring } from '../game/sprites.js';

const LONGEST_LEASH_TILES = 16;

/** The way that a beast is about to come. */
interface Leash {
  readonly from: Tile;
  readonly to: Tile;
  readonly tiles: readonly Tile[];
}

/** What a hunt puts under the actors: each beast's ring of fear and its leash, and the beasts that are about to rise. */
export class HuntLayer {
  /** By hunter. Each is searched for again only when one of its ends has moved to another tile. */
  private readonly leashes: Leash[] = [];

  draw({ painter, picture }: Drawing): void {
    const { state, scenery, chasers, racers } = picture;
    const { maze, rules } = scenery.level;
    if (!huntNumbers.isIn(scenery.level)) return;
    const [hunt, { stunTicks }] = [huntNumbers.of(scenery.level), rules];
    state.racers.forEach((racer, index) => {
      const [beast, spot] = [chasers[index], racers[index]];
      if (beast) painter.draw(FEAR, beast, { scale: hunt.fearUnits / TILE_UNITS / 3 });
      if (!spot || !isHunter(racer!)) return;
      if (beast) {
        const isOwn = index === picture.focus;
        const link = dot(isOwn ? inkOf(scenery.entrants[index]!.look) : INK.danger);
        for (const tile of this.leashOf(picture, index, beast))
          painter.draw(link, tileSpot(maze, tile), { scale: isOwn ? 0.85 : 0.6, alpha: 0.85 });
        return;
      }
      const left = Math.max(0, racer!.stunnedUntil - state.tick) / stunTicks;
      painter.draw(ring(INK.danger), spot, { scale: 1 + 3 * left });
      painter.draw(chaserSprite('pursuer', true), spot, { scale: 1 - 0.6 * left, alpha: 1 - 0.6 * left });
    });
  }

  private leashOf({ scenery: { level }, state }: Picture, hunter: number, beast: Spot): readonly Tile[] {
    const from = tileAt(level.maze, Math.round(beast.y), Math.round(beast.x));
    const to = tileAhead(level, state.racers[hunter]!);
    const known = this.leashes[hunter];
    if (known?.from === from && known.to === to) return known.tiles;
    const { graph } = routesOf(level);
    const tiles = tilesOnWayTo(graph, reachFrom(graph, from, EVERY_KEY), to).slice(0, LONGEST_LEASH_TILES);
    this.leashes[hunter] = { from, to, tiles };
    return tiles;
  }
}
