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

interface Chunk {
  readonly area: Area;
  readonly texture: Phaser.Textures.CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

/** The maze, baked in squares as they come into view, so that a huge maze or lifting fog costs only a little at a time. */
export class WallLayer {
  private readonly chunks = new Map<string, Chunk>();
  private readonly stale = new Set<Chunk>();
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
          `${Math.floor((row + down) / this.side)} ${Math.floor((col + across) / this.side)}`,
        );
        if (chunk) this.stale.add(chunk);
      }
    }
  }

  show(scroll: Spot, view: Viewport): void {
    for (const { image } of this.chunks.values()) image.setVisible(false);
    for (const [row, col] of this.placesNear(scroll, view, 0))
      (this.chunks.get(`${row} ${col}`) ?? this.add(row, col)).image.setVisible(true);

    // One more a frame keeps ahead of a racer, and spreads out the cost.
    const [oldest] = this.stale;
    if (oldest) return this.bake(oldest);
    const coming = this.placesNear(scroll, view, CHUNK_PX).find(
      ([row, col]) => !this.chunks.has(`${row} ${col}`),
    );
    if (coming) this.add(...coming);
  }

  destroy(): void {
    for (const { image, texture } of this.chunks.values()) {
      image.destroy();
      this.scene.textures.remove(texture);
    }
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

  private add(row: number, col: number): Chunk {
    const { side, tilePx } = this;
    const area = { top: row * side, left: col * side, rows: side, cols: side };
    const texture = this.scene.textures.createCanvas(`walls ${row} ${col}`, side * tilePx, side * tilePx)!;
    const image = this.scene.add.image(area.left * tilePx, area.top * tilePx, texture).setOrigin(0);
    const chunk = { area, texture, image };
    this.bake(chunk);
    this.chunks.set(`${row} ${col}`, chunk);
    return chunk;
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
      [pen.lineWidth, pen.strokeStyle] = [width, ink];
      pen.stroke(walls);
    }
    chunk.texture.refresh();
    this.stale.delete(chunk);
  }
}
