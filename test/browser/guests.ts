import { connect } from '../support/server/connect.js';
import { buildOf, LOOK, newProfile, openSocket, post } from '../support/server/server.js';
import { expect } from './fixtures.js';

export async function roomWith({ url }, settings) {
  const { code } = await post(url, 'api/rooms', JSON.stringify({ settings }));
  return { code, link: `${url}r/${code}` };
}

/** Someone in the room who needs no page: the real client connection, run in the test. */
export async function guestIn({ url }, code, name = 'Guest') {
  const hello = { build: await buildOf(url), profile: newProfile(), name, look: LOOK };
  const guest = connect({ base: url, code, introduce: () => hello });
  await expect.poll(() => guest.session.room).not.toBeNull();
  return guest;
}

/** Bare sockets, which join in this order and do only what they are told. */
export async function socketsIn({ url }, address, names) {
  const build = await buildOf(url);
  const guests = [];
  for (const name of names) {
    guests.push(openSocket(url, address, { build, name }));
    await guests.at(-1).next('room');
  }
  return guests;
}

/** A host at a keyboard and a guest on a phone, in the lobby, and their names. */
export async function twoInRoom({ visit, server }, settings) {
  const { link } = await roomWith(server, settings);
  const host = await visit(link);
  await expect(host.button('Start race')).toBeVisible();
  const phone = await visit(link, { screen: 'phone' });
  await expect(phone.button('Ready')).toBeVisible();
  return [host, phone, ...phone.session.room.members.map(({ name }) => name)];
}
