import { CLASSIC } from '../support/levels.js';
import { expect, expectAccessible, test } from './fixtures.js';

const link = (player, name) => player.page.getByRole('link', { name, exact: true });

test('paste a maze, race it, open the replay, download it, and race its ghost', async ({ visit, server }) => {
  const player = await visit(`${server.url}editor`);
  const { page } = player;
  await player.button('Paste').click();
  await page.getByLabel('Maze text').fill('0,0,1\n0,,0\n1,0,0');
  await player.button('Use this maze').click();
  await expect(page.getByRole('alert')).toContainText('row 2, column 2');
  await page
    .getByLabel('Maze text')
    .fill(`maze = ${JSON.stringify(CLASSIC.map((row) => row.map((wall) => 'YN'[wall])))}`);
  await player.button('Use this maze').click();
  await expect(player.button('Race it')).toBeHidden();
  await page.getByLabel('Meaning of N').selectOption({ label: 'Wall' });
  await expect(player.text('Best route: 8 steps')).toBeVisible();
  await expect(player.text('No start is marked, so 0,0 is assumed')).toBeVisible();
  await expectAccessible(player);

  await player.button('Watch the search').click();
  await expect(player.button('BFS and DFS')).toHaveAttribute('aria-pressed', 'true');
  await player.button('The proof').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('region', { name: 'The proof' })).toContainText('so nobody can be trapped');
  await player.button('BFS and DFS').click();
  await page.getByRole('slider').fill('4');
  await player.button('Step').click();
  await expect(page.getByRole('region', { name: 'BFS' })).toContainText('Queue, front first: (2,2) (3,1)');
  await expect(page.getByRole('region', { name: 'DFS' })).toContainText('Stack, top last: (0,0) (1,0) (1,1)');
  await player.button('Close').click();

  await player.button('Race it').click();
  await player.button('Start race').click();
  await player.drive();
  await link(player, 'Watch replay').click();
  await expect(page).toHaveURL(/\/replay\/\w{32}/);
  await page.getByLabel('Speed').selectOption('0.25');
  await page.getByRole('slider').press('End');
  await expect(player.button('Play')).toBeVisible();
  await page.getByRole('slider').fill('30');
  await player.button('Pause').click();
  await expect(player.button('Play')).toBeVisible();
  await expectAccessible(player);

  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Download').click()]);
  await page.goto(`${server.url}replay`);
  await expectAccessible(player);
  await page.getByLabel('Open a replay file').setInputFiles(await download.path());
  await player.button('Race this ghost').click();
  await expect(page.getByRole('list', { name: 'Ghosts' })).toContainText(/0:0\d\.\d\d/);
  await player.drive();
  await expect(player.text(/the ghost/i)).toBeVisible();
  await expect(player.results.getByRole('row')).toHaveText([/Racer/, /^1/, /^[12]/]);
  expect(player.errors).toEqual([]);
});
