import { chmod, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { catalogues } from './scripts/catalogues.js';
import { homeScreen } from './scripts/home-screen.js';
import { previewPictures } from './scripts/preview-pictures.js';

/** Browsers only ask for brotli over HTTPS or on localhost, so a LAN party needs the gzip files too. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir }, bundle) {
      const files = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name));
      for (const path of files.map((name) => join(dir!, name))) {
        const content = await readFile(path);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      }
    },
  };
}

/** npm marks the command as executable only when it links it, and each build writes the file afresh. */
function executableCommand(): Plugin {
  return { name: 'executable-command', writeBundle: ({ dir }) => chmod(join(dir!, 'cli.js'), 0o755) };
}

/** The game draws images and nothing else, so it takes Phaser's own smallest entry point, which its `exports` leave out. */
const LEAN_PHASER = join(createRequire(import.meta.url).resolve('phaser'), '../../src/phaser-core.js');
/** What Phaser's source expects its bundler to fill in. */
const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  global: 'globalThis',
};

/** Vite would turn each top-level `const` into a `var`, which V8 cannot fold into hot loops. */
export const NODE_OUTPUT = { topLevelVar: false };

const isBoard = (id: string): boolean => /client\/game\/|node_modules\/(phaser|eventemitter3)/.test(id);
const isArt = (id: string): boolean =>
  /client\/(art\/|game\/(label-space|racer-figure)|ui\/(home\/demo|lobby\/world-sample|parts\/maze-figure))/.test(
    id,
  );

/** A request's headers weigh as much as a small module does, so those that are fetched together travel together. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'menu', tags: ['$initial'] },
  { name: 'plurals', test: /node_modules\/(@messageformat|make-plural)/ },
  // All that the board imports. If any of it fell to a later group, the board would bring that whole group with it.
  {
    name: (id, graph) =>
      isArt(id) || (!isBoard(id) && graph.getModuleInfo(id)?.importers.some(isBoard)) ? 'art' : null,
  },
  // Before the race, whose results import it, or the editor would bring the race with it.
  { name: 'search', test: /client\/ui\/(search\/|parts\/share\.)|shared\/race\/medals/ },
  {
    name: 'race',
    test: /client\/(styles\/(race|hud)|audio\/|net\/live-race|ui\/(race\/|modes\/)|state\/(ghosts|archive))/,
  },
  // In a chunk of its own, Papa Parse would make the bundler's runtime one more download for the menu.
  { name: 'csv', test: /node_modules\/papaparse|client\/ui\/results\/csv\.ts/ },
  { name: 'alone', test: /client\/(styles\/(tour|daily)|ui\/(tour|daily|profile)\/)/ },
];

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        logLevel: 'warn',
        plugins: [executableCommand()],
        build: {
          outDir: 'dist/node',
          target: 'node20',
          rolldownOptions: {
            input: {
              cli: 'server/cli/main.ts',
              index: 'shared/index.ts',
              'sqlite-worker': 'server/store/sqlite-worker.ts',
            },
            output: NODE_OUTPUT,
          },
        },
      }
    : {
        root: 'client',
        logLevel: 'warn',
        base: './',
        plugins: [catalogues(), precompress(), previewPictures(), homeScreen()],
        define: PHASER_FLAGS,
        resolve: { alias: { phaser: LEAN_PHASER } },
        build: {
          outDir: '../dist/client',
          emptyOutDir: true,
          assetsInlineLimit: 0,
          chunkSizeWarningLimit: 2000,
          rolldownOptions: {
            checks: { bundlerTimings: false },
            output: { codeSplitting: { groups: CHUNKS } },
          },
        },
      },
);
