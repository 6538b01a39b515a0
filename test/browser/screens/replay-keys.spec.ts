import { RELEASED } from '../../support/fixtures.js';
import { expect, test } from '../fixtures.js';

test("a replay answers a video player's keys", async ({ visit, server }) => {
  const player = await visit(`${server.url}replay`);
  const { page } = player;
  const slider = page.getByRole('slider');
  await page.getByLabel('Open a replay file').setInputFiles(`${RELEASED}/replay-open.json`);
  await expect(player.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(player.button('Play')).toBeVisible();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Numpad4']) await page.keyboard.press(key);
  await expect(slider).toHaveValue('300');

  await slider.press('Space');
  await player.button('Pause').press('Space');
  await expect(player.button('Play')).toBeVisible();
  await player.button('Results').press('Space');
  await expect(player.results).toBeVisible();
  expect(player.errors).toEqual([]);
});
