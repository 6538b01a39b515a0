import { Router } from 'express';
import type { Services } from '../services.js';

export function healthRoutes({ directory, metrics: { registry } }: Services): Router {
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
      async (_, response) => void response.type(registry.contentType).send(await registry.metrics()),
    );
}
