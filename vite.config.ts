import { chmod, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { catalogues } from './scripts/catalogues.js';
import { homeScreen } from './scripts/home-screen.js';
import { previewPictures } from './scripts/preview-pictures.js';
import { serviceWorker } from './scripts/service-worker.js';
import { showcase } from './scripts/showcase.js';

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
        plugins: [catalogues(), showcase(), precompress(), previewPictures(), homeScreen(), serviceWorker()],
        define: PHASER_FLAGS,
        resolve: { alias: { phaser: LEAN_PHASER } },
        build: {
          outDir: '../dist/client',
          emptyOutDir: true,
          assetsInlineLimit: 0,
          chunkSizeWarningLimit: 2000,
          rolldownOptions: { checks: { bundlerTimings: false } },
        },
      },
);
