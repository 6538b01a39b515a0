import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import express from 'express';
import { type Logger, pino } from 'pino';
import { Server } from 'socket.io';
import { paths } from '../shared/protocol/urls.js';
import { loneDirectory } from './cluster/directory.js';
import { basePathOf, type Config } from './config.js';
import { answerFailure, roomRoutes } from './net/api.js';
import { openGateway } from './net/gateway.js';
import { Metrics } from './net/metrics.js';
import { isOwnOrigin } from './net/origin.js';
import { dropSlowReaders, socketOutbox } from './net/outbox.js';
import type { Pages } from './net/pages.js';
import { Reception } from './net/reception.js';
import { Hall, SHIFT_MS } from './rooms/hall.js';
import type { Services } from './services.js';

/** What a server takes from its surroundings. */
export interface Parts {
  readonly pages: (http: HttpServer) => Pages | Promise<Pages>;
  readonly log?: Logger;
  readonly nowMs?: () => number;
  readonly secret?: () => string;
}

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  readonly io: Server;
  close(): Promise<void>;
}

const SWEEP_MS = 1000;

/** Works whether or not the proxy in front takes the sub-path off. */
function stripBasePath(http: HttpServer, basePath: string): void {
  const strip = (request: IncomingMessage): void => {
    if (`${request.url}/`.startsWith(basePath)) request.url = `/${request.url!.slice(basePath.length)}`;
  };
  http.prependListener('request', strip).prependListener('upgrade', strip);
}

function attachSockets(http: HttpServer, config: Config, processId: string): Server {
  return new Server(http, {
    path: `/${paths.socket(processId)}`,
    serveClient: false,
    connectTimeout: 10_000,
    pingInterval: 15_000,
    pingTimeout: 10_000,
    // Well above the limit on one message, so that the gateway can name that refusal.
    maxHttpBufferSize: config.maxMessageBytes * 8,
    allowRequest: (request, answer) => answer('bad-origin', isOwnOrigin(request, config.publicUrl)),
  });
}

export async function startServer(config: Config, parts: Parts): Promise<RunningServer> {
  const {
    log = pino({ level: config.logLevel }),
    // Monotonic, so that setting the machine's clock cannot jolt a race.
    nowMs = (): number => performance.now(),
    secret = (): string => randomBytes(18).toString('base64url'),
  } = parts;
  const app = express().disable('x-powered-by');
  const http = createServer(app);
  const pages = await parts.pages(http);
  const processId = 'main';
  const io = attachSockets(http, config, processId);
  stripBasePath(http, basePathOf(config));

  const metrics = new Metrics();
  const outbox = socketOutbox(io, (reason) => metrics.refused(reason));
  const hall = new Hall(
    { nowMs, secret, outbox, limits: config },
    { failed: (_, err) => log.error({ err }, 'room failed'), ticked: (ms) => metrics.ticked(ms) },
  );
  metrics.watch(hall);
  const rooms = new Reception(config, hall, loneDirectory(hall, processId));
  const services = { config, build: pages.build, log, metrics, hall, rooms };
  openGateway(io, services);
  app.use(roomRoutes(services), pages.router, answerFailure(services));

  await once(http.listen({ port: config.port, host: config.host }), 'listening');
  const timers = [setInterval(() => hall.pump(), SHIFT_MS), setInterval(() => dropSlowReaders(io), SWEEP_MS)];
  const address = http.address();
  return {
    port: typeof address === 'object' && address ? address.port : config.port,
    services,
    io,
    async close() {
      timers.forEach(clearInterval);
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
