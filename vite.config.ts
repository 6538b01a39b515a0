import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** Browsers only ask for brotli over HTTPS or on localhost, so a LAN party needs the gzip files too. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir }, bundle) {
      const files = Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name));
      for (const path of files.map((name) => join(dir!, name))) {
        const content = await readFile(path);
        await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
        await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
      }
    },
  };
}

/** The game uses no physics, and this is the smallest build that Phaser ships. Its `exports` leave it out. */
const LEAN_PHASER = join(createRequire(import.meta.url).resolve('phaser'), '../phaser-arcade-physics.js');

/** Vite would turn each top-level `const` into a `var`, which V8 cannot fold into hot loops. */
export const NODE_OUTPUT = { topLevelVar: false };

/** A request's headers weigh as much as a small module does, so those that are fetched together travel together. */
const CHUNKS = [
  { name: 'menu', tags: ['$initial' as const] },
  { name: 'art', test: /client\/(art\/|game\/camera)/ },
  {
    name: 'figures',
    test: /client\/(picture\/playback|ui\/(home\/demo|lobby\/world-sample|parts\/(layers|maze-figure)))|shared\/race\/level/,
  },
  { name: 'race', test: /client\/(ui\/(race\/|party-words)|state\/(ghosts|archive))/ },
  { name: 'search', test: /client\/ui\/(search\/|parts\/share\.)|shared\/race\/medals/ },
];

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        logLevel: 'warn',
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
        plugins: [precompress()],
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
