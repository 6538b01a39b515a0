import { type Direction, DIRECTION_NAMES, DIRECTIONS, opposite } from '../grid.js';
import type { FeatureRules } from './feature-rules.js';

/** No step onto it or off it may go against `way`. */
export type Gate = { readonly kind: 'gate'; readonly way: Direction };

export const GATES = DIRECTIONS.map((way): Gate => ({ kind: 'gate', way }));

export const GATE: FeatureRules<Gate> = {
  forbids: (gate, way) => gate.way === opposite(way),

  codes: [2, 5],
  encode: ({ way }) => [way],
  decode: (variant) => GATES[variant],

  example: '1,2 right',
  toLines: (gates, at) => [...gates].map(([tile, { way }]) => `${at(tile)} ${DIRECTION_NAMES[way]}`),
  fromLine(tiles, words) {
    const [gate, another] = GATES.filter(({ way }) => words.includes(DIRECTION_NAMES[way]));
    return gate && !another ? tiles.map((tile) => [tile, gate]) : null;
  },
};
