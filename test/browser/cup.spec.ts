import { linkOf } from '../support/levels.js';
import { expect, test } from './fixtures.js';
import { roomWith } from './guests.js';

test('a Party cup goes from its first round, through a vote for a twist, to the ceremony', async ({
  visit,
  server,
}) => {
  const customMaze = linkOf('S.K.K.K.K.E');
  const { link } = await roomWith(server, {
    mode: 'party',
    rounds: 2,
    keys: 2,
    rivals: ['easy'],
    customMaze,
  });
  const host = await visit(link);
  const { page } = host;
  await host.button('Start race').click();
  await host.drive();

  // The vote would end by itself, and a slow machine must not miss it.
  await host.button('Hold').click();
  await expect(page.getByRole('list', { name: 'Cup standings' }).getByRole('listitem')).toHaveCount(2);
  const twist = host.session.room.format.vote.choices.find(
    (choice) => choice !== 'fog' && choice !== 'escape',
  );
  await page.getByRole('button', { name: new RegExp(`^${twist}`, 'i') }).click();
  await expect(page.getByRole('img', { name: '1 vote' })).toBeVisible();
  await host.button('Next round').click();

  await expect(host.text(new RegExp(`Round 2 of 2: ${twist}`, 'i'))).toBeVisible();
  await host.drive();
  const podium = page.getByRole('region', { name: 'Ceremony' }).getByRole('list', { name: 'Podium' });
  await expect(podium.getByRole('listitem')).toHaveCount(2);
  await expect(podium).toContainText(host.session.room.members[0].name);
  await expect(page.getByRole('region', { name: 'Awards' })).toBeVisible();
  expect(host.errors).toEqual([]);
});
