import { COL_STEP, DIRECTIONS, DOWN, type Grid, LEFT, RIGHT, ROW_STEP, type Tile, UP } from './grid.js';

// One byte a tile, starting from a copy of the grid. A wall is 1, so it begins as `SEEN`.
const SEEN = 1;
const WAY_SHIFT = 2;
const FIRST_COL = 16;
const LAST_COL = 32;
const DEPTH_SHIFT = 6;

/** Never 0, which walls and unreached tiles have. Three values tell a nearer neighbour from a further one. */
function depthCode(depth: number): number {
  return (depth % 3) + 1;
}

/** Above this, buffers are not kept from one search to the next. */
const MOST_TILES_KEPT = 1 << 20;

/**
 * Queues a tile if it is new, and returns the queue's length. It has no branch: in a maze, whether a neighbour
 * is open is a coin toss, and the processor's wrong guesses would take most of the time.
 */
function reach(marks: Uint8Array, queue: Int32Array, tail: number, index: number, mark: number): number {
  const before = marks[index]!;
  const isNew = ~before & SEEN;
  marks[index] = before | (mark & -isNew);
  queue[tail] = index;
  return tail + isNew;
}

/** A breadth-first search that spreads one step at a time. It is reused, since allocating costs more than a small search. */
export class Wave {
  /** The queue's places from `head` to `tail` are the front: the tiles at distance `depth`. */
  head = 0;
  tail = 0;
  depth = 0;
  private cols = 0;
  /** With a row of wall above and below the grid, so an index here or in the queue is a tile plus `cols`. */
  private marks = new Uint8Array(0);
  private queue = new Int32Array(0);

  /** This wave, begun afresh, or a throwaway one for a huge grid. */
  from(grid: Grid, sources: readonly Tile[]): Wave {
    return (grid.tiles.length > MOST_TILES_KEPT ? new Wave() : this).begin(grid, sources);
  }

  get width(): number {
    return this.tail - this.head;
  }

  /** Visits the whole front, trying right, down, left and up. */
  spread(): void {
    const { marks, queue, cols, tail: end } = this;
    const mark = SEEN | (depthCode(++this.depth) << DEPTH_SHIFT);
    let tail = end;
    for (let head = this.head; head < end; head++) {
      const index = queue[head]!;
      const here = marks[index]!;
      if (!(here & LAST_COL)) tail = reach(marks, queue, tail, index + 1, mark | (RIGHT << WAY_SHIFT));
      tail = reach(marks, queue, tail, index + cols, mark | (DOWN << WAY_SHIFT));
      if (!(here & FIRST_COL)) tail = reach(marks, queue, tail, index - 1, mark | (LEFT << WAY_SHIFT));
      tail = reach(marks, queue, tail, index - cols, mark | (UP << WAY_SHIFT));
    }
    this.head = end;
    this.tail = tail;
  }

  tileAt(place: number): Tile {
    return this.queue[place]! - this.cols;
  }

  /** The first tile of this front that the other wave has reached too. */
  meeting({ marks }: Wave): Tile | null {
    for (let place = this.head; place < this.tail; place++) {
      if (marks[this.queue[place]!]! & SEEN) return this.tileAt(place);
    }
    return null;
  }

  /** The tile from which this one was first reached. Not for a source. */
  parentOf(tile: Tile): Tile {
    const direction = DIRECTIONS[(this.markOf(tile) >> WAY_SHIFT) & 3]!;
    return tile - ROW_STEP[direction] * this.cols - COL_STEP[direction];
  }

  /** The first neighbour, in BFS's order, that is at `depth`. The tile must be one step further out. */
  nearerThan(tile: Tile, depth: number): Tile {
    const { cols } = this;
    const code = depthCode(depth);
    const here = this.markOf(tile);
    if (!(here & LAST_COL) && this.markOf(tile + 1) >> DEPTH_SHIFT === code) return tile + 1;
    if (this.markOf(tile + cols) >> DEPTH_SHIFT === code) return tile + cols;
    if (!(here & FIRST_COL) && this.markOf(tile - 1) >> DEPTH_SHIFT === code) return tile - 1;
    return tile - cols;
  }

  private markOf(tile: Tile): number {
    return this.marks[tile + this.cols]!;
  }

  begin({ cols, tiles }: Grid, sources: readonly Tile[]): this {
    const size = tiles.length + 2 * cols;
    if (this.marks.length < size) {
      this.marks = new Uint8Array(size);
      this.queue = new Int32Array(size);
    }
    const { marks, queue } = this;
    marks.set(tiles, cols);
    for (let col = 0; col < cols; col++) marks[col] = marks[size - 1 - col] = SEEN;
    for (let first = cols; first < size - cols; first += cols) {
      marks[first]! |= FIRST_COL;
      marks[first + cols - 1]! |= LAST_COL;
    }
    this.cols = cols;
    this.head = this.tail = this.depth = 0;
    for (const source of sources)
      this.tail = reach(marks, queue, this.tail, source + cols, SEEN | (depthCode(0) << DEPTH_SHIFT));
    return this;
  }
}
