import { connect } from '../support/server/connect.js';
import { buildOf, LOOK, newProfile, post } from '../support/server/server.js';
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
