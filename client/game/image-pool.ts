import type Phaser from 'phaser';

/**
 * Stands in for Phaser's own drawing of an image on a plain canvas, which saves and restores the whole pen each time.
 * It knows only what the painter sets, and a camera that only scrolls.
 */
function renderCanvas(
  { currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer,
  { x, y, scaleX, scaleY, rotation, alpha, frame }: Phaser.GameObjects.Image,
  { scrollX, scrollY }: Phaser.Cameras.Scene2D.Camera,
): void {
  const { cutX, cutY, cutWidth, cutHeight, source } = frame;
  if (!(source.image instanceof HTMLCanvasElement)) return;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x - scrollX, y - scrollY);
  pen.globalAlpha = alpha;
  pen.drawImage(
    source.image,
    cutX,
    cutY,
    cutWidth,
    cutHeight,
    -cutWidth / 2,
    -cutHeight / 2,
    cutWidth,
    cutHeight,
  );
}

/** Images at one depth. Phaser draws them in the order they were made, so it need not sort them again. */
export class ImagePool {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly depth: number,
  ) {}

  take(frame: Phaser.Textures.Frame): Phaser.GameObjects.Image {
    const image = (this.images[this.used++] ??= Object.assign(
      this.scene.add.image(0, 0, frame.texture).setDepth(this.depth),
      { renderCanvas },
    ));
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
