import { DOWN, LEFT, RIGHT, UP } from '../../shared/maze/grid.js';
import { DASH, hold, RELEASE, tap } from '../../shared/race/commands.js';
import { expect, expectAccessible, test } from './fixtures.js';

/** The keys are far apart, so no stray press finishes this race. */
async function startAlone(player) {
  await player.createRoom({ Chasers: 0 });
  await player.button('Start race').click();
  await player.racing();
}

const expectActs = (player, acts) =>
  expect
    .poll(() => player.acts)
    .toEqual(acts)
    .then(() => (player.sent = []));

test('keys steer on any layout but not while typing, none sticks when the tab is left, and a gamepad steers', async ({
  visit,
}) => {
  const player = await visit();
  const { page } = player;
  await startAlone(player);
  await expectAccessible(player);

  const devtools = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ['z', 'KeyW'],
    ['ф', 'KeyA'],
  ]) {
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  }
  await expectActs(player, [hold(UP), RELEASE, hold(LEFT), RELEASE]);

  await player.button('Race menu').click();
  await player.button('Change your racer').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('');
  await page.keyboard.type('wasd a');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('wasd a');
  await expectAccessible(player);
  await player.button('Done').click();
  await player.button('Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectActs(player, [hold(DOWN), RELEASE]);

  const setPad = (axes, button) =>
    // The other device is no standard gamepad, and rests with its axes at one end.
    page.evaluate(
      (pad) => void (navigator.getGamepads = () => [null, { mapping: '', axes: [-1, -1], buttons: [] }, pad]),
      {
        mapping: 'standard',
        axes,
        buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === button })),
      },
    );
  await setPad([-0.9, 0.2]);
  await expectActs(player, [hold(LEFT)]);
  await setPad([-0.9, 0.2], 0);
  await expectActs(player, [DASH]);
  await setPad([0, 0], 12);
  await expectActs(player, [hold(UP)]);
  await setPad([0.1, 0]);
  await expectActs(player, [RELEASE]);

  await page.keyboard.down('ArrowRight');
  const snapshots = () => player.received.filter(({ type }) => type === 'snapshot').length;
  for (const hidden of [true, false]) {
    await page.evaluate(
      (value) =>
        Object.defineProperty(document, 'hidden', { value, configurable: true }).dispatchEvent(
          new Event('visibilitychange'),
        ),
      hidden,
    );
  }
  await expect.poll(snapshots).toBe(2);
  await expectActs(player, [hold(RIGHT), RELEASE]);
});

test('a second finger or a cancelled touch leaves nothing stuck, and swipes never zoom or scroll', async ({
  visit,
}) => {
  const player = await visit(undefined, { screen: 'phone' });
  await startAlone(player);
  const [first, second] = [
    { id: 1, x: 100, y: 300 },
    { id: 2, x: 300, y: 500 },
  ];
  await player.touch('touchStart', first);
  await player.touch('touchStart', first, second);
  await player.touch('touchMove', first, { ...second, x: 380 });
  await expectActs(player, [tap(RIGHT)]);
  await player.touch('touchCancel');

  await player.touch('touchStart', { x: 200, y: 80 });
  await player.touch('touchMove', { x: 200, y: 700 });
  await player.touch('touchEnd');
  for (let taps = 0; taps < 4; taps++) await player.page.touchscreen.tap(200, 300);
  await expectActs(player, [tap(DOWN)]);
  expect(await player.page.evaluate(() => [visualViewport.scale, scrollY, visualViewport.pageTop])).toEqual([
    1, 0, 0,
  ]);
  expect(player.received.filter(({ type }) => type === 'welcome')).toHaveLength(1);
  await expect.poll(() => player.racer).toMatchObject({ held: false, wish: null });
});

test('the menus work by keyboard alone, and preferences are remembered', async ({ visit }) => {
  const player = await visit(undefined, { reducedMotion: 'reduce' });
  const { page } = player;
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab');
  };
  const activate = (name) => tabTo(player.button(name)).then(() => page.keyboard.press('Enter'));
  await tabTo(page.getByRole('textbox', { name: 'Name' }));
  await page.keyboard.type('Keys');
  await activate('Turn sound off');
  await activate('Create room');
  await activate('Start race');
  await expect(page.locator('.countdown b')).toHaveCSS('animation-name', 'none');
  await activate('Race menu');
  await activate('Abort race');
  await activate('Abort the race');
  await activate('Leave');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Keys');
  await expect(player.button('Turn sound on')).toBeVisible();
});
