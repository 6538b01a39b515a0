import Phaser from 'phaser';
import type { Sprite } from './sprites.js';

const PAGE_SIDE_TILES = 28;
const GUTTER_PX = 2;

/** Sprites baked into a shared texture on first use. Most races fill one page, but a crowd's names can need a second. */
export class Atlas {
  private readonly pages: Phaser.Textures.CanvasTexture[] = [];
  private readonly frames = new Map<string, Phaser.Textures.Frame>();
  private page: Phaser.Textures.CanvasTexture;
  private readonly sidePx: number;
  private shelf = { x: 0, y: 0, height: 0 };

  constructor(
    private readonly scene: Phaser.Scene,
    readonly tilePx: number,
  ) {
    this.sidePx = tilePx * PAGE_SIDE_TILES;
    this.page = this.addPage();
  }

  frameOf(sprite: Sprite): Phaser.Textures.Frame {
    return this.frames.get(sprite.name) ?? this.bake(sprite);
  }

  destroy(): void {
    for (const page of this.pages) this.scene.textures.remove(page);
  }

  private addPage(): Phaser.Textures.CanvasTexture {
    const page = this.scene.textures.createCanvas(`atlas ${this.pages.length}`, this.sidePx, this.sidePx)!;
    this.pages.push(page);
    this.shelf = { x: 0, y: 0, height: 0 };
    return page;
  }

  private bake({ name, width, height, draw }: Sprite): Phaser.Textures.Frame {
    const [widthPx, heightPx] = [Math.ceil(width * this.tilePx), Math.ceil(height * this.tilePx)];
    if (this.shelf.x + widthPx > this.sidePx)
      this.shelf = { x: 0, y: this.shelf.y + this.shelf.height, height: 0 };
    if (this.shelf.y + heightPx > this.sidePx) this.page = this.addPage();
    const { x, y } = this.shelf;
    this.shelf = { x: x + widthPx + GUTTER_PX, y, height: Math.max(this.shelf.height, heightPx + GUTTER_PX) };

    const pen = this.page.context;
    pen.save();
    pen.setTransform(this.tilePx, 0, 0, this.tilePx, x + widthPx / 2, y + heightPx / 2);
    pen.lineJoin = pen.lineCap = 'round';
    draw(pen);
    pen.restore();
    const frame = this.page.add(name, 0, x, y, widthPx, heightPx)!;
    this.upload(pen, frame);
    this.frames.set(name, frame);
    return frame;
  }

  /** Phaser can only send a whole page to the GPU, which drops a frame just as something new appears. */
  private upload(pen: CanvasRenderingContext2D, frame: Phaser.Textures.Frame): void {
    const { renderer } = this.scene;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return;
    const { gl } = renderer;
    const { cutX, cutY, cutWidth, cutHeight, glTexture } = frame;
    renderer.glTextureUnits.bind(glTexture, 0);
    renderer.glWrapper.updateTexturing({ texturing: { flipY: true, premultiplyAlpha: true } });
    const pixels = pen.getImageData(cutX, cutY, cutWidth, cutHeight);
    const fromBottom = this.sidePx - cutY - cutHeight;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, cutX, fromBottom, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}
