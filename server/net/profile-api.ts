import cookieParser from 'cookie-parser';
import { type CookieOptions, type Request, Router } from 'express';
import * as z from 'zod/mini';
import { DAY_MS } from '../../shared/base/days.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { nameRequestSchema, replaceRequestSchema } from '../../shared/protocol/requests.js';
import { paths } from '../../shared/protocol/urls.js';
import { basePathOf, type Config } from '../config.js';
import { addressKey } from '../quotas.js';
import type { Services } from '../services.js';
import { clientAddress } from './addresses.js';
import { countAs, parsed } from './api.js';

/** The longest that browsers allow. Each visit starts it again. */
const COOKIE_MS = 400 * DAY_MS;
/** About what one replacement's rows and indexes take. */
const SECRET_BYTES = 400;

/**
 * The cookie is only a spare copy of the profile, which a page of the game can ask to have back. It proves nothing to any
 * other route, and its path keeps it from being sent there.
 */
function cookieFor(request: Request, config: Config): { name: string; options: CookieOptions } {
  // The page's own origin tells its scheme and port, whatever proxy is in between.
  const origin = new URL(request.get('origin') ?? 'http://localhost');
  return {
    // A browser sends a host's cookies to all its ports, and each port has a profile of its own.
    name: `mazerush${origin.port}`,
    options: {
      path: basePathOf(config) + paths.keepProfile,
      maxAge: COOKIE_MS,
      httpOnly: true,
      sameSite: 'strict',
      secure: origin.protocol === 'https:',
    },
  };
}

/** Each takes a JSON body, which another site's page cannot send without a permission that the server never gives. */
export function profileRoutes(services: Services): Router {
  const { config, players, quotas } = services;
  return Router()
    .use(`/${paths.keepProfile}`, countAs('lookups', services), cookieParser())
    .post(`/${paths.keepProfile}`, async (request, response) => {
      const kept = parsed(nameRequestSchema, request.body);
      await players.promptlyBehind(kept.profile);
      const { name, options } = cookieFor(request, config);
      response.cookie(name, kept, options).json({});
    })
    .post(`/${paths.recallProfile}`, (request, response) => {
      parsed(z.strictObject({}), request.body);
      const cookie: unknown = request.cookies[cookieFor(request, config).name];
      response.json({ kept: nameRequestSchema.safeParse(cookie).data ?? null });
    })
    .post(`/${paths.replaceSecret}`, async (request, response) => {
      const { profile, next } = parsed(replaceRequestSchema, request.body);
      // These rows are kept for ever and take no race to make, so they count against the daily board's quota.
      const address = addressKey(clientAddress(request, config.trustProxy));
      if (await quotas.dailyBytes.isUsedUp(address)) throw new Refusal('too-many-requests');
      await players.replace(profile, next);
      await quotas.dailyBytes.record(address, SECRET_BYTES);
      response.json({});
    });
}
