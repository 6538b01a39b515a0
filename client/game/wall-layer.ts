import type Phaser from 'phaser';
import { colOf, rowOf, type Tile } from '../../shared/maze/grid.js';
import { foggedGroundLayers, groundLayers } from '../art/ground.js';
import { paintLayers } from '../art/layers.js';
import type { Area } from '../art/walls.js';
import { worldLookOf } from '../mechanics/index.js';
import type { Scenery, Spot } from '../picture/picture.js';
import { pixelsOutside, type Shot, type Viewport } from './camera.js';
import { addImage } from './image.js';

const CHUNK_PX = 192;

/** Chunks are baked from this far outside the view, and given up at twice the distance. */
const MARGIN_PX = CHUNK_PX;
/** A maze of up to this many pixels is baked whole instead, which is mostly done by the end of the countdown. */
const MOST_PIXELS_KEPT = 8e6;
const STALE_SHARE_A_FRAME = 1 / 3;

const keyOf = (row: number, col: number): number => row * 1000 + col;

type Size = Pick<Viewport, 'width' | 'height'>;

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
  private readonly grid: Scenery['explored'];
  private readonly side: number;
  private readonly keepsAll: boolean;
  private isComplete = false;
  private isShown = false;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly scenery: Scenery,
    private readonly tilePx: number,
  ) {
    this.grid = scenery.explored;
    this.side = Math.max(4, Math.floor(CHUNK_PX / tilePx));
    this.keepsAll = this.grid.tiles.length * tilePx ** 2 <= MOST_PIXELS_KEPT;
  }

  /** A tile brings out the walls beside it, whose strokes reach a tile further, perhaps into other chunks. */
  invalidate(tile: Tile): void {
    const [row, col] = [rowOf(this.grid, tile), colOf(this.grid, tile)];
    for (const down of [-2, 2]) {
      for (const across of [-2, 2]) {
        const chunk = this.chunks.get(
          keyOf(Math.floor((row + down) / this.side), Math.floor((col + across) / this.side)),
        );
        if (chunk) this.stale.add(chunk);
      }
    }
  }

  /** A shot of another tile size stretches the chunks. */
  show(shot: Shot, screen: Size): void {
    const zoom = shot.tilePx / this.tilePx;
    const scroll = { x: shot.scroll.x / zoom, y: shot.scroll.y / zoom };
    const view = { width: screen.width / zoom, height: screen.height / zoom };
    this.isShown = true;
    this.addMissing(scroll, view, 0, Infinity);
    for (const chunk of this.chunks.values()) {
      const { image, area } = chunk;
      const gapPx = this.gapPx(area, scroll, view);
      image.setVisible(gapPx < 0);
      if (gapPx < 0) image.setPosition(area.left * shot.tilePx, area.top * shot.tilePx).setScale(zoom);
      if (gapPx > 2 * MARGIN_PX && !this.keepsAll) this.free(chunk);
    }

    // A little each frame spreads out the cost. It grows with the backlog, or a slow device's racer would outrun the light.
    const oldest = [...this.stale].slice(0, Math.ceil(this.stale.size * STALE_SHARE_A_FRAME));
    for (const chunk of oldest) this.bake(chunk);
    if (oldest.length > 0) return;
    this.addMissing(scroll, view, MARGIN_PX, 1);
    if (this.keepsAll && !this.isComplete) this.isComplete = this.addMissing(scroll, view, Infinity, 2) === 0;
  }

  /** One chunk of a view that is about to be shown. */
  bakeAhead({ scroll }: Shot, view: Size): void {
    this.addMissing(scroll, view, 0, 1);
  }

  hide(): void {
    if (this.isShown) for (const { image } of this.chunks.values()) image.setVisible(false);
    this.isShown = false;
  }

  destroy(): void {
    for (const { image, texture } of [...this.chunks.values(), ...this.spares]) {
      image.destroy();
      this.scene.textures.remove(texture);
    }
  }

  /** Below zero for a chunk that is in view. */
  private gapPx({ left, top }: Area, { x, y }: Spot, view: Size): number {
    const halfPx = (this.side * this.tilePx) / 2;
    return pixelsOutside(view, left * this.tilePx + halfPx - x, top * this.tilePx + halfPx - y) - halfPx;
  }

  private free(chunk: Chunk): void {
    this.spares.push(chunk);
    this.chunks.delete(chunk.key);
    this.stale.delete(chunk);
  }

  /** Bakes up to `most` of the chunks that are missing near a view, and says how many it baked. */
  private addMissing({ x, y }: Spot, { width, height }: Size, marginPx: number, most: number): number {
    const chunkPx = this.side * this.tilePx;
    const first = (fromPx: number): number => Math.max(0, Math.floor((fromPx - marginPx) / chunkPx));
    const end = (toPx: number, tiles: number): number =>
      Math.min(toPx + marginPx, tiles * this.tilePx) / chunkPx;
    const [endRow, endCol] = [end(y + height, this.grid.rows), end(x + width, this.grid.cols)];
    const before = this.chunks.size;
    for (let row = first(y); row < endRow; row++)
      for (let col = first(x); col < endCol && this.chunks.size < before + most; col++)
        if (!this.chunks.has(keyOf(row, col))) this.add(row, col);
    return this.chunks.size - before;
  }

  private newPlate(): Plate {
    const sidePx = this.side * this.tilePx;
    const name = `walls ${this.tilePx} ${this.chunks.size}`;
    const texture = this.scene.textures.createCanvas(name, sidePx, sidePx)!;
    return { texture, image: addImage(this.scene, texture).setOrigin(0) };
  }

  private add(row: number, col: number): void {
    const { side } = this;
    const area = { top: row * side, left: col * side, rows: side, cols: side };
    const { texture, image } = this.spares.pop() ?? this.newPlate();
    image.setVisible(false);
    const chunk = { key: keyOf(row, col), area, texture, image };
    this.bake(chunk);
    this.chunks.set(chunk.key, chunk);
  }

  private bake(chunk: Chunk): void {
    const { grid, scenery, tilePx, side } = this;
    const { top, left } = chunk.area;
    const pen = chunk.texture.context;

    pen.setTransform(tilePx, 0, 0, tilePx, (0.5 - left) * tilePx, (0.5 - top) * tilePx);
    pen.clearRect(left - 0.5, top - 0.5, side, side);
    const area = { top: top - 1, left: left - 1, rows: side + 2, cols: side + 2 };
    const layersOf = scenery.fog ? foggedGroundLayers : groundLayers;
    paintLayers(pen, layersOf({ maze: grid, features: grid.features }, worldLookOf(scenery.level), area));
    // A canvas only notes its strokes until its pixels are needed, which would be as the chunk scrolls into view.
    pen.getImageData(0, 0, 1, 1);
    chunk.texture.refresh();
    this.stale.delete(chunk);
  }
}
