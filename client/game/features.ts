import { NO_KEYS } from '../../shared/maze/features.js';
import { paintLayers } from '../art/layers.js';
import { keyTagLayers } from '../features/door.js';
import { figuresOf } from '../features/index.js';
import type { Figure } from '../features/look.js';
import { followedRacers, type Picture, type Spot, tileSpot } from '../picture/picture.js';
import type { Drawing } from './drawing.js';
import { once, type Sprite } from './sprites.js';

const spriteOf = once(
  ({ name }: Pick<Figure, 'name' | 'layers'>) => name,
  ({ name, layers }) => ({ name, width: 2, height: 2, draw: (pen) => paintLayers(pen, layers) }),
);

export const keyTag = once(
  (door: number) => door,
  (door) => spriteOf({ name: `key tag ${door}`, layers: keyTagLayers(door) }),
);

/** The figures of the features seen so far, with a door open once it is for all who are followed. The rest are baked with the walls. */
export class FeatureLayer {
  private seen = 0;
  private held = NO_KEYS;
  private figures: { sprite: Sprite; spot: Spot; spins?: boolean }[] = [];

  draw({ painter, picture, pulse }: Drawing): void {
    this.visit(picture, (sprite, spot, spins) =>
      painter.draw(sprite, spot, { rotation: spins ? pulse * 2 : 0, plane: 'features' }),
    );
  }

  visit(picture: Picture, draw: (sprite: Sprite, spot: Spot, spins?: boolean) => void): void {
    const { level, explored } = picture.scenery;
    const [first, ...others] = followedRacers(picture);
    const held = others.reduce((common, { keys }) => common & keys, first?.keys ?? NO_KEYS);
    if (this.seen !== explored.features.size || this.held !== held) {
      [this.seen, this.held] = [explored.features.size, held];
      this.figures = figuresOf(level, explored.features, held).map((figure) => ({
        sprite: spriteOf(figure),
        spot: tileSpot(explored, figure.tile),
        spins: figure.spins,
      }));
    }
    for (const { sprite, spot, spins } of this.figures) draw(sprite, spot, spins);
  }
}
