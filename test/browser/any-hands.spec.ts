import { DASH, hold, RELEASE } from '../../shared/race/commands.js';
import { LEFT } from '../../shared/maze/grid.js';
import { linkOf } from '../support/levels.js';
import { expect, test } from './fixtures.js';

/** A racer who is not steered at the forks stops short of the exit. */
const FORKS = linkOf('S......', '##.#.##', '##.#.##', '####..E');

/** Presses a pad's button, and lets it go once the page has seen it. */
const pressPad = ({ page }, button) =>
  page.evaluate(async (down) => {
    for (const pressed of [down, -1]) {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === pressed }));
      navigator.getGamepads = () => [{ id: 'Xbox', index: 0, mapping: 'standard', axes: [0, 0], buttons }];
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }
  }, button);

async function openControls(player) {
  await player.button('Options').click();
  await player.button('Keys and buttons').click();
  return player.page.getByRole('dialog', { name: 'Keys and buttons' }).getByRole('status');
}

test('changed keys are kept and hinted at, and a mouse alone wins a race', async ({ visit, server }) => {
  const player = await visit(undefined, { screen: 'desktop' });
  const { page } = player;
  const news = await openControls(player);
  await player.button('Dash (left hand): Space').press('Enter');
  await page.keyboard.press('Enter');
  await expect(news).toContainText('need that key');
  await page.keyboard.press('e');
  await expect(news).toHaveText('Swapped: “E” belonged to Power (left hand), which is now on “Space”.');
  await player.button('Pause: P').click();
  await page.keyboard.press('Escape');
  await player.button('Pause: P').click();
  await page.keyboard.press('q');
  await expect(player.button('Pause: Q')).toBeVisible();

  await page.goto(`${server.url}editor#${FORKS}`);
  await player.button('Race it').click();
  await player.button('Start race').click();
  await player.racing();
  await expect(page.locator('.help')).toContainText('E/Dash');
  for (const key of ['p', 'Space', 'e', '/', 'a']) await page.keyboard.press(key);
  await expect.poll(() => player.acts).toEqual([DASH, DASH, hold(LEFT), RELEASE]);

  // The maze is drawn in the middle of the board, with tiles of 80 px.
  await expect(page.locator('canvas')).toBeVisible();
  const { x, y, width, height } = await page.locator('.board-view').boundingBox();
  await page.mouse.click(x + width / 2 + 80, y + height / 2 + 40);
  await expect(page.locator('main.results')).toBeVisible();
  expect(player.session.results.rows[0].finishTick).toBeGreaterThan(0);
  expect(player.errors).toEqual([]);
});

test('a pad changes its own buttons, and the hints and the pause follow', async ({ visit }) => {
  const [A, B, Y, RT, START] = [0, 1, 3, 7, 9];
  const player = await visit();
  const { page } = player;
  // On the front page, since in a lobby it would add a player.
  await player.button('Create room').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await expect.poll(() => pressPad(player, RT).then(() => page.locator('.by-gamepad').count())).toBe(1);
  await player.createRoom({ Chasers: 0 });
  await player.button('Start race').click();
  await player.racing();
  await pressPad(player, START);
  const news = await openControls(player);
  await player.button('Gamepad').click();
  for (const [slot, button] of [
    ['Dash: A', B],
    ['Pause: Start', Y],
  ]) {
    await player.button(slot).focus();
    await pressPad(player, A);
    await expect(news).toContainText('Press a button');
    await pressPad(player, button);
  }
  await expect(player.button('Power: A')).toBeVisible();
  for (const left of [2, 1, 0]) {
    await pressPad(player, B);
    await expect(page.locator('dialog')).toHaveCount(left);
  }
  await expect(page.locator('.help')).toContainText('BDash');
  await pressPad(player, START);
  await expect(page.getByRole('dialog')).toBeHidden();
  await pressPad(player, Y);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the switch for reduced motion overrules the device both ways, and damaged bindings are the defaults', async ({
  visit,
}) => {
  const prepare = (context) => context.addInitScript(`localStorage['mazerush.bindings'] = '{"keys":[1]}'`);
  for (const [reducedMotion, duration] of [
    ['reduce', /0\.1s/],
    ['no-preference', '0s'],
  ]) {
    const player = await visit(undefined, { reducedMotion, prepare });
    const toggle = player.page.getByLabel('Less motion and flashing');
    await player.button('Options').click();
    await expect(toggle).toBeChecked({ checked: reducedMotion === 'reduce' });
    await toggle.click();
    await expect(player.button('Close')).toHaveCSS('transition-duration', duration);
    await player.page.reload();
    await expect(player.button('Options')).toHaveCSS('transition-duration', duration);
    await openControls(player);
    await expect(player.button('Dash (left hand): Space')).toBeVisible();
  }
});
