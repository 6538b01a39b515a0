import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { between, seedRandom } from '../../../shared/base/random.js';

/** A loopback TCP proxy that delays each direction by half the round trip, give or take the jitter, and keeps order. Its connections share `bytesPerMs` each way. */
export async function startTcpProxy(
  targetPort,
  { roundTripMs = 0, jitterMs = 0, holdsUpgrades = false, bytesPerMs = Infinity } = {},
) {
  const random = seedRandom('jitter');
  const sockets = new Set();
  const silenced = new WeakSet();
  let stalledUntilMs = 0;
  let isCut = false;

  const [up, down] = [0, 1].map(() => ({ busyUntilMs: 0, bytes: 0 }));

  function relay(from, to, wire) {
    const queue = [];
    const drain = () => {
      const waitMs = Math.max(queue[0].atMs, stalledUntilMs) - performance.now();
      if (waitMs > 0) return void setTimeout(drain, waitMs);
      const { chunk } = queue.shift();
      if (chunk) to.write(chunk);
      else to.end();
      if (queue.length > 0) drain();
    };
    const enqueue = (chunk) => {
      if (holdsUpgrades && /^upgrade: websocket/im.test(String(chunk))) silenced.add(from);
      if (silenced.has(from)) return;
      wire.bytes += chunk?.length ?? 0;
      wire.busyUntilMs = Math.max(wire.busyUntilMs, performance.now()) + (chunk?.length ?? 0) / bytesPerMs;
      const atMs = wire.busyUntilMs + roundTripMs / 2 + between(random, -jitterMs, jitterMs);
      if (queue.push({ atMs, chunk }) === 1) drain();
    };
    sockets.add(from);
    from
      .setNoDelay()
      .on('data', enqueue)
      .on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      enqueue(null);
    });
  }

  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const upstream = connect(targetPort, '127.0.0.1');
    relay(client, upstream, up);
    relay(upstream, client, down);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    bytesDown: () => down.bytes,
    stall: (ms) => (stalledUntilMs = performance.now() + ms),
    cut,
    /** New connections go there, and open ones stay where they are. */
    retarget: (port) => (targetPort = port),
    /** Open connections pass nothing more, and are never closed. New ones work. */
    silence: () => sockets.forEach((socket) => silenced.add(socket)),
    mend: () => (isCut = false),
    close() {
      cut();
      server.close();
    },
  };
}
