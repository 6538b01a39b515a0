import type Phaser from 'phaser';
import { INK } from '../art/palette.js';
import type { Cue } from '../picture/cues.js';
import { type Picture, type Scenery, tileSpot } from '../picture/picture.js';
import { drawActors, drawGoals, isInSight, labelSpot } from './actors.js';
import { type Framing, scrollFor, type Viewport } from './camera.js';
import { Effects } from './effects.js';
import { FeatureLayer } from './features.js';
import { HuntLayer } from './hunt.js';
import { Minimap } from './minimap.js';
import { Painter } from './painter.js';
import { PowerLayer } from './powers.js';
import { spritesToCome } from './rehearsal.js';
import { label, type Sprite } from './sprites.js';
import { drawTeamwork } from './teams.js';
import { Trails } from './trails.js';
import { WallLayer } from './wall-layer.js';

const SPRITES_BAKED_A_FRAME = 8;

export interface DrawContext {
  readonly nowMs: number;
  readonly calm: boolean;
  readonly cues: readonly Cue[];
  /** By entrant id. */
  readonly emotes: ReadonlyMap<string, string>;
}

/** Everything drawn for one race at one size. A new race or a resize gets a new one, so nothing can pile up. */
export class Board {
  private readonly walls: WallLayer;
  private readonly painter: Painter;
  private readonly minimap: Minimap | null;
  private readonly trails = new Trails();
  private readonly effects = new Effects();
  private readonly features = new FeatureLayer();
  private readonly powers = new PowerLayer();
  private readonly hunt = new HuntLayer();
  private readonly unbaked: Sprite[];
  private exploredCount: number;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly scenery: Scenery,
    readonly view: Viewport,
    readonly framing: Framing,
  ) {
    const grid = scenery.explored;
    this.walls = new WallLayer(scene, grid, scenery.level.world, framing.tilePx);
    this.painter = new Painter(scene, framing.tilePx, view, grid.cols);
    this.minimap = framing.follows ? new Minimap(scene, scenery, view, framing.tilePx) : null;
    this.unbaked = spritesToCome(scenery);
    this.exploredCount = grid.discovered.length;
  }

  draw(picture: Picture, { nowMs, calm, cues, emotes }: DrawContext): void {
    const { painter, view } = this;
    const { level, entrants } = this.scenery;
    const followed = picture.focus ?? -1;
    const centre =
      picture.racers[followed] ?? tileSpot(level.maze, picture.state.racers[followed]?.tile ?? level.start);
    const scroll = scrollFor(level.maze, view, this.framing, centre);
    this.scene.cameras.main.setScroll(scroll.x, scroll.y);
    this.liftFog();
    this.walls.show(scroll, view);
    painter.prepare(this.unbaked.splice(0, SPRITES_BAKED_A_FRAME));

    const drawing = { painter, picture, pulse: calm ? 0 : nowMs / 1000 };
    this.features.draw(drawing);
    this.hunt.draw(drawing);
    drawGoals(drawing);
    if (!calm) this.trails.draw(drawing);
    this.powers.drawUnderActors(drawing);
    drawActors(drawing);
    this.powers.drawOverActors(drawing);
    drawTeamwork(drawing);
    for (const cue of cues) this.effects.add(cue, picture, nowMs);
    this.effects.draw(painter, nowMs, calm);
    picture.racers.forEach((spot, racer) => {
      const emote = emotes.get(entrants[racer]!.id);
      if (spot && emote && isInSight(picture, spot))
        painter.draw(label(emote, INK.light), labelSpot(spot, 2), { scale: 1.6 });
    });
    this.minimap?.draw(painter, picture, this.features, scroll, centre);
    painter.endFrame();
  }

  destroy(): void {
    this.walls.destroy();
    this.painter.destroy();
    this.minimap?.destroy();
  }

  private liftFog(): void {
    const found = this.scenery.explored.discovered.slice(this.exploredCount);
    if (found.length === 0) return;
    this.exploredCount += found.length;
    for (const tile of found) this.walls.invalidate(tile);
    this.minimap?.repaint(found);
  }
}
