import type Phaser from 'phaser';
import { range } from '../../shared/lists.js';
import { colOf, type Grid, rowOf, type Tile, tileAt, UNKNOWN } from '../../shared/maze/grid.js';
import { INK } from '../art/palette.js';
import { type Area, wallPath } from '../art/walls.js';
import type { Spot } from '../picture/picture.js';
import type { Viewport } from './camera.js';

const CHUNK_PX = 192;

/** Widest first. Layered strokes glow at a fraction of the cost of a blur. */
const STROKES: readonly (readonly [width: number, ink: string])[] = [
  [0.9, `${INK.wall}14`],
  [0.58, `${INK.wall}2e`],
  [0.3, INK.wall],
  [0.09, INK.wallCore],
];

/** Chunks are baked from this far outside the view, and given up at twice the distance. */
const MARGIN_PX = CHUNK_PX;

const keyOf = (row: number, col: number): number => row * 1000 + col;

interface Plate {
  readonly texture: Phaser.Textures.CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

interface Chunk extends Plate {
  readonly key: number;
  readonly area: Area;
}

/** The maze, baked in squares around the view, so that a huge maze or lifting fog costs only a little at a time. */
export class WallLayer {
  private readonly chunks = new Map<number, Chunk>();
  private readonly stale = new Set<Chunk>();
  /** Making a texture costs as much as baking it, so those left behind are used again. */
  private readonly spares: Plate[] = [];
  private readonly side: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly grid: Grid,
    private readonly tilePx: number,
  ) {
    this.side = Math.max(4, Math.floor(CHUNK_PX / tilePx));
  }

  /** A tile's strokes reach into its neighbours, which may lie in other chunks. */
  invalidate(tile: Tile): void {
    const [row, col] = [rowOf(this.grid, tile), colOf(this.grid, tile)];
    for (const down of [-1, 1]) {
      for (const across of [-1, 1]) {
        const chunk = this.chunks.get(
          keyOf(Math.floor((row + down) / this.side), Math.floor((col + across) / this.side)),
        );
        if (chunk) this.stale.add(chunk);
      }
    }
  }

  show(scroll: Spot, view: Viewport): void {
    for (const chunk of this.chunks.values()) {
      const gapPx = this.gapPx(chunk, scroll, view);
      chunk.image.setVisible(gapPx < 0);
      if (gapPx > 2 * MARGIN_PX) this.free(chunk);
    }
    for (const [row, col] of this.placesNear(scroll, view, 0))
      if (!this.chunks.has(keyOf(row, col))) this.add(row, col);

    // One more a frame keeps ahead of a racer, and spreads out the cost.
    const [oldest] = this.stale;
    if (oldest) return this.bake(oldest);
    const coming = this.placesNear(scroll, view, MARGIN_PX).find(
      ([row, col]) => !this.chunks.has(keyOf(row, col)),
    );
    if (coming) this.add(...coming);
  }

  destroy(): void {
    for (const { image, texture } of [...this.chunks.values(), ...this.spares]) {
      image.destroy();
      this.scene.textures.remove(texture);
    }
  }

  /** Below zero for a chunk that is in view. */
  private gapPx({ image }: Chunk, { x, y }: Spot, { width, height }: Viewport): number {
    const sidePx = this.side * this.tilePx;
    return Math.max(x - image.x - sidePx, image.x - x - width, y - image.y - sidePx, image.y - y - height);
  }

  private free(chunk: Chunk): void {
    this.spares.push(chunk);
    this.chunks.delete(chunk.key);
    this.stale.delete(chunk);
  }

  private placesNear(
    { x, y }: Spot,
    { width, height }: Viewport,
    marginPx: number,
  ): [row: number, col: number][] {
    const span = (fromPx: number, lengthPx: number, tiles: number): number[] => {
      const chunkPx = this.side * this.tilePx;
      const first = Math.max(0, Math.floor((fromPx - marginPx) / chunkPx));
      const end = Math.ceil(Math.min(fromPx + lengthPx + marginPx, tiles * this.tilePx) / chunkPx);
      return range(end - first).map((index) => first + index);
    };
    const cols = span(x, width, this.grid.cols);
    return span(y, height, this.grid.rows).flatMap((row) => cols.map((col): [number, number] => [row, col]));
  }

  private newPlate(): Plate {
    const sidePx = this.side * this.tilePx;
    const texture = this.scene.textures.createCanvas(`walls ${this.chunks.size}`, sidePx, sidePx)!;
    return { texture, image: this.scene.add.image(0, 0, texture).setOrigin(0) };
  }

  private add(row: number, col: number): void {
    const { side, tilePx } = this;
    const area = { top: row * side, left: col * side, rows: side, cols: side };
    const { texture, image } = this.spares.pop() ?? this.newPlate();
    image.setPosition(area.left * tilePx, area.top * tilePx).setVisible(true);
    const chunk = { key: keyOf(row, col), area, texture, image };
    this.bake(chunk);
    this.chunks.set(chunk.key, chunk);
  }

  private bake(chunk: Chunk): void {
    const { grid, tilePx, side } = this;
    const { top, left } = chunk.area;
    const pen = chunk.texture.context;

    pen.setTransform(tilePx, 0, 0, tilePx, (0.5 - left) * tilePx, (0.5 - top) * tilePx);
    pen.clearRect(left - 0.5, top - 0.5, side, side);
    pen.fillStyle = INK.floor;
    for (let row = top; row < top + side; row++) {
      for (let col = left; col < left + side; col++) {
        const value = grid.tiles[tileAt(grid, row, col)] ?? UNKNOWN;
        if (value !== UNKNOWN) pen.fillRect(col - 0.5, row - 0.5, 1, 1);
      }
    }
    const walls = new Path2D(
      wallPath(grid, { top: top - 1, left: left - 1, rows: side + 2, cols: side + 2 }),
    );
    pen.lineCap = 'round';
    for (const [width, ink] of STROKES) {
      pen.lineWidth = width;
      pen.strokeStyle = ink;
      pen.stroke(walls);
    }
    chunk.texture.refresh();
    this.stale.delete(chunk);
  }
}
