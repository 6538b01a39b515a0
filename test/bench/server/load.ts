import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { io } from 'socket.io-client';
import { Session } from '../../../client/net/session.js';
import { readPayload } from '../../../client/net/wire.js';
import { range } from '../../../shared/lists.js';
import { COL_STEP, ROW_STEP, tileAt } from '../../../shared/maze/grid.js';
import { levelFromWire } from '../../../shared/protocol/wire-level.js';
import { decodeFrame, encodeFrame } from '../../../shared/protocol/frame.js';
import { EVENT } from '../../../shared/protocol/messages.js';
import { DASH, POWER, tap } from '../../../shared/race/commands.js';
import { TILE_UNITS } from '../../../shared/race/rules.js';
import { between, chance, seedRandom } from '../../../shared/random.js';
import { createKeyboard, createSteering } from '../../support/steering.js';

const { kind, url, players, keyboard, fog, solo, party, staggerMs, lifeMs } = JSON.parse(process.argv[2]);
const ROOM_SIZE = solo ? 1 : 8;
const SOLO = { world: 'neon', chasers: 3, rivals: ['expert', 'hard', 'hard'] };
const wanted = solo ? { solo: true, settings: SOLO } : { settings: { fog, mode: party ? 'party' : 'race' } };
const GLANCE_MS = 100;
const FRAMES_AT_ONCE = 3;
const random = seedRandom('load');
const totals = { presses: 0, keys: 0, finishes: 0, drops: 0 };
const drivers = [];
setTimeout(() => process.exit(1), lifeMs);

/** The same player for both servers: it heads for the exit, dashes now and then, and sometimes slips. */
function addDriver(look, act) {
  const steer = createSteering({ atEveryBend: keyboard });
  let last = { direction: null, age: 0, keys: 0, finished: false };
  const press = (action) => (totals.presses++, act(action));
  const holdKey = createKeyboard(press);
  drivers.push(() => {
    const seen = look();
    if (!seen) return;
    const { level, racer, stunned, dashReady } = seen;
    const finished = racer.finishTick !== null;
    totals.keys += Number(racer.keys > last.keys);
    totals.finishes += Number(finished && !last.finished);
    last = { ...last, age: last.age + 1, keys: racer.keys, finished };
    if (finished || stunned) return;
    if (racer.powers?.held && !racer.powers.drillingSince && chance(random, 20)) return press(POWER);
    if (dashReady && chance(random, 5)) return press(DASH);
    const direction = chance(random, 2) ? between(random, 0, 3) : steer(level, racer);
    if (keyboard) return holdKey(direction, !racer.moving);
    if (direction === null || (direction === last.direction && last.age < 3)) return;
    last = { ...last, direction, age: 0 };
    press(tap(direction));
  });
}

/** Each frame makes a client predict afresh. Chasers' strides come far enough ahead to take frames three at a time. */
function frameTaker(session) {
  let batch = { race: null, frames: [] };
  return (text) => {
    if (batch.race !== session.race) batch = { race: session.race, frames: [] };
    if (batch.frames.push(decodeFrame(text, [])) < FRAMES_AT_ONCE) return;
    const frames = batch.frames.splice(0);
    session.receive(
      encodeFrame({ ...frames.at(-1), commands: frames.flatMap(({ commands }) => commands) }, []),
    );
  };
}

async function mazerushRoom() {
  const answer = await fetch(`${url}api/rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(wanted),
  });
  const { code, socketPath, build } = await answer.json();
  const sessions = [];
  const start = () => sessions[0].send({ type: 'start', sameMaze: false });
  for (const seat of range(ROOM_SIZE)) {
    const auth = {
      build,
      code,
      profile: crypto.randomUUID(),
      name: `Racer ${seat}`,
      look: { shape: seat, colour: seat },
    };
    const socket = io(url, {
      path: `/${socketPath}`,
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const session = new Session(
      (request) => socket.emit(EVENT, request),
      () => performance.now(),
    );
    sessions.push(session);
    // Without fog all eight get the same frames, so one of them works the race out for all, to spare this process.
    const eyes = fog ? session : sessions[0];
    const takeFrame = frameTaker(session);
    socket
      .on('disconnect', () => totals.drops++)
      .onAny((_event, payload) => {
        if (eyes !== session && typeof payload?.type !== 'string') return;
        const message = readPayload(payload);
        if (typeof message === 'string' && !fog) takeFrame(message);
        else session.receive(message);
        if (seat === 0 && message.room?.phase?.replay?.name === 'saving') start();
      });
    await new Promise((resolve) => socket.once(EVENT, resolve));
    const look = () => {
      session.keepTime();
      if (!eyes.race || eyes.race.countdownMs > 0) return null;
      const {
        tick,
        racers: { [seat]: racer },
      } = eyes.race.state;
      return {
        level: eyes.race.scenery.level,
        racer,
        stunned: tick < racer.stunnedUntil,
        dashReady: tick >= racer.dashReadyAt,
      };
    };
    addDriver(look, (action) =>
      socket.emit(EVENT, {
        type: 'act',
        tick: eyes.race.prediction.press(seat, action, Math.floor(eyes.race.tick) + 1).tick,
        action,
      }),
    );
  }
  return start;
}

async function colyseusRoom() {
  const client = new Client(url);
  const rooms = [await client.create('race')];
  while (rooms.length < ROOM_SIZE) rooms.push(await client.joinById(rooms[0].roomId));
  for (const room of rooms) {
    let known = {};
    room.onLeave(() => totals.drops++);
    const look = () => {
      const { running, level: text, racers } = room.state;
      if (!running) return null;
      if (known.text !== text) known = { text, level: levelFromWire(JSON.parse(text)) };
      const { x, y, heading, keys, moving, stunned, dashReady, finishTick } = racers.get(room.sessionId);
      const behind = (units, step) => (step < 0 ? Math.ceil : Math.floor)(units / TILE_UNITS);
      const [row, col] = [behind(y, ROW_STEP[heading]), behind(x, COL_STEP[heading])];
      const progress = Math.abs(x - col * TILE_UNITS) + Math.abs(y - row * TILE_UNITS);
      const racer = {
        tile: tileAt(known.level.maze, row, col),
        progress,
        heading,
        keys,
        moving,
        finishTick: finishTick || null,
      };
      return { level: known.level, racer, stunned, dashReady };
    };
    addDriver(look, (action) => room.send('act', action));
  }
  return () => rooms[0].send('start');
}

// A room's players act at different moments, as people do. It runs while they arrive, or all would ping in step.
const SHIFTS = 10;
let shift = 0;
setInterval(() => {
  for (let index = shift++ % SHIFTS; index < drivers.length; index += SHIFTS) drivers[index]();
}, GLANCE_MS / SHIFTS);

const starts = [];
for (const _ of range(players / ROOM_SIZE))
  starts.push(await (kind === 'colyseus' ? colyseusRoom : mazerushRoom)());

process.on('message', () => process.send({ ...totals, cpu: process.cpuUsage() }));
for (const start of starts) {
  start();
  await pause(staggerMs / starts.length);
}
process.send('racing');
