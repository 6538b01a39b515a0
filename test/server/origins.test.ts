import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { CORRIDOR } from '../support/levels.js';
import { START } from '../support/party.js';
import { openSocket, post, startTestServer } from '../support/server/server.js';

let server;
const start = async (settings) => (server = await startTestServer(settings));
afterEach(() => server.close());

/** Like a tunnel's local end: it rewrites Host, and says where the request really came from and went to. */
async function startTunnel(port) {
  const forwarded = ({ headers }) => ({
    ...headers,
    host: `localhost:${port}`,
    'x-forwarded-host': 'party.example',
    'x-forwarded-for': '203.0.113.9',
  });
  const tunnel = createServer((request, response) => {
    const onward = {
      host: '127.0.0.1',
      port,
      path: request.url,
      method: request.method,
      headers: forwarded(request),
    };
    request.pipe(
      httpRequest(onward, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))),
    );
  }).on('upgrade', (request, socket) => {
    const upstream = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    const headers = Object.entries(forwarded(request)).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await once(tunnel.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${tunnel.address().port}/`;
}

test("another site's page can neither connect nor open a room", async () => {
  await start({ publicUrl: 'https://maze.example/' });
  const address = await server.createRoom();
  const from = async (Origin) => (await server.join(address, {}, { extraHeaders: { Origin } })).outcome;
  expect([await from('https://evil.example'), await from('null'), await from('http://127.0.0.1:1')]).toEqual(
    range(3).map(() => 'connect_error'),
  );
  expect([await from('https://maze.example'), await from(new URL(server.url).origin)]).toEqual([
    'welcome',
    'welcome',
  ]);
  expect(await post(server.url, 'api/rooms', '{}', { Origin: 'https://evil.example' })).toMatchObject({
    error: 'bad-origin',
  });
});

test('with default settings, a full party races through a tunnel, from one address', async () => {
  await start();
  const tunnel = await startTunnel(server.port);
  const extraHeaders = { Origin: 'https://party.example' };
  const address = await post(
    tunnel,
    'api/rooms',
    JSON.stringify({ settings: { customMaze: CORRIDOR } }),
    extraHeaders,
  );
  const party = [];
  for (const _ of range(64)) {
    party.push(openSocket(tunnel, address, {}, { extraHeaders }));
    expect((await party.at(-1).next('welcome', 'closed', 'connect_error')).type).toBe('welcome');
  }
  party[0].send(START);
  for (const guest of party) {
    await guest.next('snapshot');
    guest.send({ type: 'act', tick: 1, action: 0 });
    guest.send({ type: 'ping', sentMs: 0 });
    await guest.next('pong');
  }
  server.pass(6000);
  expect(
    (await party[63].next('results')).results.rows.filter(({ finishTick }) => finishTick === 120),
  ).toHaveLength(32);
  expect(address.lanLinks).toEqual([]);
});
