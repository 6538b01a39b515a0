import type Phaser from 'phaser';
import { clamp } from '../../shared/numbers.js';
import type { Spot } from '../picture/picture.js';
import { Atlas } from './atlas.js';
import { pixelsOutside, type Viewport } from './camera.js';
import { ImagePool } from './image-pool.js';
import type { Sprite } from './sprites.js';

const MAX_BAKED_TILE_PX = 72;
const MIN_BAKED_TILE_PX = 20;
/** In CSS pixels. On a board with smaller tiles, text stops shrinking. */
const SMALLEST_TEXT_TILE = 17;

export const DEPTH = { actors: 1, minimap: 2, marks: 3 } as const;

export interface Pose {
  readonly scale?: number;
  /** Along the sprite's own x axis, instead of `scale`. */
  readonly length?: number;
  readonly alpha?: number;
  readonly rotation?: number;
  readonly aboveMinimap?: boolean;
}

/** Draws sprites afresh each frame, in the order asked, and skips those that the camera cannot see. */
export class Painter {
  private readonly atlas: Atlas;
  readonly textZoom: number;
  private readonly actors: ImagePool;
  private readonly marks: ImagePool;
  private readonly camera: Phaser.Cameras.Scene2D.Camera;

  constructor(
    scene: Phaser.Scene,
    private readonly tilePx: number,
    private readonly view: Viewport,
    private readonly cols: number,
  ) {
    this.textZoom = Math.max(1, (SMALLEST_TEXT_TILE * view.density) / tilePx);
    this.atlas = new Atlas(scene, clamp(tilePx, MIN_BAKED_TILE_PX, MAX_BAKED_TILE_PX));
    this.actors = new ImagePool(scene, DEPTH.actors);
    this.marks = new ImagePool(scene, DEPTH.marks);
    this.camera = scene.cameras.main;
  }

  draw(sprite: Sprite, { x, y }: Spot, pose: Pose = {}): void {
    const { scale = 1, length = scale, alpha = 1, rotation = 0 } = pose;
    const [xPx, yPx] = [(x + 0.5) * this.tilePx, (y + 0.5) * this.tilePx];
    const zoomedTilePx = this.tilePx * this.zoomOf(sprite);
    // However the sprite is turned, it reaches no further than this.
    const reachPx = ((sprite.width * length + sprite.height * scale) * zoomedTilePx) / 2;
    if (pixelsOutside(this.view, xPx - this.camera.scrollX, yPx - this.camera.scrollY) > reachPx) return;
    const zoom = zoomedTilePx / this.atlas.tilePx;
    const image = (pose.aboveMinimap ? this.marks : this.actors).take(this.atlas.frameOf(sprite));
    image
      .setPosition(xPx, yPx)
      .setScale(length * zoom, scale * zoom)
      .setAlpha(alpha)
      .setRotation(rotation);
  }

  /** Moves a label inwards beside the outer wall, where the board would cut it off. */
  drawWithin(sprite: Sprite, { x, y }: Spot, pose: Pose = {}): void {
    const reach = Math.min(this.cols, sprite.width * this.zoomOf(sprite) * (pose.scale ?? 1)) / 2 - 0.5;
    this.draw(sprite, { x: clamp(x, reach, this.cols - 1 - reach), y }, pose);
  }

  prepare(sprites: readonly Sprite[]): void {
    for (const sprite of sprites) this.atlas.frameOf(sprite);
  }

  endFrame(): void {
    this.actors.hideTheRest();
    this.marks.hideTheRest();
  }

  destroy(): void {
    this.actors.destroy();
    this.marks.destroy();
    this.atlas.destroy();
  }

  private zoomOf({ isText }: Sprite): number {
    return isText ? this.textZoom : 1;
  }
}
