import type Phaser from 'phaser';
import { addImage } from './image.js';

/** Images at one depth. Phaser draws them in the order they were made, so it need not sort them again. */
export class ImagePool {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly depth: number,
  ) {}

  take(frame: Phaser.Textures.Frame): Phaser.GameObjects.Image {
    const image = (this.images[this.used++] ??= addImage(this.scene, frame.texture).setDepth(this.depth));
    if (image.frame !== frame) image.setFrame(frame);
    return image.setVisible(true);
  }

  hideTheRest(): void {
    for (let index = this.used; index < this.images.length; index++) this.images[index]!.setVisible(false);
    this.used = 0;
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
  }
}
