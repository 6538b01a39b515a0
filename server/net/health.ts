import { hash, timingSafeEqual } from 'node:crypto';
import { type RequestHandler, type Response, Router } from 'express';
import type { Services } from '../services.js';
import { isFromPrivateNetwork } from './addresses.js';
import { countAs } from './api.js';

function sendLine(response: Response, status: number, line: string): void {
  response.status(status).type('text').send(`${line}\n`);
}

/** Hashed to one length, so that the time taken gives nothing away. */
function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}

function onlyFromPrivateNetwork(services: Services): RequestHandler {
  const count = countAs('reads', services);
  return (request, response, next) => {
    if (isFromPrivateNetwork(request)) return count(request, response, next);
    sendLine(response, 403, 'metrics are private: to read them from here, set METRICS_TOKEN');
  };
}

/** With the token a scraper is never limited, even where it shares its address with visitors. */
function guardMetrics(services: Services): RequestHandler {
  const { metricsToken } = services.config;
  if (metricsToken === undefined) return onlyFromPrivateNetwork(services);
  return (request, response, next) => {
    const given = /^bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '';
    if (isSameSecret(given, metricsToken)) return next();
    sendLine(response.set('WWW-Authenticate', 'Bearer'), 401, 'a token is needed');
  };
}

export function healthRoutes(services: Services): Router {
  const { registry } = services.metrics;
  return Router()
    .get('/healthz', (_, response) => sendLine(response, 200, 'ok'))
    .get('/readyz', (_, response) =>
      services.directory.isReady ? sendLine(response, 200, 'ready') : sendLine(response, 503, 'not ready'),
    )
    .get('/metrics', guardMetrics(services), async (_, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    });
}
