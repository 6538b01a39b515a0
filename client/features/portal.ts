import { featuresOfKind } from '../../shared/maze/features.js';
import { type Portal, portalPairs, portalsBetween } from '../../shared/maze/features/portal.js';
import type { Layer } from '../art/layers.js';
import { INK } from '../art/palette.js';
import { disc } from '../art/shapes.js';
import { type FeatureLook, signAt } from './look.js';

const INKS = ['#5ad1ff', '#ffab4d', '#b8f542', '#ff86d4'] as const;
const LETTERS = [
  'M-.24.27L0-.3.24.27M-.14.11H.14',
  'M-.17-.28V.28H.04C.3.28.3-.01 0-.02.26-.04.24-.28.02-.28ZM-.17-.02H0',
  'M.2-.2C-.36-.56-.36.56.2.2',
  'M-.19-.28V.28C.4.34.4-.34-.19-.28Z',
];

function whirl(pair: number): Layer[] {
  const ink = signAt(INKS, pair);
  return [
    { path: disc(0.86), ink: INK.night },
    { path: disc(0.62), ink, width: 0.2 },
    { path: disc(0.88), ink, width: 0.13, dash: [0.9, 0.482] },
  ];
}

function letter(pair: number): Layer[] {
  return [{ path: signAt(LETTERS, pair), ink: INK.light, width: 0.14 }];
}

export const PORTAL_LOOK: FeatureLook<Portal> = {
  ink: INKS[0],
  icon: [...whirl(0), ...letter(0)],
  figures: (portals) =>
    portalPairs(portals).flatMap((ends, pair) =>
      [...new Set(ends)].flatMap((tile) => [
        { tile, name: `portal ${pair}`, layers: whirl(pair), spins: true },
        { tile, name: `portal letter ${pair}`, layers: letter(pair) },
      ]),
    ),
  sound: {
    wave: 'sine',
    volume: 0.16,
    notes: [
      [0, 0.14, 1400, 220],
      [0.12, 0.22, 220, 1800],
    ],
  },
  burst: { radius: 4, sparks: 10, lifeMs: 600 },
  tool: {
    // A lone end waits for the next tap, and so does one that loses its other end.
    tap({ features }, tile, old) {
      const [lone = tile] = portalPairs(featuresOfKind(features, 'portal')).find(([a, b]) => a === b) ?? [];
      return old ? [] : portalsBetween(tile, lone);
    },
    without: (portal, tile, cleared) => (cleared.includes(portal.to) ? { ...portal, to: tile } : portal),
  },
};
