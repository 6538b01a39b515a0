import { Router } from 'express';
import { range } from '../../shared/base/lists.js';
import { medalOn } from '../../shared/formats/tour/progress.js';
import { stageRunRequestSchema, tourRequestSchema } from '../../shared/protocol/requests.js';
import { paths } from '../../shared/protocol/urls.js';
import { addressKey } from '../quotas.js';
import type { Services } from '../services.js';
import { clientAddress } from './addresses.js';
import { countAs, parsed } from './api.js';

/** About what one stage's row and indexes take. */
const STAGE_BYTES = 200;

/** Both routes answer with all that is stored of the player's tour. */
export function tourRoutes(services: Services): Router {
  const { archive, quotas, config, players, stageRuns, manager } = services;
  return Router()
    .post(`/${paths.progress}`, countAs('reads', services), async (request, response) => {
      const { profile, ladderWins } = parsed(tourRequestSchema, request.body);
      const player = await players.behind(profile);
      const progress = await archive.progress(player);
      if (range(ladderWins).every((stage) => medalOn(progress, stage) > 0))
        return void response.json(progress);
      // These rows are kept for ever and take no race to make, so they count against the daily board's quota.
      const address = addressKey(clientAddress(request, config.trustProxy));
      if (!(await quotas.dailyBytes.isUsedUp(address))) {
        await archive.carryOver(player, ladderWins);
        await quotas.dailyBytes.record(address, ladderWins * STAGE_BYTES);
      }
      response.json(await archive.progress(player));
    })
    .post(`/${paths.stageRun}`, async (request, response) => {
      const { profile, build, finishedMs, ...run } = parsed(stageRunRequestSchema, request.body);
      const player = await players.behind(profile);
      const claim = {
        ...run,
        player,
        finishedMs: Math.min(finishedMs, manager.platform.dateMs()),
        isOfThisBuild: build === services.build,
      };
      await stageRuns.take(claim, clientAddress(request, config.trustProxy));
      response.json(await archive.progress(player));
    });
}
