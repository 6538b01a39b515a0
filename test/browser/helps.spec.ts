import { expect, test } from './fixtures.js';

const mark = (within, name) => within.getByRole('img', { name, exact: true });

test('helps from the tour map win a bronze with no time, and one tap turns them off', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}tour`);
  const { page } = player;
  await player.button('Pace and helps').click();
  for (const name of ['Relaxed pace', 'Show the way', 'Wait at junctions'])
    await page.getByRole('checkbox', { name }).check();
  await player.button('Close').click();
  await player.button('Play stage 1').click();
  await player.racing();
  await expect(page.locator('.clock')).toContainText('Relaxed');
  await expect(mark(page.getByRole('list', { name: 'Standings' }), 'Wait at junctions')).toBeVisible();
  await player.steer();
  await expect(player.text('a win earns bronze and sets no time')).toBeVisible();
  await expect(mark(player.results, 'Show the way')).toBeVisible();
  await expect(page.locator('.award-name')).toHaveText('Bronze');
  const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');

  await player.button('Try without help').click();
  await expect(page.getByRole('timer')).toBeVisible();
  const { relaxed, entrants } = player.session.race.snapshot;
  expect([relaxed, entrants[0].helps]).toEqual([undefined, undefined]);

  await page.goto(new URL(replay, server.url).href);
  await expect(page.locator('.clock')).toContainText('Relaxed');
  await expect(player.button('Race this ghost')).toBeHidden();
  expect(player.errors).toEqual([]);
});
