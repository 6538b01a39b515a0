import { hash, timingSafeEqual } from 'node:crypto';
import { type RequestHandler, Router } from 'express';
import type { Services } from '../services.js';
import { isFromPrivateNetwork } from './addresses.js';
import { countAsRead } from './api.js';

/** Hashed to one length, so that the time taken gives nothing away. */
function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}

function onlyFromPrivateNetwork(services: Services): RequestHandler {
  const count = countAsRead(services);
  return (request, response, next) => {
    if (isFromPrivateNetwork(request)) return count(request, response, next);
    response
      .status(403)
      .type('text')
      .send('metrics are private: to read them from here, set METRICS_TOKEN\n');
  };
}

/** With the token a scraper is never limited, even where it shares its address with visitors. */
function guardMetrics(services: Services): RequestHandler {
  const { metricsToken } = services.config;
  if (metricsToken === undefined) return onlyFromPrivateNetwork(services);
  return (request, response, next) => {
    const given = /^bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '';
    if (isSameSecret(given, metricsToken)) return next();
    response.status(401).set('WWW-Authenticate', 'Bearer').type('text').send('a token is needed\n');
  };
}

export function healthRoutes(services: Services): Router {
  const {
    directory,
    metrics: { registry },
  } = services;
  return Router()
    .get('/healthz', (_, response) => void response.type('text').send('ok\n'))
    .get('/readyz', (_, response) => {
      const { isReady } = directory;
      response
        .status(isReady ? 200 : 503)
        .type('text')
        .send(isReady ? 'ready\n' : 'not ready\n');
    })
    .get(
      '/metrics',
      guardMetrics(services),
      async (_, response) => void response.type(registry.contentType).send(await registry.metrics()),
    );
}
