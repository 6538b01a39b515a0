import { RIGHT } from '../../../shared/maze/grid.js';
import { tap } from '../../../shared/race/commands.js';
import { linkOf } from '../levels.js';
import { newProfile, post, until } from './server.js';

const SPRINT = linkOf('S.K.E');

export const ask = (server, path, body, headers) => post(server.url, path, JSON.stringify(body), headers);

/** For a route that answers with a list. */
export async function list(server, path, profile) {
  const { status: _, ...items } = await ask(server, path, { profile });
  return Object.values(items);
}

/** Joins, and waits to hear of the room. `room` then follows it. */
export async function enterAs(server, { code }, { name, profile }, options) {
  const tab = await server.join({ code, socketPath: 'socket/main/' }, { name, profile }, options);
  if (tab.outcome === 'welcome') await tab.next('room');
  return { ...tab, name, profile, id: tab.greeting.id };
}

/** One plain round on a server with a fake clock. They finish in the order given. */
export async function runRound(server, { code }, host, racers) {
  const room = server.manager.rooms.get(code);
  room.format = { ...room.format, vote: null };
  await until(() => host.room.phaseId === room.phaseId);
  host.send({ type: 'start', sameMaze: false });
  await until(() => room.phase.name === 'race');
  const { race } = room.phase;
  for (const [index, racer] of racers.entries()) {
    while (race.state.tick <= index * 60) server.pass(100);
    racer.send({ type: 'act', tick: race.state.tick + 20, action: tap(RIGHT) });
    racer.send({ type: 'ping', sentMs: 0 });
    await racer.next('pong');
  }
  while (room.phase.name === 'race') server.pass(100);
  await until(() => room.phase.replay.name !== 'saving');
}

/** Ann hosts and Bo wins. It is a cup unless `rounds` is 1. Everyone is still in the room. */
export async function playEvening(server, { rounds = 2, headers } = {}) {
  const settings = { mode: 'party', rounds, keys: 1, powers: false, customMaze: SPRINT };
  const address = await ask(server, 'api/rooms', { settings }, headers);
  const ann = await enterAs(server, address, { name: 'Ann', profile: newProfile() });
  const bo = await enterAs(server, address, { name: 'Bo', profile: newProfile() });
  for (let round = 0; round < rounds; round++) await runRound(server, address, ann, [bo, ann]);
  await server.services.keeper.flush();
  return { address, ann, bo };
}

/** The clock stands still until the empty room is stored, or it could outrun the time that a room waits for that. */
export async function letClose(server, { code }) {
  await server.services.keeper.flush();
  server.pass(500);
  await until(async () => (await server.services.directory.peek(code)) === null);
}

/** They hang up, their seats lapse, and the room closes. */
export async function closeTabs(server, { code }, ...tabs) {
  for (const { socket } of tabs) socket.disconnect();
  const room = server.manager.rooms.get(code);
  await until(() => room.members.every(({ connection }) => connection === null));
  server.pass(301_000);
  await letClose(server, { code });
}
