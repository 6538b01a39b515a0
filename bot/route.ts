import { stepFrom } from '../shared/maze/features.js';
import { type Direction, DIRECTIONS, opposite, type Tile } from '../shared/maze/grid.js';
import { keysAfter } from '../shared/maze/keys.js';
import type { Level, Racer } from '../shared/race/state.js';
import { canTurnHere } from '../shared/race/steering.js';
import type { Plan } from './protocol/judge.js';

function wayBetween(level: Level, from: Tile, to: Tile, held: number): Direction | undefined {
  return DIRECTIONS.find((way) => stepFrom(level, from, way, held) === to);
}

/** The tiles that a racer has yet to run, and the turns that keep it on them. */
export class Route {
  /** The first is the tile that the racer last reached. */
  private tiles: Tile[];
  private drill: Direction | undefined;
  /** The tiles that it has reached since `mark`. */
  private trail: Tile[] = [];
  private stepsBack = 0;

  constructor(at: Tile) {
    this.tiles = [at];
  }

  get at(): Tile {
    return this.tiles[0]!;
  }

  get next(): Tile | undefined {
    return this.tiles[1];
  }

  get stepsLeft(): number {
    return this.tiles.length - 1 + Number(this.drill !== undefined);
  }

  get isGoingBack(): boolean {
    return this.stepsBack > 0;
  }

  /** A racer that reaches any tile but the next has lost its route. */
  reach(tile: Tile): void {
    if (tile === this.at) return;
    this.trail.push(tile);
    this.stepsBack--;
    if (tile === this.next) this.tiles.shift();
    else [this.tiles, this.drill] = [[tile], undefined];
  }

  /** Drops the steps from the first that cannot be taken. True if there was one. */
  cutIfBlocked(level: Level, { keys, keysNeeded }: Readonly<Racer>): boolean {
    const ring = { keys, keysNeeded };
    const blocked = this.tiles.findIndex((tile, index) => {
      const next = this.tiles[index + 1];
      ring.keys = keysAfter(level, ring, tile);
      return next !== undefined && wayBetween(level, tile, next, ring.keys) === undefined;
    });
    if (blocked >= 0) [this.tiles, this.drill] = [this.tiles.slice(0, blocked + 1), undefined];
    return blocked >= 0;
  }

  /** Call it as a question is asked. A racer cannot stop in a corridor, so it may be elsewhere when the answer comes. */
  mark(): void {
    this.trail = [this.at];
  }

  /** If the racer has run off the plan meanwhile, it first goes back the way that it came. */
  follow({ tiles, drill }: Plan): void {
    const { trail } = this;
    const walk = tiles.length > 0 && tiles[0] === trail[0] ? tiles : [trail[0]!, ...tiles];
    let shared = 1;
    while (shared < trail.length && trail[shared] === walk[shared]) shared++;
    const back = trail.slice(shared).toReversed();
    this.tiles = tiles.length === 0 ? [this.at] : [...back, ...walk.slice(shared - 1)];
    this.drill = drill;
    this.stepsBack = back.length;
  }

  /** The direction to press now, if any. A turn is made just past its tile, which the rules allow at no cost. */
  turnFor(level: Level, self: Readonly<Racer>): Direction | null {
    const { at, next } = this;
    const way = next === undefined ? this.drill : wayBetween(level, at, next, self.keys);
    // It has turned round, or is inside a wall, and has yet to reach its tile.
    const isBetween = self.tile !== at || self.progress < 0;
    if (way === undefined || isBetween || (self.moving && self.heading === way)) return null;
    if (next === undefined && canTurnHere(level, self)) this.drill = undefined;
    return canTurnHere(level, self) ? way : opposite(self.heading);
  }
}
