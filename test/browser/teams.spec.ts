import { linkOf } from '../support/levels.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { twoInRoom } from './guests.js';

test('the host swaps two players between teams, and an escape leads to the next maze', async ({
  visit,
  server,
}) => {
  const [host, phone, , phoneName] = await twoInRoom(
    { visit, server },
    { customMaze: linkOf(`S${'.'.repeat(29)}E`), rivals: ['normal', 'normal'] },
  );
  const team = ({ page }, name) => page.getByRole('group', { name, exact: true });
  await host.button('Teams').click();
  await team(host, 'Triangles').getByRole('button', { name: phoneName }).click();
  await team(host, 'Circles').getByRole('button').last().click();
  await expect(team(phone, 'Circles')).toContainText(phoneName);
  await expectAccessible(host);

  await host.button('Escape').click();
  await host.button('Start race').click();
  await Promise.all([host.drive(), phone.drive({ by: 'touch' })]);
  await expect(phone.page.getByRole('heading', { name: 'Maze 1 escaped!' })).toBeVisible();
  await expect(phone.text('Escape: maze 2')).toBeAttached({ timeout: 30_000 });
});
