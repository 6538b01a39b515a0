import { faultAt } from '../fault.js';
import type { Tile } from '../grid.js';
import type { FeatureRules } from './feature-rules.js';

/** It lets in whoever holds the key that lies on the tile `key`. */
export type Door = { readonly kind: 'door'; readonly key: Tile };

/** Each key with a door doubles the work of planning. */
export const MAX_DOOR_KEYS = 3;

export const doorFor = (key: Tile): Door => ({ kind: 'door', key });

export const DOOR: FeatureRules<Door> = {
  keyOf: ({ key }) => key,

  draftFault: ({ key }, tile, { maze, keys }) =>
    keys.includes(key) ? null : faultAt('door-without-key', maze, tile),
  raceFault: ({ placed }) =>
    new Set([...placed.values()].map(({ key }) => key)).size > MAX_DOOR_KEYS
      ? { code: 'many-door-keys', values: { most: MAX_DOOR_KEYS } }
      : null,

  codes: [7, 22],
  encode: ({ key }, keys) => [keys.indexOf(key)],
  decode: (variant, keys) => keys.map(doorFor)[variant],

  example: '1,2 key 5,6',
  toLines: (doors, at) => [...doors].map(([tile, { key }]) => `${at(tile)} key ${at(key)}`),
  fromLine: ([tile, key, ...more]) => (key === undefined || more.length > 0 ? null : [[tile, doorFor(key)]]),
};
