import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import helmet from 'helmet';
import { PAGE_ROUTES, paths } from '../../shared/protocol/urls.js';
import { buildIn } from './build-name.js';

/** The client, from a build or from the development server. */
export interface Pages {
  /** Names the client's build. A socket from any other is told to reload. */
  readonly build: string;
  readonly router: RequestHandler;
}

/** Tells the page where the game lives, which build it is, and whether it should ask for a name. */
export function stampPage(html: string, basePath: string, build: string, isClassroom = false): string {
  const classroom = isClassroom ? '<meta name="classroom">' : '';
  return html.replace(
    '<head>',
    () => `<head><base href="${basePath}"><meta name="build" content="${build}">${classroom}`,
  );
}

/** The page has one script of its own, for browsers that are too old for the rest. */
function inlineScriptHashes(html: string): string[] {
  return Array.from(
    html.matchAll(/(?<=<script>).*?(?=<\/script>)/gs),
    ([script]) => `'sha256-${hash('sha256', script, 'base64')}'`,
  );
}

const securityHeaders = (html: string): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      // No upgrade-insecure-requests: a LAN party runs on plain HTTP. Phaser makes its blank textures from data URLs.
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...inlineScriptHashes(html)],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Browsers log an error for these two over plain HTTP, and HSTS is for whoever ends TLS to decide.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
  });

/** The service worker, and the bare page that it keeps. That is named by its content, so no other build can answer for it. */
function offlineRoutes(directory: string, html: string): Router {
  const page = `assets/page-${hash('sha256', html).slice(0, 12)}`;
  const script = `self.PAGE=${JSON.stringify(page)};${readFileSync(join(directory, paths.serviceWorker), 'utf8')}`;
  const sending =
    (type: string, text: string): RequestHandler =>
    (_, response) =>
      void response.set('Cache-Control', 'no-cache').type(type).send(text);
  return Router()
    .get(`/${paths.serviceWorker}`, sending('js', script))
    .get(`/${page}`, sending('html', html));
}

export function builtPages(directory: string, basePath: string, isClassroom = false): Pages {
  const template = readFileSync(join(directory, 'index.html'), 'utf8');
  const build = buildIn(directory);
  const html = stampPage(template, basePath, build, isClassroom);
  const assets = expressStaticGzip(join(directory, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y' },
  });
  const router = Router()
    .use(securityHeaders(html))
    // Some chat apps show the picture straight from here, in a page of their own.
    .use('/assets/preview-:world', helmet.crossOriginResourcePolicy({ policy: 'cross-origin' }))
    .use(offlineRoutes(directory, html))
    .use('/assets', assets)
    .get(PAGE_ROUTES, (_, response) => {
      const page = html.replace('</head>', (end) => `${response.locals.preview ?? ''}${end}`);
      response.set('Cache-Control', 'no-cache').type('html').send(page);
    })
    .use((_, response) => void response.status(404).type('html').send(html));
  return { build, router };
}
