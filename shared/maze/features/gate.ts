import { type Direction, DIRECTION_NAMES, DIRECTIONS, opposite } from '../grid.js';
import type { FeatureRules } from './feature-rules.js';

/** No step onto it or off it may go against `way`. */
export type Gate = { readonly kind: 'gate'; readonly way: Direction };

export const GATE: FeatureRules<Gate> = {
  kind: 'gate',
  forbids: (gate, way) => gate.way === opposite(way),

  codes: [2, 5],
  encode: ({ way }) => [way],
  decode(variant) {
    const way = DIRECTIONS[variant];
    return way === undefined ? way : { kind: 'gate', way };
  },

  example: '1,2 right',
  toLines: (gates, at) => [...gates].map(([tile, { way }]) => `${at(tile)} ${DIRECTION_NAMES[way]}`),
  fromLine(tiles, words) {
    const [way, ...more] = DIRECTIONS.filter((each) => words.includes(DIRECTION_NAMES[each]));
    return way === undefined || more.length > 0 ? null : tiles.map((tile) => [tile, { kind: 'gate', way }]);
  },
};
