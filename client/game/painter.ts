import type Phaser from 'phaser';
import { clamp } from '../../shared/base/numbers.js';
import type { Spot } from '../picture/picture.js';
import { Atlas } from './atlas.js';
import { type Box, pixelsOutside, type Shot, type Viewport } from './camera.js';
import { ImagePool } from './image-pool.js';
import { LabelSpace } from './label-space.js';
import type { Sprite } from './sprites.js';

const MAX_BAKED_TILE_PX = 72;
const MIN_BAKED_TILE_PX = 20;
/** In CSS pixels. On a board with smaller tiles, text stops shrinking. */
const SMALLEST_TEXT_TILE = 17;

export const DEPTH = { features: 1, veil: 2, actors: 3, minimap: 4, marks: 5 } as const;

type Plane = 'features' | 'actors' | 'marks';

export interface Pose {
  readonly scale?: number;
  /** Along the sprite's own x axis, instead of `scale`. */
  readonly length?: number;
  readonly alpha?: number;
  readonly rotation?: number;
  /** Among the actors, unless fog is to dim it or it goes above the minimap. */
  readonly plane?: Plane;
}

/** A word moves aside for an earlier one. A name gives way to every word, and is left out where there is no room. */
const LABEL_SHIFTS = { word: [0, -1, 1, -2], name: [0, -1] };
/** The share of a label's height that its letters fill. */
const LETTER_SHARE = 0.8;
const RACER_TILES = 1.4;

type Label = readonly [Sprite, Spot, Pose];

/** Draws sprites afresh each frame, in the order asked, and skips those that the camera cannot see. */
export class Painter {
  private readonly atlas: Atlas;
  private tilePx: number;
  private labels: Record<keyof typeof LABEL_SHIFTS, Label[]> = { word: [], name: [] };
  private space = new LabelSpace();
  private readonly pools: Record<Plane, ImagePool>;
  private readonly camera: Phaser.Cameras.Scene2D.Camera;

  constructor(
    scene: Phaser.Scene,
    tilePx: number,
    private readonly view: Viewport,
  ) {
    this.tilePx = tilePx;
    this.atlas = new Atlas(scene, clamp(tilePx, MIN_BAKED_TILE_PX, MAX_BAKED_TILE_PX));
    const pool = (plane: Plane): ImagePool => new ImagePool(scene, DEPTH[plane]);
    this.pools = { features: pool('features'), actors: pool('actors'), marks: pool('marks') };
    this.camera = scene.cameras.main;
  }

  /** What the camera sees, in tiles. */
  get inView(): Box {
    const { camera, view, tilePx } = this;
    const [left, top] = [camera.scrollX / tilePx - 0.5, camera.scrollY / tilePx - 0.5];
    return { left, top, width: view.width / tilePx, height: view.height / tilePx };
  }

  beginFrame({ tilePx, scroll }: Shot): void {
    this.tilePx = tilePx;
    this.camera.setScroll(scroll.x, scroll.y);
    this.labels = { word: [], name: [] };
    this.space = new LabelSpace();
  }

  draw(sprite: Sprite, { x, y }: Spot, pose: Pose = {}): void {
    const { scale = 1, length = scale, alpha = 1, rotation = 0, plane = 'actors' } = pose;
    const [xPx, yPx] = [(x + 0.5) * this.tilePx, (y + 0.5) * this.tilePx];
    const zoomedTilePx = this.tilePx * this.zoomOf(sprite);
    // However the sprite is turned, it reaches no further than this.
    const reachPx = ((sprite.width * length + sprite.height * scale) * zoomedTilePx) / 2;
    if (pixelsOutside(this.view, xPx - this.camera.scrollX, yPx - this.camera.scrollY) > reachPx) return;
    const zoom = zoomedTilePx / this.atlas.tilePx;
    const image = this.pools[plane].take(this.atlas.frameOf(sprite));
    image
      .setPosition(xPx, yPx)
      .setScale(length * zoom, scale * zoom)
      .setAlpha(alpha)
      .setRotation(rotation);
  }

  /** Labels are drawn last, so that none prints over another. */
  drawLabel(sprite: Sprite, spot: Spot, pose: Pose = {}, kind: keyof typeof LABEL_SHIFTS = 'word'): void {
    this.labels[kind].push([sprite, spot, pose]);
  }

  /** No label may hide the racer here. */
  keepClear({ x, y }: Spot): void {
    this.space.claim(
      { left: x - RACER_TILES / 2, top: y - RACER_TILES / 2, width: RACER_TILES, height: RACER_TILES },
      [0],
    );
  }

  /** No label may print here. */
  reserve(box: Box): void {
    this.space.claim(box, [0]);
  }

  prepare(sprites: readonly Sprite[]): void {
    for (const sprite of sprites) this.atlas.frameOf(sprite);
  }

  endFrame(): void {
    for (const kind of ['word', 'name'] as const)
      for (const label of this.labels[kind]) this.place(label, LABEL_SHIFTS[kind]);
    for (const pool of Object.values(this.pools)) pool.hideTheRest();
  }

  destroy(): void {
    for (const pool of Object.values(this.pools)) pool.destroy();
    this.atlas.destroy();
  }

  /** Moves a label inwards where the screen's edge would cut it off. */
  private place([sprite, { x, y }, pose]: Label, shifts: readonly number[]): void {
    const zoom = this.zoomOf(sprite) * (pose.scale ?? 1);
    const [width, height] = [sprite.width * zoom, sprite.height * zoom * LETTER_SHARE];
    const { left: first, width: across } = this.inView;
    const last = first + across;
    if (x < first || x > last) return;
    const box = this.space.claim(
      { left: clamp(x - width / 2, first, last - width), top: y - height / 2, width, height },
      shifts,
    );
    if (box) this.draw(sprite, { x: box.left + width / 2, y: box.top + height / 2 }, pose);
  }

  private zoomOf({ isText }: Sprite): number {
    return isText ? Math.max(1, (SMALLEST_TEXT_TILE * this.view.density) / this.tilePx) : 1;
  }
}
