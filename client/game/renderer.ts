import Phaser from 'phaser';
import type { EmoteName } from '../../shared/protocol/people.js';
import { reducedMotion } from '../art/motion.js';
import { type Cue, cuesBetween } from '../picture/cues.js';
import type { Picture } from '../picture/picture.js';
import { Board } from './board.js';
import { frameCloseUp, frameMaze, frameShared, type Framing, type Shot, type Viewport } from './camera.js';
import type { Drawing } from './drawing.js';
import { hasGpu } from './gpu.js';
import { LABEL_FONT } from './labels.js';

const MAX_DENSITY = 3;

/** Whatever has a race to show: a live room, a replay or the front page. */
export interface PictureSource {
  picture(): Picture | null;
  emotes?(): ReadonlyMap<string, EmoteName>;
  /** Whether the player wants the whole maze, even where the camera would follow their racer. */
  showsWhole?(): boolean;
  /** Says whether the camera has a close view of this maze on this screen. */
  onFraming?(zooms: boolean): void;
  /** Says where each frame put the maze on the canvas, in device pixels. */
  onShot?(shot: Shot, density: number): void;
  onCue?(cue: Cue, picture: Picture): void;
  /** Draws over the racers, each of whom is where the board has put them. */
  readonly annotate?: (drawing: Drawing) => void;
}

function framingOf({ scenery: { level, fog, closeUp }, sharing }: Picture, view: Viewport): Framing {
  if (closeUp) return frameCloseUp(view, closeUp);
  return sharing ? frameShared(level.maze, view) : frameMaze(level.maze, view, fog);
}

/** The page's one Phaser game. It draws pictures, and has no rules, input or sound. */
class Renderer {
  private readonly element = document.createElement('div');
  private readonly game: Phaser.Game;
  private scene: Phaser.Scene | null = null;
  private view: Viewport | null = null;
  /** In CSS pixels: the canvas, and the part of it that the HUD leaves free. */
  private boxes = { all: new DOMRect(), clear: new DOMRect() };
  private fitted: { boxes: unknown; density: number } | null = null;
  private observer: ResizeObserver | null = null;
  private source: PictureSource | null = null;
  private board: Board | null = null;
  private shown: Picture | null = null;

  constructor() {
    this.element.className = 'renderer';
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
  }

  /** Moves the canvas into `parent`, and draws from `source` with the maze framed in `clear`. Returns the way to end it. */
  present(parent: HTMLElement, clear: HTMLElement, source: PictureSource): () => void {
    this.source = source;
    parent.append(this.element);
    const measure = (): unknown =>
      (this.boxes = { all: parent.getBoundingClientRect(), clear: clear.getBoundingClientRect() });
    this.observer?.disconnect();
    this.observer = new ResizeObserver(measure);
    for (const element of [parent, clear]) this.observer.observe(element);
    if (this.scene) this.game.loop.wake();
    return () => {
      if (this.source !== source) return;
      this.source = null;
      this.observer?.disconnect();
      this.boxes = { all: new DOMRect(), clear: new DOMRect() };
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
    const { boxes, fitted } = this;
    if (fitted?.boxes === boxes && fitted.density === density) return;
    this.fitted = { boxes, density };
    const px = (length: number): number => Math.round(length * density);
    const [{ all }, { left, top, width, height }] = [boxes, boxes.clear];
    const clear = { left: px(left - all.left), top: px(top - all.top), width: px(width), height: px(height) };
    this.view = { width: px(all.width), height: px(all.height), density, clear };
    if (clear.width * clear.height > 0) this.game.scale.resize(this.view.width, this.view.height);
  }

  private update(scene: Phaser.Scene, nowMs: number): void {
    this.scene = scene;
    this.fitCanvas();
    const { source, view } = this;
    if (!source) return this.game.loop.sleep();
    const picture = source.picture();
    if (!picture || !view || view.clear.width * view.clear.height === 0) return this.clear();

    const { scenery } = picture;
    if (
      this.board?.scenery !== scenery ||
      this.board.view !== view ||
      !this.board.framing.isShared !== !picture.sharing
    ) {
      const framing = framingOf(picture, view);
      this.clear();
      this.board = new Board(scene, scenery, view, framing);
      source.onFraming?.(framing.closePx !== null);
    }
    const cues = this.shown ? cuesBetween(this.shown, picture) : [];
    for (const cue of cues) source.onCue?.(cue, picture);
    const shot = this.board.draw(picture, {
      nowMs,
      calm: reducedMotion.peek(),
      cues,
      annotate: source.annotate,
      showsWhole: source.showsWhole?.() ?? false,
      emotes: source.emotes?.() ?? new Map(),
    });
    source.onShot?.(shot, view.density);
    this.shown = picture;
  }
}

export const renderer = new Renderer();

/** Labels are baked once, so they wait for the font. Without it they make do with the device's. */
export const fontLoaded: Promise<unknown> = document.fonts.load(LABEL_FONT).catch(() => null);
