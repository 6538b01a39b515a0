import type Phaser from 'phaser';
import { clamp } from '../../shared/base/numbers.js';
import type { EmoteName } from '../../shared/protocol/people.js';
import { looksOf } from '../mechanics/index.js';
import type { Cue } from '../picture/cues.js';
import { Moods } from '../picture/moods.js';
import { followedIn, type Picture, type Scenery, tileSpot } from '../picture/picture.js';
import { drawActors } from './actors.js';
import { type Framing, type Shot, shotAt, type Viewport } from './camera.js';
import { Crowd } from './crowd/crowd.js';
import { SharedCamera, spreadOf } from './crowd/shared-camera.js';
import { type Drawing, isInSight, labelSpot } from './drawing.js';
import { Effects } from './effects.js';
import { FeatureLayer } from './features.js';
import { drawGoals } from './goals.js';
import { Ground } from './ground.js';
import { Minimap } from './minimap.js';
import { Painter } from './painter.js';
import { drawPointers } from './pointers/pointers.js';
import { spritesToCome } from './prebake.js';
import { emoteSprite, type Sprite } from './sprites.js';
import { Trails } from './trails.js';
import { Veil } from './veil.js';

const SPRITES_BAKED_A_FRAME = 8;
const ZOOM_MS = 450;

export interface DrawContext {
  readonly nowMs: number;
  readonly calm: boolean;
  /** Whether to show the whole maze, even where it is too small to race on. */
  readonly showsWhole: boolean;
  readonly cues: readonly Cue[];
  readonly annotate?: (drawing: Drawing) => void;
  /** By entrant id. */
  readonly emotes: ReadonlyMap<string, EmoteName>;
}

/** Everything drawn for one race at one size. A new race or a resize gets a new one, so nothing can pile up. */
export class Board {
  private readonly ground: Ground;
  private readonly painter: Painter;
  private readonly minimap: Minimap | null;
  private readonly veil: Veil | null;
  private readonly sharedCamera: SharedCamera | null;
  private readonly crowd = new Crowd();
  private readonly trails = new Trails();
  private readonly effects = new Effects();
  private readonly features = new FeatureLayer();
  private readonly unbaked: Sprite[];
  private readonly moods = new Moods();
  private exploredCount: number;
  private zoom: { closeness: number; atMs: number } | null = null;

  constructor(
    scene: Phaser.Scene,
    readonly scenery: Scenery,
    readonly view: Viewport,
    readonly framing: Framing,
  ) {
    const grid = scenery.explored;
    const tilePx = framing.closePx ?? framing.wholePx;
    this.ground = new Ground(scene, scenery, view, framing);
    this.painter = new Painter(scene, tilePx, view);
    this.minimap = framing.hasMinimap ? new Minimap(scene, scenery, view, tilePx) : null;
    this.veil = scenery.fog ? new Veil(scene, view, tilePx) : null;
    this.sharedCamera = framing.isShared ? new SharedCamera(grid, view, framing) : null;
    this.unbaked = spritesToCome(scenery);
    this.exploredCount = grid.discovered.length;
  }

  draw(picture: Picture, context: DrawContext): Shot {
    const { nowMs, calm, cues, emotes } = context;
    const { painter, view, framing, moods } = this;
    const { level } = this.scenery;
    const looks = looksOf(level).all;
    const followed = picture.focus ?? -1;
    const centre = picture.sharing
      ? spreadOf(picture).centre
      : (picture.racers[followed] ??
        tileSpot(level.maze, picture.state.racers[followed]?.tile ?? level.start));
    const closeness = this.zoomTowards(
      framing.closePx === null || picture.focus === null || context.showsWhole ? 0 : 1,
      context,
    );
    const shot =
      this.sharedCamera?.shotOf(picture, context) ?? shotAt(level.maze, view, framing, centre, closeness);
    painter.beginFrame(shot);
    this.liftFog();
    this.ground.show(shot, shotAt(level.maze, view, framing, centre, 1));
    this.veil?.show(shot, centre);
    painter.prepare(this.unbaked.splice(0, SPRITES_BAKED_A_FRAME));

    for (const cue of cues) moods.note(cue, picture.state.tick);
    const drawing = { painter, picture: this.crowd.spread(picture, nowMs), pulse: calm ? 0 : nowMs / 1000 };
    this.features.draw(drawing);
    for (const look of looks) look.drawUnderGoals?.(drawing);
    drawGoals(drawing);
    // A trail keeps to the corridor, wherever its racer is drawn.
    if (!calm) this.trails.draw({ ...drawing, picture });
    for (const look of looks) look.drawUnderActors?.(drawing);
    drawActors(drawing, moods);
    for (const look of looks) look.drawOverActors?.(drawing);
    context.annotate?.(drawing);
    for (const cue of cues) this.effects.add(cue, picture, nowMs);
    this.effects.draw(painter, nowMs, calm);
    for (const figure of drawing.picture.racers) {
      const emote = figure && emotes.get(figure.entrant.id);
      if (emote && isInSight(picture, figure))
        painter.drawLabel(emoteSprite(emote), labelSpot(figure, 2.1), { scale: 0.95 });
    }
    const minimap = closeness === 1 ? this.minimap : null;
    if (minimap) minimap.draw(painter, picture, this.features, shot.scroll, centre);
    else this.minimap?.hide();
    if (followedIn(picture).length > 0) drawPointers(drawing, view, shot, minimap?.box ?? null, centre);
    painter.endFrame();
    return shot;
  }

  destroy(): void {
    this.ground.destroy();
    this.painter.destroy();
    this.minimap?.destroy();
    this.veil?.destroy();
  }

  /** Under reduced motion it cuts. */
  private zoomTowards(wanted: number, { nowMs, calm }: DrawContext): number {
    const { closeness: was, atMs } = this.zoom ?? { closeness: wanted, atMs: nowMs };
    const most = calm ? 1 : (nowMs - atMs) / ZOOM_MS;
    this.zoom = { closeness: clamp(wanted, was - most, was + most), atMs: nowMs };
    return this.zoom.closeness;
  }

  private liftFog(): void {
    const found = this.scenery.explored.discovered.slice(this.exploredCount);
    if (found.length === 0) return;
    this.exploredCount += found.length;
    for (const tile of found) this.ground.invalidate(tile);
    this.minimap?.repaint(found);
  }
}
