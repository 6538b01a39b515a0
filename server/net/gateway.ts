import type { Server, Socket } from 'socket.io';
import * as z from 'zod/mini';
import { Refusal } from '../../shared/protocol/errors.js';
import { provingCost } from '../../shared/protocol/intent.js';
import { EVENT, PROBE_EVENT } from '../../shared/protocol/messages.js';
import { type Hello, helloSchema, type Request, requestSchema } from '../../shared/protocol/requests.js';
import { asSteps } from '../../shared/base/steps.js';
import { isSlow, mazeIn } from '../engine/manager/room-manager.js';
import type { Visitor } from '../engine/room/seats/admission.js';
import { connectionsInDoubt } from '../engine/room/seats/roster.js';
import type { Services } from '../services.js';
import { type AddressUsage, AddressUsages, COSTLY_SHARE, MODEST_SHARE } from './address-usage.js';
import { clientAddress } from './addresses.js';
import { MessageMeter } from './message-meter.js';

/** Refusals cost the server too, so a sender this many times over the rate is cut off. */
const FLOOD_FACTOR = 4;

const COST: Partial<Record<Request['type'], number>> = {
  act: 0,
  ping: 0,
  leave: 0,
  chat: 3,
  emote: 3,
  start: 3,
  resync: 3,
};

function costOf(request: Request): number {
  const maze = mazeIn(request);
  return maze ? provingCost(maze) : (COST[request.type] ?? 1);
}

/** A live tab answers well within this, even on a poor connection. */
const PROBE_MS = 2500;

/** Compiled, since every key press passes through it. */
const quickRequestSchema = z.compile(requestSchema, { strict: true });

function parseRequest(event: unknown, args: unknown[]): Request {
  const parsed = event === EVENT && args.length === 1 ? quickRequestSchema.safeParse(args[0]) : null;
  if (!parsed?.success) throw new Refusal('bad-message');
  return parsed.data;
}

function parseHello(auth: Record<string, unknown>, build: string): Hello {
  // First, since another build's hello may have another shape.
  if (typeof auth.build === 'string' && auth.build !== build) throw new Refusal('stale-build');
  const parsed = helloSchema.safeParse(auth);
  if (!parsed.success) throw new Refusal('bad-message');
  return parsed.data;
}

function asRefusal(error: unknown, { log }: Services): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error }, 'socket handler failed');
  return new Refusal('unavailable');
}

/** The one way in for messages: meter, validate, pass on, and catch. A throw here would end the process. */
function listen(
  socket: Socket,
  services: Services,
  usage: AddressUsage,
  roomCode: () => string | null,
): void {
  const { config, manager, metrics, turns } = services;
  const { outbox, nowMs } = manager.platform;
  const packets = new MessageMeter(config.messageRate * FLOOD_FACTOR);
  const modestPackets = new MessageMeter(config.messageRate * MODEST_SHARE);
  const requests = new MessageMeter(config.messageRate);
  const costlyRequests = new MessageMeter(config.messageRate * COSTLY_SHARE);
  let isCutOff = false;

  const isFlooding = (atMs: number): boolean => {
    const isModest = modestPackets.admits(atMs);
    const hasAddressRoom = usage.admitsPacket(atMs);
    return !packets.admits(atMs) || !(isModest || hasAddressRoom);
  };

  // Counted before decoding, so packets that never become an event count too.
  socket.conn.prependListener('data', (data: string | Buffer) => {
    const tooLarge = Buffer.byteLength(data) > config.maxMessageBytes;
    if (isCutOff || !(tooLarge || isFlooding(nowMs()))) return;
    isCutOff = true;
    outbox.close(socket.id, tooLarge ? 'too-large' : 'flooding');
  });

  const refuse = (error: unknown): void => {
    const refusal = asRefusal(error, services);
    metrics.refused(refusal.reason);
    manager.refuse(socket.id, refusal);
  };
  const inOrder = turns.inOrder(usage.address, refuse);

  socket.onAny((event: unknown, ...args: unknown[]) => {
    if (isCutOff) return;
    try {
      if (!requests.admits(nowMs())) throw new Refusal('too-fast');
      const request = parseRequest(event, args);
      const cost = costOf(request);
      if (cost > 0 && !(costlyRequests.admits(nowMs(), cost) && usage.admitsCostly(nowMs(), cost)))
        throw new Refusal('too-fast');
      const code = roomCode();
      if (code === null) throw new Refusal('not-now');
      inOrder(manager.handling(code, socket.id, request), isSlow(request));
    } catch (error) {
      refuse(error);
    }
  });
}

/** A network that goes silent leaves its socket open for a while. A new tab must get that seat, and not a second one. */
async function dropSilentTabs({ nsp }: Socket, visitor: Visitor, { manager }: Services): Promise<void> {
  const room = manager.rooms.get(visitor.code);
  const probe = async (connection: string): Promise<void> => {
    const other = nsp.sockets.get(connection);
    await other
      ?.timeout(PROBE_MS)
      .emitWithAck(PROBE_EVENT)
      .catch(() => other.conn.close(true));
  };
  if (room) await Promise.all(connectionsInDoubt(room, visitor).map(probe));
}

async function seat(socket: Socket, services: Services, usage: AddressUsage): Promise<void> {
  const { config, manager, matchmaker, turns, build } = services;
  let code: string | null = null;
  listen(socket, services, usage, () => code);
  try {
    if (usage.hasMoreConnectionsThan(config.connectionsPerAddress)) throw new Refusal('too-many-connections');
    const visitor = await matchmaker.showIn(parseHello(socket.handshake.auth, build), usage.address);
    await dropSilentTabs(socket, visitor, services);
    const join = (): void => {
      if (!socket.connected) return;
      manager.join(visitor, socket.id);
      code = visitor.code;
      socket.on('disconnect', () => manager.drop(visitor.code, socket.id));
    };
    await turns.run(usage.address, asSteps(join));
  } catch (error) {
    manager.platform.outbox.close(socket.id, asRefusal(error, services).reason);
  }
}

/** Connects sockets to rooms. */
export function openGateway(io: Server, services: Services): void {
  const { trustProxy, connectionsPerAddress } = services.config;
  const usages = new AddressUsages(services.config);
  const byConnection = new WeakMap<Socket['conn'], AddressUsage>();

  io.engine.on('connection', (conn: Socket['conn']) => {
    const usage = usages.connect(clientAddress(conn.request, trustProxy));
    byConnection.set(conn, usage);
    conn.once('close', () => usages.disconnect(usage));
    // Those just over the limit get as far as a named refusal. Those that never say hello stop here.
    if (usage.hasMoreConnectionsThan(connectionsPerAddress * 2 + 8)) conn.close(true);
  });
  io.on('connection', (socket) => {
    const usage = byConnection.get(socket.conn);
    if (usage) void seat(socket, services, usage);
    else socket.disconnect(true);
  });
}
