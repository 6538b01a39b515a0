import { expect } from 'vitest';
import { Connection } from '../../client/net/connection.js';
import { LOOK, newProfile, post } from './server.js';

export const eventually = (read, timeout = 30_000) => expect.poll(read, { timeout, interval: 20 });

export async function buildOf(base) {
  return /name="build" content="(\w+)"/.exec(await (await fetch(base)).text())[1];
}

/** The real client connection, against a built server on the real clock. */
export async function enter(base, code, name = 'Guest') {
  const hello = { build: await buildOf(base), profile: newProfile(), name, look: LOOK };
  const notices = [];
  const connection = new Connection({
    base,
    code,
    introduce: () => hello,
    onChange: (notice) => notice && notices.push(notice),
  });
  await eventually(() => connection.session.room).not.toBeNull();
  return Object.assign(connection, { notices });
}

export const openRoom = (base, settings) => post(base, 'api/rooms', JSON.stringify({ settings }));

/** Starts a race on a corridor that runs to the right, and sets every player off along it. */
export async function setOff(...players) {
  const serial = players[0].session.room.raceCount + 1;
  players[0].session.send({ type: 'start', sameMaze: false });
  for (const { session } of players) {
    await eventually(() => session.race?.snapshot.serial).toBe(serial);
    session.act(4);
  }
}

export async function savedReplay({ session }) {
  await eventually(() => session.room.phase.replay?.name, 60_000).toBe('saved');
  return session.room.phase.replay.id;
}
