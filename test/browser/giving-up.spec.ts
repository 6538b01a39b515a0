import { linkOf } from '../support/levels.js';
import { expect, test } from './fixtures.js';
import { guestIn, roomWith } from './guests.js';

test('the race menu asks before it throws a race away, and only a finished run is a ghost', async ({
  visit,
  server,
}) => {
  const { code, link } = await roomWith(server, { customMaze: linkOf('S...E') });
  const host = await visit(link, { screen: 'phone' });
  const { page } = host;
  await expect(host.button('Start race')).toBeVisible();
  const guest = await guestIn(server, code);
  await host.button('Start race').click();
  await host.button('Race menu').click();
  const asked = host.sent.length;
  for (const name of ['Just watch', 'Abort race', 'Leave']) {
    await host.button(name).dblclick();
    await host.button('Keep racing').click();
  }
  expect(host.sent.slice(asked).filter(({ type }) => type !== 'ping')).toEqual([]);
  await host.button('Just watch').click();
  await host.button('Give up and watch').click();
  await expect(host.button('Take part')).toBeVisible();
  guest.session.act(4);

  const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
  guest.close();
  await page.goto(replay);
  await expect(page.getByLabel('Follow')).toHaveValue('0');
  await expect(host.button('Race this ghost')).toBeHidden();
  await page.evaluate(() => (location.hash = '#1'));
  await expect(page.getByLabel('Follow')).toHaveValue('1');
  await expect(host.button('Race this ghost')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Follow')).toHaveValue('0');
  expect(host.errors).toEqual([]);
});
