import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server as HttpServer } from 'node:http';
import express from 'express';
import { Server } from 'socket.io';
import { paths } from '../shared/protocol/urls.js';
import type { Directory } from './cluster/directory.js';
import { DatabaseDirectory } from './cluster/database-directory.js';
import { RedisDirectory } from './cluster/redis-directory.js';
import { basePathOf, type Config, processIdOf } from './config.js';
import { answerFailure, apiGuard, roomRoutes } from './net/api.js';
import { archiveRoutes } from './net/archive-api.js';
import { openGateway } from './net/gateway.js';
import { groupRoutes } from './net/group-api.js';
import { healthRoutes } from './net/health.js';
import { Metrics } from './metrics.js';
import { isOwnOrigin } from './net/origin.js';
import { dropSlowReaders, socketOutbox } from './net/outbox.js';
import type { Pages } from './net/pages.js';
import { previewRoutes } from './net/previews.js';
import { profileRoutes } from './net/profile-api.js';
import { tourRoutes } from './net/tour-api.js';
import { Keeper } from './keeper.js';
import { Matchmaker } from './matchmaker.js';
import { type Operator, terminalOperator } from './operator.js';
import { createQuotas } from './quotas.js';
import { RoomManager } from './engine/manager/room-manager.js';
import { Saver } from './saving.js';
import type { Services } from './services.js';
import { StageRuns } from './stage-runs.js';
import { Archive } from './store/archive.js';
import { Players } from './store/players.js';
import { Retention } from './store/retention.js';
import { DatabaseUnavailable, Store } from './store/store.js';
import { Turns } from './turns.js';

/** What a server takes from outside. */
export interface Parts {
  readonly pages: (http: HttpServer) => Pages | Promise<Pages>;
  readonly operator?: Operator;
  /** Monotonic, so that setting the machine's clock cannot jolt a race. */
  readonly nowMs?: () => number;
  readonly dateMs?: () => number;
  readonly secret?: () => string;
}

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  readonly io: Server;
  /** Hands its rooms on, finishes saving, and stops. Once stopped, it rejects if any room was not saved. */
  close(): Promise<void>;
}

const SWEEP_MS = 1000;
const EXPIRY_MS = 3_600_000;

/** Works whether or not the proxy in front takes the sub-path off. */
function stripBasePath(http: HttpServer, basePath: string): void {
  const strip = (request: IncomingMessage): void => {
    const { url } = request;
    if (url && `${url}/`.startsWith(basePath)) request.url = `/${url.slice(basePath.length)}`;
  };
  http.prependListener('request', strip).prependListener('upgrade', strip);
}

function attachSockets(http: HttpServer, config: Config): Server {
  return new Server(http, {
    path: `/${paths.socket(processIdOf(config))}`,
    serveClient: false,
    connectTimeout: 10_000,
    pingInterval: 15_000,
    pingTimeout: 10_000,
    // Well above the limit on one message, so that the gateway can name that refusal.
    maxHttpBufferSize: config.maxMessageBytes * 8,
    allowRequest: (request, answer) => answer('bad-origin', isOwnOrigin(request, config.publicUrl)),
  });
}

function createServices(config: Config, parts: Parts, io: Server, build: string): Services {
  const {
    operator = terminalOperator(config),
    nowMs = (): number => performance.now(),
    dateMs = Date.now,
    secret = (): string => randomBytes(16).toString('hex'),
  } = parts;
  const { log } = operator;
  const metrics = new Metrics();
  const manager: RoomManager = new RoomManager({
    nowMs,
    dateMs,
    secret,
    limits: config,
    outbox: socketOutbox(io, (reason) => metrics.refused(reason)),
    holdsLease: () => directory.holdsLease(),
    persist(room) {
      directory.persistSoon(room);
      keeper.note(room);
    },
    forget: (room) => directory.forget(room),
    mayClose: (room) => keeper.mayClose(room),
    changeCode: (room) => keeper.changeCode(room),
    saveRace: (room, record) => void saver.save(room, record),
    reportFailure: (err) => log.error({ err }, 'room failed'),
    reportFrame: (latenessMs) => metrics.frameSent(latenessMs),
  });
  metrics.watch(manager);
  const store = new Store(config, operator.tell, nowMs);
  const reportDatabaseFailure = (what: string, error: unknown): void => {
    // The store has told the operator why it will not open.
    if (!(error instanceof DatabaseUnavailable)) log.warn({ cause: store.explain(error) }, what);
  };
  const turns = new Turns(nowMs);
  const archive = new Archive(store, dateMs, secret, turns.runOwn, config.classroom);
  const retention = new Retention(store, config, dateMs, (error) =>
    reportDatabaseFailure('what has expired was not deleted', error),
  );
  const { redisUrl } = config;
  const directory: Directory =
    redisUrl === undefined
      ? new DatabaseDirectory(processIdOf(config), manager, store, config, operator.tell)
      : new RedisDirectory(processIdOf(config), manager, store, { ...config, redisUrl }, operator);
  const quotas = createQuotas(config);
  const players = new Players(store);
  const keeper: Keeper = new Keeper({ config, manager, directory, store, reportDatabaseFailure });
  const matchmaker = new Matchmaker({ config, quotas, turns, manager, directory, archive, players });
  const saving = { metrics, manager, archive, retention, quotas, directory, reportDatabaseFailure };
  const saver: Saver = new Saver(saving);
  const stageRuns = new StageRuns(saving, turns);
  return { ...saving, config, build, log, turns, matchmaker, saver, keeper, players, stageRuns };
}

export async function startServer(config: Config, parts: Parts): Promise<RunningServer> {
  const app = express().disable('x-powered-by');
  const http = createServer(app);
  const pages = await parts.pages(http);
  const io = attachSockets(http, config);
  stripBasePath(http, basePathOf(config));
  const services = createServices(config, parts, io, pages.build);
  const { manager, archive, retention, directory, saver, keeper, log } = services;
  openGateway(io, services);
  app.use(
    healthRoutes(services),
    apiGuard(services),
    roomRoutes(services),
    groupRoutes(services),
    profileRoutes(services),
    archiveRoutes(services),
    tourRoutes(services),
    previewRoutes(services),
    pages.router,
    answerFailure(services),
  );

  await once(http.listen({ port: config.port, host: config.host }), 'listening');
  const expire = (): void => void retention.enforce();
  const timers = [
    setInterval(() => dropSlowReaders(io), SWEEP_MS),
    setInterval(() => void saver.retry(), SWEEP_MS),
    setInterval(() => void keeper.flush(), SWEEP_MS),
    setInterval(expire, EXPIRY_MS),
  ];
  let tickTimer: NodeJS.Timeout | undefined;
  const tickDueRooms = (): void =>
    void (tickTimer = setTimeout(tickDueRooms, Math.ceil(manager.tickDueRooms()) + 1));
  tickDueRooms();
  await directory.start((room) => keeper.rescue(room));
  expire();

  const address = http.address();
  return {
    port: typeof address === 'object' && address ? address.port : config.port,
    services,
    io,
    async close() {
      try {
        await directory.handOver();
      } finally {
        [...timers, tickTimer].forEach(clearTimeout);
        const [races] = await Promise.all([saver.close(), keeper.flush()]);
        if (races > 0) log.error({ races }, 'stopped with races that were not saved');
        await archive.close();
        const closed = io.close();
        http.closeAllConnections();
        await closed;
      }
    },
  };
}
