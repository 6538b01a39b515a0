import { hasKey } from '../../shared/maze/keys.js';
import {
  doorLayers,
  doorNumber,
  keyTagLayers,
  numberedPortals,
  portalLayers,
  portalLetterLayers,
} from '../art/features.js';
import { type Layer, paintLayers } from '../art/layers.js';
import { type Picture, type Spot, tileSpot } from '../picture/picture.js';
import type { Painter } from './painter.js';
import { once, type Sprite } from './sprites.js';

function numbered(name: string, layersOf: (index: number) => Layer[]): (index: number) => Sprite {
  return once(
    (index: number) => index,
    (index) => ({
      name: `${name} ${index}`,
      width: 2,
      height: 2,
      draw: (pen) => paintLayers(pen, layersOf(index)),
    }),
  );
}

const shutDoor = numbered('shut door', (door) => doorLayers(door, false));
const openDoor = numbered('open door', (door) => doorLayers(door, true));
const whirl = numbered('portal', portalLayers);
const letter = numbered('portal letter', portalLetterLayers);
export const keyTag = numbered('key tag', keyTagLayers);

/** A door or a portal, with what it takes to draw it. Floors and gates are baked with the walls. */
interface Fixture {
  readonly spot: Spot;
  readonly number: number;
}

/** The doors and portals seen so far. A door is open if the followed racer has its key. */
export class FeatureLayer {
  private known = 0;
  private doors: (Fixture & { key: number })[] = [];
  private portals: Fixture[] = [];

  draw({ painter, picture, pulse }: { painter: Painter; picture: Picture; pulse: number }): void {
    this.visit(picture, (sprite, spot, turns) =>
      painter.draw(sprite, spot, turns ? { rotation: pulse * 2 } : undefined),
    );
  }

  visit(
    { scenery: { level, explored }, state, focus }: Picture,
    draw: (sprite: Sprite, spot: Spot, turns?: boolean) => void,
  ): void {
    if (this.known !== explored.features.size) {
      this.known = explored.features.size;
      this.portals = numberedPortals(explored).map(([tile, number]) => ({
        spot: tileSpot(explored, tile),
        number,
      }));
      this.doors = [...explored.features].flatMap(([tile, feature]) =>
        feature.kind === 'door'
          ? {
              spot: tileSpot(explored, tile),
              number: doorNumber(level, feature.key)!,
              key: level.keys.indexOf(feature.key),
            }
          : [],
      );
    }
    const racer = state.racers[focus ?? -1];
    for (const { spot, number, key } of this.doors)
      draw((racer && hasKey(racer, key) ? openDoor : shutDoor)(number), spot);
    for (const { spot, number } of this.portals) {
      draw(whirl(number), spot, true);
      draw(letter(number), spot);
    }
  }
}
