import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Router } from 'express';
import { boardRequestSchema } from '../../shared/protocol/requests.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { paths } from '../../shared/protocol/urls.js';
import { recordDemo } from '../demo.js';
import type { Services } from '../services.js';
import { parsed } from './api.js';

export function archiveRoutes({ archive }: Services): Router {
  let demo: ReplayFile | undefined;
  return Router()
    .get(`/${paths.demo}`, (_, response) => void response.json((demo ??= recordDemo())))
    .get(`/${paths.replayFile('')}:id`, async (request, response) => {
      const gzipped = await archive.replay(request.params.id);
      response.type('json').send(await promisify(gunzip)(gzipped));
    })
    .post(`/${paths.board}`, async (request, response) => {
      const { profile, day } = parsed(boardRequestSchema, request.body);
      response.json(await archive.board(profile, day));
    });
}
