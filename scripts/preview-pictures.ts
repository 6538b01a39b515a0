import type { Plugin } from 'vite';
import { chaserLayers, racerLayers } from '../client/art/characters.js';
import { WORLD_LOOKS } from '../client/art/worlds.js';
import { groundLayers } from '../client/art/ground.js';
import type { Layer } from '../client/art/layers.js';
import { LOGO_PATHS } from '../client/art/logo.js';
import { INK } from '../client/art/palette.js';
import { disc, FLAG_PATH, KEY_PATH } from '../client/art/shapes.js';
import { figuresOf } from '../client/features/index.js';
import { buildingLevel } from '../server/engine/levels/build.js';
import { allAtOnce } from '../shared/base/steps.js';
import { pointOf, type Tile } from '../shared/maze/grid.js';
import { WORLD_NAMES, type WorldName } from '../shared/maze/worlds.js';
import { paths } from '../shared/protocol/urls.js';
import type { Look } from '../shared/race/entrants.js';
import { bestRoute } from '../shared/routes/plan.js';
import { pngOf, svgGroup } from './svg.js';

// Chat apps take no SVG, and drawing a PNG would hold up the server's races. So the build draws one for each world.

const [WIDTH, HEIGHT] = [1200, 630];
const TILE_PIXELS = 35;
const LOOKS: readonly Look[] = [
  { shape: 0, colour: 0 },
  { shape: 2, colour: 2 },
  { shape: 4, colour: 1 },
];

const CHASER = chaserLayers('pursuer');
const KEY: Layer[] = [{ path: KEY_PATH, ink: INK.key, width: 0.24 }];
const EXIT: Layer[] = [
  { path: disc(1), ink: INK.exit },
  { path: FLAG_PATH, ink: INK.night, width: 0.22 },
];
const LOGO: Layer[] = [
  { path: LOGO_PATHS.maze, ink: INK.light, width: 1.05 },
  { path: LOGO_PATHS.rush, ink: INK.route, width: 1.05 },
];

/** The maze is a sample, so the daily race's picture gives nothing away. */
function pictureOf(world: WorldName): string {
  const level = allAtOnce(
    buildingLevel('preview', { world, size: 'small', style: 'wilson', keys: 2, lairs: 1 }),
  );
  const board = `translate(605 35) scale(${TILE_PIXELS})`;
  const on = (tile: Tile, layers: readonly Layer[]): string =>
    svgGroup(`${board} translate(${pointOf(level.maze, tile).toReversed().join(' ')}) scale(.68)`, layers);
  const route = bestRoute(level);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" fill="none" stroke-linejoin="round">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${INK.night}"/>`,
    svgGroup(board, groundLayers(level, WORLD_LOOKS[world])),
    ...figuresOf(level).flatMap(({ tile, layers, spins }) => (spins ? on(tile, layers) : [])),
    ...level.keys.map((tile) => on(tile, KEY)),
    ...level.exits.map((tile) => on(tile, EXIT)),
    ...level.lairs.map((tile) => on(tile, CHASER)),
    ...LOOKS.map((look, index) => on(route[3 * index]!, racerLayers(look))),
    svgGroup('translate(55 210) scale(10.2) skewX(-10)', LOGO),
    ...[CHASER, ...LOOKS.map((look) => racerLayers(look, 'cheer')), KEY].map((layers, index) =>
      svgGroup(`translate(${90 + 100 * index} 385) scale(38)`, layers),
    ),
    '</svg>',
  ].join('');
}

export function previewPictures(): Plugin {
  return {
    name: 'preview-pictures',
    async generateBundle() {
      for (const world of WORLD_NAMES) {
        const source = await pngOf(pictureOf(world));
        this.emitFile({ type: 'asset', fileName: paths.previewPicture(world), source });
      }
    },
  };
}
