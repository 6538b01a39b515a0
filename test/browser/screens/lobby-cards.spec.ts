import { expect, expectAccessible, test } from '../fixtures.js';

test("the plain race's card opens on its variants without moving, and a guest sees the choice", async ({
  visit,
}) => {
  const host = await visit(undefined, { screen: 'phone', viewport: { width: 320, height: 568 } });
  const guest = await visit(await host.createRoom({}, null));
  const variants = ({ page }) => page.getByRole('group', { name: 'Kind of race' });
  const chosen = (player) => variants(player).getByRole('button', { pressed: true });
  await expect(host.text('2 of 32 racing')).toBeVisible();
  await expect(variants(host)).toBeHidden();

  const card = host.button('Race');
  await card.tap({ trial: true });
  const { x, y } = await card.boundingBox();
  await host.page.touchscreen.tap(x + 20, y + 20);
  await expect(chosen(host)).toHaveText('Chase');
  await host.page.touchscreen.tap(x + 20, y + 20);
  expect(await card.boundingBox()).toMatchObject({ x, y });

  await card.press('Tab');
  await host.page.keyboard.press('Enter');
  await expect(chosen(guest)).toHaveText('Classic');
  await expect(chosen(guest)).toBeDisabled();

  await host.chooseRace({ Keys: 1 }, null);
  await expect(variants(guest).getByRole('status')).toHaveText('Custom settings');
  await expect(chosen(guest)).toHaveCount(0);
  await expect(guest.button('Race')).toHaveAttribute('aria-pressed', 'true');
  await card.tap();
  await host.chooseRace({ Rounds: 2 }, null);
  await expect.poll(() => guest.session.room.settings).toMatchObject({ keys: 1, rounds: 2 });
  await Promise.all([expectAccessible(host), expectAccessible(guest)]);
});
