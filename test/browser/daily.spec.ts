import { builtPages } from '../../server/net/pages.js';
import { offerCourse } from '../../server/store/days.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { DAY_MS, daysAfter } from '../../shared/base/days.js';
import { CORRIDOR } from '../support/levels.js';
import { scratchFolder } from '../support/server/process.js';
import { DAY, NOON_MS } from '../support/server/records.js';
import { startTestServer } from '../support/server/server.js';
import { faultsAtEverySize } from './screens/every-size.js';
import { expect, test } from './fixtures.js';

const link = (player, name) => player.page.getByRole('link', { name, exact: true });
const figure = (player, name) => player.page.locator('dt', { hasText: name }).locator('+ dd');

test('a streak is kept across midnight and a restart, and an old room is plainly practice', async ({
  visit,
}) => {
  const dataDir = scratchFolder();
  let dateMs = NOON_MS;
  const serve = (port) =>
    startTestServer(
      { dataDir, port },
      { pages: () => builtPages('dist/client', '/'), nowMs: () => performance.now(), dateMs: () => dateMs },
    );
  let server = await serve(0);
  try {
    for (const day of [DAY, daysAfter(DAY, 1)])
      await offerCourse(await server.services.archive.store.database(), {
        day,
        maze: CORRIDOR,
        terms: PLAIN_TERMS,
        parTicks: 120,
      });
    const player = await visit(server.url);
    const { page } = player;
    await player.setName('Early Bird');
    await link(player, 'Daily race').click();
    await player.button('Race today’s maze').click();
    await player.drive();
    await expect(player.text('is 1st of 1')).toBeVisible();
    await expect(figure(player, 'Streak')).toHaveText('1 day');
    expect(await faultsAtEverySize(player, 'daily-results')).toEqual([]);
    await expect(figure(player, 'First finish')).toHaveText(await figure(player, /^Best/).textContent());

    dateMs = Date.parse(DAY) + DAY_MS - 1500;
    const tab = await page.context().newPage();
    await tab.goto(`${server.url}daily`);
    await expect(tab.getByText('You are 1st of 1')).toBeVisible();
    dateMs += 2000;
    await expect(tab.getByText('Nobody has set a time yet')).toBeVisible();
    await tab.close();

    await expect(page.getByRole('alert')).toBeHidden();
    await player.button('Race again').click();
    await expect(page.getByRole('heading', { name: 'Practice', exact: true })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Ghosts' })).toContainText('Your best');
    await player.drive();
    await expect(player.text('This day is over')).toBeVisible();
    await player.button('Race today’s maze').click();
    await expect(page.getByRole('heading', { name: 'Daily race' })).toBeVisible();
    await player.drive();
    await expect(figure(player, 'Streak')).toHaveText('2 days');
    await link(player, 'See the board').click();

    await server.close();
    server = await serve(server.port);
    await page.reload();
    await expect(figure(player, 'Streak')).toHaveText('2 days');
    await page.getByRole('button', { name: new RegExp(`^${DAY}, `) }).click();
    await expect(player.button('Practise this maze')).toBeVisible();
    await expect(page.getByRole('table', { name: 'Daily board' })).toContainText('Early Bird');
    expect(await faultsAtEverySize(player, 'daily-board')).toEqual([]);
    await player.button('Copy my result').click();
    await expect(player.toast).toHaveText('Result copied.');
  } finally {
    await server.close();
  }
});
