import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import { type Response, Router } from 'express';
import type { WorldSamples } from '../../shared/protocol/messages.js';
import { boardRequestSchema } from '../../shared/protocol/requests.js';
import { paths } from '../../shared/protocol/urls.js';
import { recordDemo } from '../demo.js';
import { buildSamples } from '../levels/samples.js';
import type { Services } from '../services.js';
import { countAsRead, parsed } from './api.js';

/** Replays are kept gzipped, so a browser gets them as they are. */
async function sendReplay(response: Response, gzipped: Buffer): Promise<void> {
  response.type('json').vary('Accept-Encoding');
  if (response.req.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipped);
  else response.send(await promisify(gunzip)(gzipped));
}

export function archiveRoutes(services: Services): Router {
  const { archive } = services;
  let demo: Buffer | undefined;
  let samples: WorldSamples | undefined;
  return Router()
    .get(`/${paths.samples}`, (_, response) => void response.json((samples ??= buildSamples())))
    .get(`/${paths.demo}`, (_, response) =>
      sendReplay(response, (demo ??= gzipSync(JSON.stringify(recordDemo())))),
    )
    .use([`/${paths.replayFile('')}`, `/${paths.board}`], countAsRead(services))
    .get(`/${paths.replayFile('')}:id`, async (request, response) =>
      sendReplay(response, await archive.replay(request.params.id)),
    )
    .post(`/${paths.board}`, async (request, response) => {
      const { profile, day } = parsed(boardRequestSchema, request.body);
      response.json(await archive.board(profile, day));
    });
}
