import { Router } from 'express';
import { dayOf } from '../../shared/base/days.js';
import { dailyTimesRequestSchema } from '../../shared/protocol/requests.js';
import { paths } from '../../shared/protocol/urls.js';
import type { Services } from '../services.js';
import { dailyTimesIn, roomsOf } from '../store/kept-rooms.js';
import { countAs, parsed, playerIn } from './api.js';

/** What regulars may know of their kept rooms from outside them. */
export function groupRoutes(services: Services): Router {
  const { players, archive, manager, config } = services;
  return Router()
    .use([`/${paths.ownRooms}`, `/${paths.dailyTimes}`], countAs('lookups', services))
    .post(`/${paths.ownRooms}`, async (request, response) => {
      const player = await playerIn(request, services);
      response.json(await roomsOf(await archive.store.database(), player, config.classroom));
    })
    .post(`/${paths.dailyTimes}`, async (request, response) => {
      const { profile, code } = parsed(dailyTimesRequestSchema, request.body);
      const [db, today] = [await archive.store.database(), dayOf(manager.platform.dateMs())];
      response.json(await dailyTimesIn(db, code, today, await players.behind(profile)));
    });
}
