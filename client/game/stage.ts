import Phaser from 'phaser';
import { reducedMotion } from '../art/motion.js';
import { type Cue, cuesBetween } from '../picture/cues.js';
import type { Picture } from '../picture/picture.js';
import { Board } from './board.js';
import { frameMaze, type Viewport } from './camera.js';
import { hasGpu } from './gpu.js';

const MAX_DENSITY = 3;

/** Whatever has a race to show: a live room, a replay or the front page. */
export interface PictureSource {
  picture(): Picture | null;
  emotes?(): ReadonlyMap<string, string>;
  onCue?(cue: Cue, picture: Picture): void;
}

/** The page's one Phaser game. It draws pictures, and has no rules, input or sound. */
class Stage {
  private readonly element = document.createElement('div');
  private readonly game: Phaser.Game;
  private scene: Phaser.Scene | null = null;
  private view: Viewport = { width: 0, height: 0, density: 1 };
  private size = { width: 0, height: 0 };
  private source: PictureSource | null = null;
  private board: Board | null = null;
  private shown: Picture | null = null;

  constructor() {
    this.element.className = 'stage';
    const scene = Object.assign(new Phaser.Scene('race'), {
      update: (nowMs: number) => this.update(scene, nowMs),
    });
    this.game = new Phaser.Game({
      type: hasGpu() ? Phaser.WEBGL : Phaser.CANVAS,
      parent: this.element,
      // The page draws the world's backdrop behind it.
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      // One texture a batch means one small shader, and none to compile in the middle of a race.
      render: { antialiasGL: false, maxTextures: 1 },
      // The observer below gives the size. Phaser's own polling would force a layout twice a second.
      scale: {
        mode: Phaser.Scale.NONE,
        width: 16,
        height: 16,
        expandParent: false,
        resizeInterval: Infinity,
      },
      scene,
    });
    new ResizeObserver(([entry]) => (this.size = entry!.contentRect)).observe(this.element);
  }

  /** Moves the canvas into `parent` and draws from `source` there. Returns the way to end it. */
  present(parent: HTMLElement, source: PictureSource): () => void {
    this.source = source;
    parent.append(this.element);
    if (this.scene) this.game.loop.wake();
    return () => {
      if (this.source !== source) return;
      this.source = null;
      this.clear();
      this.element.remove();
    };
  }

  private clear(): void {
    this.board?.destroy();
    this.board = this.shown = null;
  }

  /** Read each frame, since a window dragged to another screen changes density without changing size. */
  private fitCanvas(): void {
    const density = Math.min(MAX_DENSITY, devicePixelRatio);
    const [width, height] = [Math.round(this.size.width * density), Math.round(this.size.height * density)];
    if (width * height === 0 || (width === this.view.width && height === this.view.height)) return;
    this.view = { width, height, density };
    this.game.scale.resize(width, height);
  }

  private update(scene: Phaser.Scene, nowMs: number): void {
    this.scene = scene;
    this.fitCanvas();
    const { source, view } = this;
    if (!source) return this.game.loop.sleep();
    const picture = source.picture();
    if (!picture || view.width === 0) return this.clear();

    const framing = frameMaze(picture.scenery.level.maze, view, picture.focus !== null);
    if (
      this.board?.scenery !== picture.scenery ||
      this.board.view !== view ||
      this.board.framing.follows !== framing.follows
    ) {
      this.clear();
      this.board = new Board(scene, picture.scenery, view, framing);
    }
    const cues = this.shown ? cuesBetween(this.shown, picture) : [];
    for (const cue of cues) source.onCue?.(cue, picture);
    this.board.draw(picture, {
      nowMs,
      calm: reducedMotion.matches,
      cues,
      emotes: source.emotes?.() ?? new Map(),
    });
    this.shown = picture;
  }
}

export const stage = new Stage();
