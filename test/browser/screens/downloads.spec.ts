import { linkOf } from '../../support/levels.js';
import { expect, test } from '../fixtures.js';
import { guestIn, roomWith } from '../guests.js';

test('a race whose code fails to download says so, and one whose code is late is joined as it stands', async ({
  visit,
  server,
}) => {
  const { code, link } = await roomWith(server, { customMaze: linkOf(`S${'.'.repeat(19)}E`) });
  const host = await guestIn(server, code);
  let download = (route) => route.abort();
  const player = await visit(link, {
    prepare: (context) => context.route('**/later-screens-*.js', (route) => download(route)),
  });
  await expect(player.button('Ready')).toBeVisible();
  host.session.send({ type: 'start', sameMaze: false });

  const reload = player.button('Reload');
  await expect(reload).toBeVisible();
  const held = [];
  download = (route) => held.push(route);
  await reload.click();
  await expect(player.text('One moment')).toBeVisible();
  await expect.poll(() => player.session.race?.prediction.confirmed.tick).toBeGreaterThan(60);
  download = (route) => route.continue();
  held.forEach(download);

  await player.racing();
  await player.page.keyboard.press('ArrowRight');
  host.session.act(4);
  await expect(player.results.getByRole('row')).toHaveCount(3);
  expect(player.acts).not.toEqual([]);
  host.close();
});
