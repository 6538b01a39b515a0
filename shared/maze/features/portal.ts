import { faultAt } from '../fault.js';
import { neighbour, type Tile, waysOut } from '../grid.js';
import type { FeatureRules } from './feature-rules.js';

/** Whoever steps onto it comes out on `to`, which leads back here. In a draft, a lone end leads to itself. */
export type Portal = { readonly kind: 'portal'; readonly to: Tile };

export const MAX_PORTAL_PAIRS = 4;

/** Each pair's two ends, in the order in which the pairs were placed or seen. */
export function portalPairs(portals: ReadonlyMap<Tile, Portal>): [Tile, Tile][] {
  const pairs: [Tile, Tile][] = [];
  for (const [tile, { to }] of portals) if (!pairs.some(([, end]) => end === tile)) pairs.push([tile, to]);
  return pairs;
}

export function portalsBetween(a: Tile, b: Tile): [Tile, Portal][] {
  return [...new Set([a, b])].map((end) => [end, { kind: 'portal', to: end === a ? b : a }]);
}

export const PORTAL: FeatureRules<Portal> = {
  landing: ({ to }) => to,

  draftFault: ({ to }, tile, { maze, placed }) =>
    placed.get(to)?.to === tile ? null : faultAt('portal-unmatched', maze, tile),
  raceFault({ maze, keys, exits, placed, hasFixture }) {
    if (portalPairs(placed).length > MAX_PORTAL_PAIRS)
      return { code: 'many-portals', values: { most: MAX_PORTAL_PAIRS } };
    for (const [tile, { to }] of placed) {
      if (to === tile) return faultAt('portal-unfinished', maze, tile);
      const beside = waysOut(maze, tile).map((way) => neighbour(maze, tile, way));
      if (beside.length === 0) return faultAt('portal-walled-in', maze, tile);
      // A racer can turn back in mid-step. Beside a portal, that must never do what whole steps could not.
      if (beside.some((next) => hasFixture(next) || keys.includes(next) || exits.includes(next)))
        return faultAt('portal-crowded', maze, tile);
    }
    return null;
  },

  codes: [6, 6],
  encode: ({ to }) => [0, to],
  decode: (_variant, _keys, next) => ({ kind: 'portal', to: next() }),

  example: '1,2 to 5,6',
  toLines: (portals, at) => portalPairs(portals).map(([from, to]) => `${at(from)} to ${at(to)}`),
  fromLine: ([from, to, ...more]) => (to === undefined || more.length > 0 ? null : portalsBetween(from, to)),
};
