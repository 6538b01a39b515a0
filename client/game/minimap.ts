import type Phaser from 'phaser';
import { colOf, OPEN, rowOf, type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { INK, inkOf } from '../art/palette.js';
import { WORLD_LOOKS } from '../art/worlds.js';
import { FEATURE_LOOKS } from '../features/index.js';
import { type Picture, type Scenery, type Spot, tileSpot } from '../picture/picture.js';
import type { Viewport } from './camera.js';
import { isInSight } from './drawing.js';
import type { FeatureLayer } from './features.js';
import { isExitOpen, keysToShow } from './goals.js';
import { DEPTH, type Painter } from './painter.js';
import { dot, exitSprite, KEY, type Sprite } from './sprites.js';

const TEXTURE = 'minimap';
const SHARE_OF_VIEW = 0.28;
const MARGIN_PX = 8;
/** Marks are sized as if on a board with tiles of this many CSS pixels. */
const MARK_TILE_PX = 28;

function inkOfTile({ explored, level }: Scenery, tile: Tile): string {
  const feature = explored.features.get(tile);
  if (feature) return FEATURE_LOOKS[feature.kind].ink;
  if (explored.tiles[tile] === UNKNOWN) return '#151a38';
  return explored.tiles[tile] === OPEN ? INK.night : WORLD_LOOKS[level.world].minimapWall;
}

/** The whole maze in a corner of the view, for when the camera shows only a part. */
export class Minimap {
  private readonly texture: Phaser.Textures.CanvasTexture;
  private readonly image: Phaser.GameObjects.Image;
  private readonly cellPx: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly scenery: Scenery,
    private readonly view: Viewport,
    private readonly tilePx: number,
  ) {
    const grid = scenery.explored;
    const sidePx = Math.min(view.clear.width, view.clear.height) * SHARE_OF_VIEW;
    this.cellPx = Math.max(1, Math.round(sidePx / Math.max(grid.rows, grid.cols)));
    this.texture = scene.textures.createCanvas(TEXTURE, grid.cols * this.cellPx, grid.rows * this.cellPx)!;
    this.image = scene.add.image(0, 0, TEXTURE).setOrigin(0).setDepth(DEPTH.minimap).setAlpha(0.94);
    this.repaint(Array.from(grid.tiles.keys()));
  }

  repaint(tiles: readonly Tile[]): void {
    const { scenery, cellPx } = this;
    const grid = scenery.explored;
    const pen = this.texture.context;
    for (const tile of tiles) {
      pen.fillStyle = inkOfTile(scenery, tile);
      pen.fillRect(colOf(grid, tile) * cellPx, rowOf(grid, tile) * cellPx, cellPx, cellPx);
    }
    this.texture.refresh();
  }

  hide(): void {
    this.image.setVisible(false);
  }

  draw(painter: Painter, picture: Picture, features: FeatureLayer, scroll: Spot, centre: Spot): void {
    const { tilePx, cellPx, view, image } = this;
    const grid = this.scenery.explored;
    const [margin, markScale] = [MARGIN_PX * view.density, (MARK_TILE_PX * view.density) / tilePx];
    const { left, top, width } = view.clear;
    image
      .setPosition(scroll.x + left + width - image.width - margin, scroll.y + top + margin)
      .setVisible(true);
    const mark = (sprite: Sprite, { x, y }: Spot, scale: number): void => {
      const spot = {
        x: (image.x + (x + 0.5) * cellPx) / tilePx - 0.5,
        y: (image.y + (y + 0.5) * cellPx) / tilePx - 0.5,
      };
      painter.draw(sprite, spot, { scale: scale * markScale, aboveMinimap: true });
    };
    features.visit(picture, (sprite, spot) => mark(sprite, spot, 0.3));
    const { level } = picture.scenery;
    const isKnown = (tile: Tile): boolean => grid.tiles[tile] !== UNKNOWN;
    for (const exit of level.exits.filter(isKnown))
      mark(exitSprite(isExitOpen(picture)), tileSpot(grid, exit), 0.36);
    for (const key of keysToShow(picture).filter(isKnown)) mark(KEY, tileSpot(grid, key), 0.4);
    for (const chaser of picture.chasers)
      if (chaser && isInSight(picture, chaser)) mark(dot(INK.danger), chaser, 0.55);
    for (const racer of picture.racers)
      if (racer && isInSight(picture, racer)) mark(dot(inkOf(racer.entrant.look)), racer, 0.4);
    mark(dot(INK.light), centre, 0.8);
  }

  destroy(): void {
    this.image.destroy();
    this.scene.textures.remove(TEXTURE);
  }
}
