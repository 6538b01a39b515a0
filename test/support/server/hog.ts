import { io } from 'socket.io-client';
import { readPayload } from '../../../client/net/socket.js';
import { range } from '../../../shared/base/lists.js';
import { toRequest } from '../../../shared/protocol/intent.js';
import { EVENT } from '../../../shared/protocol/messages.js';
import { chance, seedRandom } from '../../../shared/base/random.js';
import { dearestRooms } from '../dear-rooms.js';
import { linkOf } from '../levels.js';
import { LOOK, newProfile, post } from './server.js';

/** The defaults, except that 100 MB of replays would take an hour to store. */
export const HOG_SETTINGS = { TRUST_PROXY: '1', REPLAY_MB_PER_ADDRESS: '1' };

/** What a hog is told once it has reached each limit. */
export const HOG_REFUSALS = [
  'too-many-rooms',
  'too-many-seats',
  'too-many-connections',
  'too-many-bots',
  'too-many-replays',
  'too-many-guesses',
  'too-many-requests',
  'too-fast',
];

export const DEAR_REFUSALS = ['too-many-rooms', 'too-many-bots'];

const FROM = { 'X-Forwarded-For': '203.0.113.66' };
/** More than it may have racing, even where its own guests take some of the bots' places. */
const BOT_ROOMS = 38;
const BOTS = { size: 'large', chasers: 6, rivals: range(31).map(() => 'expert') };
const BEAT_MS = 100;

/** The largest maze, full of noise so that its replay does not shrink, and one step long. */
function trivialRace() {
  const random = seedRandom('noise');
  const noise = (length) =>
    range(length)
      .map(() => (chance(random, 50) ? '#' : '.'))
      .join('');
  return { customMaze: linkOf(`SE${noise(127)}`, ...range(128).map(() => noise(129))) };
}

/** One address's calls and connections to a server of ours on loopback, and the refusals that they have met. */
function oneAddress(url, build) {
  const refusals = new Set();
  const guests = new Set();
  const call = async (path, body) => {
    const answer = await post(url, path, JSON.stringify(body), FROM).catch(() => ({}));
    if (answer.error) refusals.add(answer.error);
    return answer;
  };

  function join({ code, socketPath }, { races = false, seat } = {}) {
    const auth = { build, code, seat, profile: newProfile(), name: 'Hog', look: LOOK };
    const options = { path: `/${socketPath}`, auth, extraHeaders: FROM, transports: ['websocket'] };
    const socket = io(url, { ...options, forceNew: true, reconnection: false });
    const room = { phaseId: 0, readyCheck: 0 };
    const guest = {
      socket,
      room,
      races,
      address: { code, socketPath },
      send: (intent) => socket.emit(EVENT, toRequest(intent, room)),
    };
    return new Promise((resolve) => {
      socket.on('connect_error', resolve).on('disconnect', () => (guests.delete(guest), resolve(guest)));
      socket.on(EVENT, (payload) => {
        const message = readPayload(payload);
        Object.assign(room, message.room);
        refusals.add(message.error ?? message.reason ?? message.room?.phase?.replay?.reason);
        if (message.type === 'snapshot') guest.send({ type: 'act', tick: 1, action: 0 });
        if (message.type !== 'welcome') return;
        guests.add(Object.assign(guest, { seat: message.seat }));
        resolve(guest);
      });
    });
  }

  /** Calls `beat` ten times a second, until it is stopped. */
  function keepUp(beat) {
    let beats = 0;
    const timer = setInterval(() => beat(beats++), BEAT_MS);
    const stop = () => {
      clearInterval(timer);
      for (const { socket } of guests) socket.disconnect();
    };
    return { refusals, guests, stop };
  }

  return { guests, refusals, call, join, keepUp };
}

/** It takes all that the server allows, and keeps asking for a little more. */
export async function startHog(url, build) {
  const { guests, refusals, call, join, keepUp } = oneAddress(url, build);
  const rooms = [];
  const trivial = trivialRace();
  for (const index of range(61))
    rooms.push(await call('api/rooms', { settings: index < BOT_ROOMS ? BOTS : trivial }));
  rooms.pop();
  for (const room of rooms) await join(room, { races: true });
  const crowded = (index) => rooms[index % BOT_ROOMS];
  for (const index of range(100)) (await join(crowded(index))).socket.disconnect();
  for (const index of range(141)) await join(crowded(index));
  // With one connection to spare, it is the seats that run out.
  const spare = [...guests].at(-1);
  spare.socket.disconnect();
  for (const _ of range(3)) await join(crowded(0));
  await join(spare.address, spare);

  const pingers = () => [...guests].filter(({ races }) => !races);
  return keepUp((beats) => {
    for (const guest of guests) {
      // The replays come first, since the bots would leave those races no share of the CPU.
      const isDue = guest.room.settings.customMaze || refusals.has('too-many-replays');
      if (guest.races && isDue && guest.room.phase?.name !== 'race' && beats % 5 === 0)
        guest.send({ type: 'start', sameMaze: true });
    }
    // One is over its own rate, and all together stay just under the rate at which they would be cut off.
    pingers().forEach((guest, index) => {
      for (const _ of range(index === 0 ? 7 : 2)) guest.send({ type: 'ping', sentMs: 0 });
    });
    for (const guest of pingers().slice(0, 2)) guest.send({ type: 'chat', text: 'x'.repeat(240) });
    for (const _ of range(4)) void call('api/board', { profile: newProfile() });
    void call('api/rooms/find', { code: 'ZZZZZZ' });
    if (beats % 10 === 0) void call('api/rooms', { settings: trivial });
  });
}

/** It opens as many of the dearest rooms as it may, all at once, and every second asks them all to start. Now and then that is a restart. */
export async function startDearHog(url, build) {
  const { guests, call, join, keepUp } = oneAddress(url, build);
  const dearest = dearestRooms();
  const open = (index) => call('api/rooms', { settings: dearest[index % dearest.length] });
  const rooms = await Promise.all(range(61).map(open));
  await Promise.all(rooms.filter(({ code }) => code).map((room) => join(room, { races: true })));
  return keepUp((beats) => {
    if (beats % 10 !== 0) return;
    const hosts = [...guests];
    // Each time another room asks first, so that every kind gets to race.
    for (const index of range(hosts.length)) {
      const { room, send } = hosts[(index + beats / 10) % hosts.length];
      if (room.phase?.name !== 'race' || beats % 150 === 0) send({ type: 'start', sameMaze: false });
    }
  });
}
