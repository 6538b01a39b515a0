import type Phaser from 'phaser';

/**
 * Stands in for Phaser's own drawing of an image on a plain canvas, which saves and restores the whole pen each time.
 * It knows only place, size, rotation and alpha, and a camera that only scrolls.
 */
function renderCanvas(
  { currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer,
  { x, y, scaleX, scaleY, rotation, alpha, displayOriginX, displayOriginY, frame }: Phaser.GameObjects.Image,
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
    -displayOriginX,
    -displayOriginY,
    cutWidth,
    cutHeight,
  );
}

export function addImage(scene: Phaser.Scene, texture: Phaser.Textures.Texture): Phaser.GameObjects.Image {
  return Object.assign(scene.add.image(0, 0, texture), { renderCanvas });
}

/** A one-pixel frame of this ink, to be stretched from its top left. A plain canvas fills a box faster than it stretches an image. */
export function addPanel(
  scene: Phaser.Scene,
  pixel: Phaser.Textures.Frame,
  ink: string,
): Phaser.GameObjects.Image {
  const fillBox: typeof renderCanvas = ({ currentContext: pen }, { x, y, scaleX, scaleY, alpha }, camera) => {
    pen.resetTransform();
    [pen.globalAlpha, pen.fillStyle] = [alpha, ink];
    pen.fillRect(x - camera.scrollX, y - camera.scrollY, scaleX, scaleY);
  };
  return Object.assign(scene.add.image(0, 0, pixel.texture, pixel.name).setOrigin(0), {
    renderCanvas: fillBox,
  });
}
