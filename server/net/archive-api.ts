import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Response, Router } from 'express';
import { boardRequestSchema, nameRequestSchema } from '../../shared/protocol/requests.js';
import { paths } from '../../shared/protocol/urls.js';
import type { Services } from '../services.js';
import { countAs, parsed, playerIn } from './api.js';

/** Replays are kept gzipped, so a browser gets them as they are. */
async function sendReplay(response: Response, gzipped: Buffer): Promise<void> {
  response.type('json').vary('Accept-Encoding');
  if (response.req.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipped);
  else response.send(await promisify(gunzip)(gzipped));
}

export function archiveRoutes(services: Services): Router {
  const { archive, players } = services;
  return Router()
    .use(
      [paths.replayFile(''), paths.board, paths.name, paths.runs, paths.cups].map((path) => `/${path}`),
      countAs('reads', services),
    )
    .get(`/${paths.replayFile('')}:id`, async (request, response) =>
      sendReplay(response, await archive.replayFor(request.params.id)),
    )
    .post(`/${paths.replayFile('')}:id`, async (request, response) => {
      await sendReplay(
        response,
        await archive.replayFor(request.params.id, await playerIn(request, services)),
      );
    })
    .get(`/${paths.cupRecord('')}:id`, async (request, response) => {
      response.json(await archive.cup(request.params.id));
    })
    .post(`/${paths.cups}`, async (request, response) => {
      response.json(await archive.cups(await playerIn(request, services)));
    })
    .post(`/${paths.name}`, async (request, response) => {
      const { profile, ...wanted } = parsed(nameRequestSchema, request.body);
      await archive.rename(await players.behind(profile), wanted);
      response.json({});
    })
    .post(`/${paths.board}`, async (request, response) => {
      const { profile, day } = parsed(boardRequestSchema, request.body);
      response.json(await archive.board(await players.behind(profile), day));
    })
    .post(`/${paths.runs}`, async (request, response) => {
      response.json(await archive.runs(await playerIn(request, services)));
    });
}
