import type Phaser from 'phaser';
import type { Tile } from '../../shared/maze/grid.js';
import type { Scenery } from '../picture/picture.js';
import type { Framing, Shot, Viewport } from './camera.js';
import { WallLayer } from './wall-layer.js';

/** The walls and the floor at both of the camera's sizes. The whole view is stretched for the moment of a zoom. */
export class Ground {
  private readonly whole: WallLayer;
  private readonly close: WallLayer | null;

  constructor(
    scene: Phaser.Scene,
    scenery: Scenery,
    private readonly view: Viewport,
    private readonly framing: Framing,
  ) {
    const layer = (tilePx: number): WallLayer => new WallLayer(scene, scenery, tilePx);
    this.whole = layer(framing.wholePx);
    this.close = framing.closePx === null ? null : layer(framing.closePx);
  }

  /** `closeShot` is where a zoom would end, which is baked ahead of time. */
  show(shot: Shot, closeShot: Shot): void {
    const { whole, close, view } = this;
    const { closePx, isShared } = this.framing;
    // A shared camera rests at any size, and walls look better shrunk than stretched.
    if (close && closePx && shot.tilePx >= (isShared ? closePx / 2 : closePx)) {
      whole.hide();
      close.show(shot, view);
    } else {
      whole.show(shot, view);
      close?.bakeAhead(closeShot, view);
      close?.hide();
    }
  }

  invalidate(tile: Tile): void {
    this.whole.invalidate(tile);
    this.close?.invalidate(tile);
  }

  destroy(): void {
    this.whole.destroy();
    this.close?.destroy();
  }
}
