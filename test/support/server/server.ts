import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { io } from 'socket.io-client';
import { onMessage } from '../../../client/net/socket.js';
import { readConfig } from '../../../server/config.js';
import { startServer } from '../../../server/server.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { toRequest } from '../../../shared/protocol/intent.js';
import { EVENT } from '../../../shared/protocol/messages.js';
import { scratchFolder } from './process.js';

export const BUILD = 'test';
export const LOOK = { shape: 0, colour: 0 };

let profiles = 0;
export const newProfile = () => `test-profile-${profiles++}`.padEnd(20, '_');

/** A bare socket that says hello and keeps all that it hears. */
export function openSocket(base, { code, socketPath }, hello = {}, options = {}) {
  const url = new URL(socketPath, base);
  const auth = { build: BUILD, code, profile: newProfile(), name: 'Guest', look: LOOK, ...hello };
  const socket = io(url.origin, {
    path: url.pathname,
    auth,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  const heard = [];
  const room = { phaseId: 0, readyCheck: 0 };
  let wake = () => {};
  const hear = (message) => {
    heard.push(message);
    Object.assign(room, message.room);
    wake();
  };
  onMessage(socket, hear);
  socket.on('connect_error', () => hear({ type: 'connect_error' }));
  socket.on('disconnect', () => hear({ type: 'disconnect' }));
  let cursor = 0;
  return {
    socket,
    heard,
    room,
    send: (intent) => socket.emit(EVENT, toRequest(intent, room)),
    /** The next message of one of these types. */
    async next(...types) {
      for (;;) {
        while (cursor < heard.length) if (types.includes(heard[cursor++].type)) return heard[cursor - 1];
        await new Promise((resolve) => (wake = resolve));
      }
    },
  };
}

export async function post(base, path, body, headers = {}) {
  const response = await fetch(base + path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

export async function buildOf(base) {
  return /name="build" content="(\w+)"/.exec(await (await fetch(base)).text())[1];
}

/** `ok`, or the name of the refusal. */
export const outcomeOf = (promise) =>
  promise.then(
    () => 'ok',
    (error) => error.reason ?? error.message,
  );

export async function until(isDone) {
  const giveUpMs = performance.now() + 60_000;
  while (!(await isDone())) {
    if (performance.now() > giveUpMs) throw new Error(`It never happened: ${isDone}`);
    await nextTurn();
  }
}

/** The real server in this process, on loopback and without its pages. Its clocks move only when told to. */
export async function startTestServer(settings = {}, parts = {}) {
  const clock = { nowMs: 0 };
  let startMs = Date.now();
  const logs = [];
  const server = await startServer(
    readConfig({ port: 0, host: '127.0.0.1', dataDir: scratchFolder(), ...settings }),
    {
      pages: () => ({ build: BUILD, router: (_request, _response, next) => next() }),
      operator: {
        log: pino({ level: 'debug' }, { write: (line) => logs.push(line) }),
        tell: (line) => logs.push(line),
      },
      dateMs: () => startMs + clock.nowMs,
      nowMs: () => clock.nowMs,
      ...parts,
    },
  );
  const url = `http://127.0.0.1:${server.port}/`;
  const { manager } = server.services;
  return {
    ...server,
    url,
    manager,
    logs,
    pass(ms) {
      for (let left = ms; left > 0; left -= 100) {
        clock.nowMs += 100;
        manager.tickDueRooms();
      }
    },
    skipDate: (ms) => void (startMs += ms),
    async createRoom(roomSettings = {}, rest = {}) {
      const answer = await post(url, 'api/rooms', JSON.stringify({ settings: roomSettings, ...rest }));
      if (answer.error) throw new Refusal(answer.error);
      return answer;
    },
    async join(address, hello, options) {
      const client = openSocket(url, address, hello, options);
      const greeting = await client.next('welcome', 'closed', 'connect_error');
      return { ...client, greeting, outcome: greeting.reason ?? greeting.type };
    },
  };
}

export async function saveOutcome(client) {
  for (;;) {
    const replay = (await client.next('change')).room.phase?.replay;
    if (replay && replay.name !== 'saving') return replay;
  }
}
