import type Phaser from 'phaser';
import { colOf, OPEN, rowOf, type Tile, tileAt, UNKNOWN } from '../../shared/maze/grid.js';
import { PORTAL_SIGHT_TILES, tilesInSight } from '../../shared/race/fog.js';
import { INK, inkOf } from '../art/palette.js';
import { FEATURE_LOOKS } from '../features/index.js';
import { worldLookOf } from '../mechanics/index.js';
import { type Picture, type Scenery, type Spot, tileSpot } from '../picture/picture.js';
import type { Box, Viewport } from './camera.js';
import { endsInSight, isInSight } from './drawing.js';
import type { FeatureLayer } from './features.js';
import { isExitOpen, keysToShow } from './goals.js';
import { DEPTH, type Painter } from './painter.js';
import { dot, exitSprite, KEY, type Sprite } from './sprites.js';

const TEXTURE = 'minimap';
/** In fog it is smaller, to keep off the circle of sight. */
const [SHARE_OF_VIEW, SHARE_IN_FOG] = [0.28, 0.21];
const MARGIN_PX = 8;
/** Marks are sized as if on a board with tiles of this many CSS pixels. */
const MARK_TILE_PX = 28;
const RIM_PX = 2;
/** Over a tile that is remembered, and one that is in sight. */
const [DIMMED, LIT] = [`${INK.unknown}70`, `${INK.light}38`];

function inkOfTile({ explored, level, fog }: Scenery, tile: Tile): string {
  const feature = explored.features.get(tile);
  if (feature) return FEATURE_LOOKS[feature.kind].ink;
  if (explored.tiles[tile] === UNKNOWN) return INK.unknown;
  const { litFloor, litWall, minimapWall } = worldLookOf(level);
  if (explored.tiles[tile] === OPEN) return fog ? litFloor : INK.night;
  return fog ? litWall : minimapWall;
}

/** The whole maze in a corner of the view, for when the camera shows only a part. */
export class Minimap {
  private readonly texture: Phaser.Textures.CanvasTexture;
  private readonly image: Phaser.GameObjects.Image;
  private readonly cellPx: number;
  private readonly rimPx: number;
  private isStale = false;
  private sight: { from: Tile; tiles: ReadonlySet<Tile> } | null = null;
  /** Where it is in the view. */
  readonly box: Box;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly scenery: Scenery,
    private readonly view: Viewport,
    private readonly tilePx: number,
  ) {
    const grid = scenery.explored;
    const sidePx =
      Math.min(view.clear.width, view.clear.height) * (scenery.fog ? SHARE_IN_FOG : SHARE_OF_VIEW);
    this.cellPx = Math.max(1, Math.round(sidePx / Math.max(grid.rows, grid.cols)));
    this.rimPx = Math.round(RIM_PX * view.density);
    const [width, height] = [
      grid.cols * this.cellPx + 2 * this.rimPx,
      grid.rows * this.cellPx + 2 * this.rimPx,
    ];
    const marginPx = Math.round(MARGIN_PX * view.density);
    const left = view.clear.left + view.clear.width - width - marginPx;
    this.box = { left, top: view.clear.top + marginPx, width, height };
    this.texture = scene.textures.createCanvas(TEXTURE, width, height)!;
    this.texture.context.fillStyle = INK.shut;
    this.texture.context.fillRect(0, 0, width, height);
    this.image = scene.add.image(0, 0, TEXTURE).setOrigin(0).setDepth(DEPTH.minimap);
    this.repaint(Array.from(grid.tiles.keys()));
  }

  repaint(tiles: readonly Tile[]): void {
    const { scenery, cellPx, rimPx } = this;
    const grid = scenery.explored;
    const pen = this.texture.context;
    const paint = (tile: Tile, ink: string): void => {
      pen.fillStyle = ink;
      pen.fillRect(rimPx + colOf(grid, tile) * cellPx, rimPx + rowOf(grid, tile) * cellPx, cellPx, cellPx);
    };
    for (const tile of tiles) {
      paint(tile, inkOfTile(scenery, tile));
      if (scenery.fog && grid.tiles[tile] !== UNKNOWN)
        paint(tile, this.sight?.tiles.has(tile) ? LIT : DIMMED);
    }
    this.isStale = true;
  }

  hide(): void {
    this.image.setVisible(false);
  }

  draw(painter: Painter, picture: Picture, features: FeatureLayer, scroll: Spot, centre: Spot): void {
    const { tilePx, cellPx, rimPx, view, image, box } = this;
    const grid = this.scenery.explored;
    const markScale = (MARK_TILE_PX * view.density) / tilePx;
    if (this.scenery.fog) this.lookFrom(centre);
    if (this.isStale) this.texture.refresh();
    this.isStale = false;
    image.setPosition(scroll.x + box.left, scroll.y + box.top).setVisible(true);
    const mark = (sprite: Sprite, { x, y }: Spot, scale: number): void => {
      const spot = {
        x: (image.x + rimPx + (x + 0.5) * cellPx) / tilePx - 0.5,
        y: (image.y + rimPx + (y + 0.5) * cellPx) / tilePx - 0.5,
      };
      painter.draw(sprite, spot, { scale: scale * markScale, plane: 'marks' });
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

  /** The light moves a whole tile at a time, so most frames paint nothing. */
  private lookFrom(eye: Spot): void {
    const { scenery, sight } = this;
    const grid = scenery.explored;
    const from = tileAt(grid, Math.round(eye.y), Math.round(eye.x));
    if (from === sight?.from) return;
    const beyond = endsInSight(scenery, tileSpot(grid, from)).flatMap((end) =>
      tilesInSight(grid, end, PORTAL_SIGHT_TILES),
    );
    const [was, now] = [sight?.tiles ?? new Set<Tile>(), new Set([...tilesInSight(grid, from), ...beyond])];
    this.sight = { from, tiles: now };
    this.repaint([...was, ...now].filter((tile) => was.has(tile) !== now.has(tile)));
  }
}
