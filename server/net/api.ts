import { type ErrorRequestHandler, json, type Request, type RequestHandler, Router } from 'express';
import type * as z from 'zod/mini';
import { type ErrorName, Refusal } from '../../shared/protocol/errors.js';
import type { RoomAddress, Site } from '../../shared/protocol/messages.js';
import { findRoomSchema, newRoomSchema, profileRequestSchema } from '../../shared/protocol/requests.js';
import { normaliseCode } from '../../shared/protocol/room-code.js';
import { paths } from '../../shared/protocol/urls.js';
import type { FoundRoom } from '../matchmaker.js';
import type { Services } from '../services.js';
import { isFromThisMachine, clientAddress } from './addresses.js';
import { lanLinks } from './lan.js';
import { isOwnOrigin } from './origin.js';

/** The bots' commands in a stage's whole time limit take under a third of this. */
const MAX_STAGE_RUN_BYTES = 100_000;

const STATUS: Partial<Record<ErrorName, number>> = {
  'bad-origin': 403,
  'no-such-room': 404,
  'no-such-replay': 404,
  'no-such-day': 404,
  'no-such-cup': 404,
  'profile-replaced': 403,
  'maze-hidden': 403,
  moving: 503,
  'too-large': 413,
  'too-many-rooms': 429,
  'too-many-guesses': 429,
  'too-many-seats': 429,
  'too-many-requests': 429,
  'too-many-replays': 429,
  'server-full': 503,
  unavailable: 503,
};

export function parsed<T>(schema: z.ZodMiniType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refusal('bad-message');
  return result.data;
}

/** For a body that holds only a profile. */
export function playerIn(request: Request, { players }: Services): Promise<string> {
  return players.behind(parsed(profileRequestSchema, request.body).profile);
}

/** Goes before a route that costs the server more to answer than a visitor to ask. A cheap one that every page asks counts as a look-up. */
export function countAs(quota: 'reads' | 'lookups', { config, quotas }: Services): RequestHandler {
  return (request, _response, next) =>
    quotas[quota].spend(clientAddress(request, config.trustProxy)).then(() => next());
}

/** Every failure leaves as a named error, and never as a stack trace. */
export function answerFailure({ log, metrics }: Services): ErrorRequestHandler {
  const refusalFor = (error: unknown): Refusal => {
    if (error instanceof Refusal) return error;
    const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
    if (status < 500) return new Refusal(status === 413 ? 'too-large' : 'bad-message');
    log.error({ err: error }, 'request failed');
    return new Refusal('unavailable');
  };
  return (error: unknown, _request, response, _next) => {
    const { reason, fault } = refusalFor(error);
    metrics.refused(reason);
    response.status(STATUS[reason] ?? 400).json({ error: reason, fault });
  };
}

/** Goes before every route under `api/`. */
export function apiGuard(services: Services): Router {
  const { config } = services;
  return Router()
    .use('/api', (request, response, next) => {
      response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
      next(isOwnOrigin(request, config.publicUrl) ? undefined : new Refusal('bad-origin'));
    })
    .use(`/${paths.stageRun}`, countAs('reads', services), json({ limit: MAX_STAGE_RUN_BYTES }))
    .use('/api', json({ limit: config.maxMessageBytes }));
}

export function roomRoutes({ config, matchmaker, build }: Services): Router {
  const addressOf = (request: Request): string => clientAddress(request, config.trustProxy);
  const siteFor = (request: Request): Site => {
    const port = request.socket.localPort;
    const links = port && isFromThisMachine(request) ? lanLinks(config.host, port) : [];
    return { publicUrl: config.publicUrl ?? null, lanLinks: links };
  };
  const describe = (
    { code, owner, isClosed = false }: FoundRoom,
    request: Request,
    seat?: string,
  ): RoomAddress => ({
    code,
    socketPath: paths.socket(owner),
    build,
    isSeatLost: seat !== undefined && (isClosed || matchmaker.holdsSeat(code, seat) === false),
    roomDays: config.roomDays,
    ...siteFor(request),
  });

  return Router()
    .get(`/${paths.site}`, (request, response) => void response.json(siteFor(request)))
    .post(`/${paths.rooms}`, async (request, response) => {
      const wanted = parsed(newRoomSchema, request.body);
      response.status(201).json(describe(await matchmaker.create(wanted, addressOf(request)), request));
    })
    .post(`/${paths.findRoom}`, async (request, response) => {
      const { code, seat } = parsed(findRoomSchema, request.body);
      response.json(
        describe(await matchmaker.find(normaliseCode(code), seat, addressOf(request)), request, seat),
      );
    });
}
