import { Agent } from 'node:http';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { startTestServer, until } from '../support/server/server.js';

let server;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

/** Short ones are written straight to an idle socket, and long ones are deflated and always queued. */
const lineNumbered = (number) => ({
  type: 'chat',
  line: { text: String(number).padEnd(number % 4 === 1 ? 2000 : 10, '語') },
});

test.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'short and long messages arrive whole and in order over %j',
  async (transports) => {
    // As in a browser, the first poll's TCP socket stays open after an upgrade.
    const agent = new Agent({ keepAlive: true });
    const client = await server.join(await server.createRoom(), {}, { transports, agent });
    const [{ id, conn }] = server.io.sockets.sockets.values();
    await until(() => conn.transport.name === transports.at(-1));
    const messages = range(40).map(lineNumbered);
    for (const first of range(8)) {
      const burst = messages.slice(first * 5, first * 5 + 5);
      for (const message of burst) server.manager.platform.outbox.send([id], message);
      for (const _ of burst) await client.next('chat');
    }
    expect(client.heard.filter(({ type }) => type === 'chat')).toEqual(messages);
  },
);
