import { linkOf } from '../../support/levels.js';
import { expect, test } from '../fixtures.js';
import { roomWith } from '../guests.js';

test('both screens say that a bot steers for an idle teammate, until they press', async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, { mode: 'escape', customMaze: linkOf(`S${'.'.repeat(125)}E`) });
  const host = await visit(link);
  await expect(host.button('Start race')).toBeVisible();
  const idle = await visit(link);
  await expect(idle.button('Ready')).toBeVisible();
  await host.button('Start race').click();
  await expect(host.page.getByRole('timer')).toBeVisible();
  await host.page.keyboard.down('ArrowUp');
  const botTags = host.page.getByRole('list', { name: 'Standings' }).getByText('bot', { exact: true });
  await expect(idle.text('A bot steers. Move to take over')).toBeVisible();
  await expect(botTags).toHaveCount(1);
  await idle.page.keyboard.press('ArrowLeft');
  await expect(idle.text('Race to the green exit')).toBeVisible();
  await expect(botTags).toHaveCount(0);
  expect([...host.errors, ...idle.errors]).toEqual([]);
});
