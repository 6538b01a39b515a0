import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { Router } from 'express';
import { createServer } from 'vite';
import { runProgram } from '../server/cli/program.js';
import { STOP_SIGNALS } from '../server/cli/stopping.js';
import { type Pages, stampPage } from '../server/net/pages.js';
import { PAGE_ROUTES } from '../shared/protocol/urls.js';
import { catalogues } from './catalogues.js';
import { showcase } from './showcase.js';

const build = 'development';

/** Vite serves the client from source, on the game's own port. */
async function livePages(http: Server, isClassroom: boolean): Promise<Pages> {
  const vite = await createServer({
    appType: 'custom',
    configFile: false,
    root: 'client',
    plugins: [catalogues(), showcase()],
    server: { middlewareMode: true, ws: { server: http } },
  });
  // Its socket to the page would keep the server from stopping.
  for (const signal of STOP_SIGNALS) process.once(signal, () => void vite.close());
  const router = Router()
    .use(vite.middlewares)
    .get(PAGE_ROUTES, async (request, response) => {
      const html = await vite.transformIndexHtml(request.url, await readFile('client/index.html', 'utf8'));
      response.type('html').send(stampPage(html, '/', build, isClassroom));
    });
  return { build, router };
}

await runProgram(
  ({ classroom }) => Promise.resolve({ pages: (http) => livePages(http, classroom) }),
  () => build,
);
