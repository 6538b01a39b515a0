import type Phaser from 'phaser';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { INK } from '../art/palette.js';
import type { Spot } from '../picture/picture.js';
import type { Shot, Viewport } from './camera.js';
import { addImage, addPanel } from './image.js';
import { DEPTH } from './painter.js';

const TEXTURE = 'veil';
const ALPHA = 0.62;
/** Sight fades between these distances, round the half tile at which `isInSight` ends it. */
const [CLEAR_TILES, DIM_TILES] = [SIGHT_TILES + 0.1, SIGHT_TILES + 0.7];

/** Dims all that a racer in fog cannot see now. It is one baked square with a hole, and four plain panels round it. */
export class Veil {
  private readonly hole: Phaser.GameObjects.Image;
  private readonly panels: Phaser.GameObjects.Image[];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: Viewport,
    tilePx: number,
  ) {
    const halfPx = Math.ceil(DIM_TILES * tilePx);
    const texture = scene.textures.createCanvas(TEXTURE, 2 * halfPx, 2 * halfPx)!;
    const pen = texture.context;
    const fade = pen.createRadialGradient(halfPx, halfPx, CLEAR_TILES * tilePx, halfPx, halfPx, halfPx);
    fade.addColorStop(0, `${INK.unknown}00`);
    fade.addColorStop(1, INK.unknown);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 2 * halfPx, 2 * halfPx);
    texture.refresh();
    this.hole = addImage(scene, texture).setOrigin(0).setAlpha(ALPHA).setDepth(DEPTH.veil);
    const corner = texture.add('corner', 0, 1, 1, 1, 1)!;
    this.panels = Array.from({ length: 4 }, () =>
      addPanel(scene, corner, INK.unknown).setAlpha(ALPHA).setDepth(DEPTH.veil),
    );
  }

  /** Every edge falls on a whole pixel of the screen, or a seam would show. */
  show({ tilePx, scroll }: Shot, eye: Spot): void {
    const { width, height } = this.view;
    const side = 2 * Math.ceil(DIM_TILES * tilePx);
    const left = Math.round((eye.x + 0.5) * tilePx - scroll.x - side / 2);
    const top = Math.round((eye.y + 0.5) * tilePx - scroll.y - side / 2);
    this.hole.setPosition(scroll.x + left, scroll.y + top).setDisplaySize(side, side);
    const boxes = [
      [0, 0, width, top],
      [0, top + side, width, height - top - side],
      [0, top, left, side],
      [left + side, top, width - left - side, side],
    ] as const;
    boxes.forEach(([x, y, across, down], at) =>
      this.panels[at]!.setPosition(scroll.x + x, scroll.y + y)
        .setScale(across, down)
        .setVisible(across > 0 && down > 0),
    );
  }

  destroy(): void {
    for (const each of [this.hole, ...this.panels]) each.destroy();
    this.scene.textures.remove(TEXTURE);
  }
}
