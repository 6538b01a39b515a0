import { expect, test } from './fixtures.js';

const SMALL_PHONE = { screen: 'phone', viewport: { width: 320, height: 568 } };
const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });

async function chooseLanguage({ page }, name) {
  await page.getByRole('button', { name: 'Options', exact: true }).click();
  await page.getByLabel('Language').selectOption(name);
  await page.keyboard.press('Escape');
}

/** Whether a finger would land on this control in the instant after `opener` is pressed. Both happen in the page, so no delay comes between. */
function landsAtOnce(opener, name) {
  return opener.evaluate(async (element, wanted) => {
    const find = () => [...document.querySelectorAll('button')].find((each) => each.textContent === wanted);
    const isOpening = !element.closest('dialog');
    const changed = new Promise((resolve) =>
      new MutationObserver(
        () => Boolean(document.querySelector('dialog[open]')) === isOpening && resolve(),
      ).observe(document.querySelector('#app'), { subtree: true, attributes: true, childList: true }),
    );
    element.click();
    await changed;
    const { x, y, width, height } = find().getBoundingClientRect();
    return find().contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }, name);
}

/** Presses a control, and goes on touching its spot in every frame for longer than a new control waits. */
async function keepsTapping(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, pointerType: 'touch' };
  const isUnder = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return left <= at.clientX && at.clientX <= right && top <= at.clientY && at.clientY <= bottom;
  };
  const touch = () => window.dispatchEvent(new PointerEvent('pointerdown', at));
  const under = () => [...document.querySelectorAll('dialog[open] button')].find(isUnder);
  touch();
  control.click();
  let landed = false;
  for (const endMs = performance.now() + 800; performance.now() < endMs || !under(); touch()) {
    await new Promise(requestAnimationFrame);
    landed ||= under()?.contains(document.elementFromPoint(at.clientX, at.clientY)) ?? false;
  }
  return { landed, over: under().textContent };
}

test('no control takes a tap that was meant for what was there before, and a ban can be lifted', async ({
  visit,
}) => {
  const host = await visit(undefined, SMALL_PHONE);
  await host.button('Create room').tap();
  await expect(host.button('Start race')).toBeVisible();
  const guest = await visit(host.page.url());
  const more = host.page.getByRole('button', { name: /^Options for/ });
  await more.scrollIntoViewIfNeeded();
  expect(await landsAtOnce(more, 'Ban')).toBe(false);
  expect(await landsAtOnce(host.button('Close'), 'Start race')).toBe(false);

  // Taps that go on in one spot are all meant for what the first one pressed.
  await more.tap();
  const ban = await host.button('Ban').boundingBox();
  await host.button('Close').tap();
  // A tap that Playwright tries again scrolls the page, so the button is measured only now.
  await more.evaluate(
    (element, y) => element.closest('.page-body').scrollBy(0, element.getBoundingClientRect().y - y),
    ban.y,
  );
  expect(await more.evaluate(keepsTapping)).toEqual({ landed: false, over: 'Ban' });
  await host.button('Close').tap();
  // The page hears of a closed dialog only on its next frame, and until then cannot open it again.
  await host.page.locator('dialog').waitFor({ state: 'detached' });

  // A keyboard is never held up.
  await more.press('Enter');
  await host.button('Mute for me').press('Enter');
  await expect(host.button('Unmute')).toBeVisible();

  await host.button('Ban').tap();
  await expect(guest.text('The host has banned you')).toBeVisible();
  await host.text('Banned (1)').tap();
  await host.button('Lift ban').tap();
  await expect(host.text('Banned (1)')).toBeHidden();
  await guest.page.reload();
  await expect(guest.button('Ready')).toBeVisible();

  await host.button('Add rival').tap();
  await host.button('Add rival').tap();
  await expect.poll(() => host.session.room.rivals.length).toBe(2);
});

test("a double click on a dialog's button does not draw on the maze beneath it", async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor`, { screen: 'desktop' });
  await player.button('Paste').click();
  const presses = await player.button('Use this maze').evaluate((button) => {
    const { x, y } = document.querySelector('.sheet svg').getBoundingClientRect();
    const press = (by) =>
      new PointerEvent('pointerdown', { bubbles: true, clientX: x + by, clientY: y + by });
    const [first, second, elsewhere] = [press(90), press(95), press(200)];
    const heard = [];
    const sheet = document.querySelector('.sheet');
    sheet.addEventListener('pointerdown', (event) => heard.push(event === second ? 'second' : 'elsewhere'));
    button.dispatchEvent(first);
    for (const event of [second, elsewhere]) sheet.dispatchEvent(event);
    return heard;
  });
  expect(presses).toEqual(['elsewhere']);
});

test('a name typed on the front page is not asked for again, and a mute covers a second tab', async ({
  visit,
}) => {
  const host = await visit();
  const link = await host.createRoom({ Rounds: 3 }, 'Party cup');
  await expect(host.button('Party cup')).toContainText('3 rounds');
  await host.button('Party cup').click();

  const guest = await visit(undefined, { isNew: true });
  await guest.setName('Newt');
  await guest.page.getByLabel('Room code').fill(link.slice(-6));
  await guest.button('Join').click();
  await expect(guest.button('Party cup')).toContainText('3 rounds');
  await expect(guest.page.getByRole('dialog')).toBeHidden();

  const other = await guest.page.context().newPage();
  await other.goto(new URL('/daily', link).href);
  await other.getByRole('textbox', { name: 'Name' }).fill('Wren');
  await host.button('Options for Wren').click();
  await host.button('Mute for me').click();
  await host.button('Close').click();
  await other.goto(link);
  await other.getByRole('textbox', { name: 'Message' }).fill('Boo');
  await other.keyboard.press('Enter');
  await expect.poll(() => host.session.chat.length).toBe(1);
  await host.page.getByRole('textbox', { name: 'Message' }).fill('Quiet here');
  await host.page.keyboard.press('Enter');
  await expect(host.page.getByRole('log')).toContainText('Quiet here');
  await expect(host.page.getByRole('log')).not.toContainText('Boo');
});

test('a host who leaves while cut off is offered the way back until the room has heard', async ({
  visit,
}) => {
  let isDown = false;
  const sockets = [];
  const prepare = async (context) => {
    await context.routeWebSocket(/socket/, (socket) => sockets.push(socket, socket.connectToServer()));
    await context.route('**/api/rooms/find', (route) => (isDown ? route.abort() : route.continue()));
  };
  const host = await visit(undefined, { prepare });
  const guest = await visit(await host.createRoom());
  await expect(guest.button('Ready')).toBeVisible();
  isDown = true;
  for (const socket of sockets.splice(0)) await socket.close();
  await host.page.getByRole('alert').getByRole('button', { name: 'Leave' }).click();
  await expect(host.button('Back to your room')).toBeVisible();
  isDown = false;
  await expect(guest.toast).toHaveText('You are the host now.');
  await expect(host.button('Back to your room')).toBeHidden();
});

test('an error that is on screen follows a change of language', async ({ visit }) => {
  const player = await visit();
  await player.button('Join').click();
  await expect(player.text('A room code has')).toBeVisible();
  await chooseLanguage(player, 'Español');
  await expect(player.text('Un código de sala tiene')).toBeVisible();
});

test('a wake lock that needs a gesture is taken at the first, and only once', async ({ visit }) => {
  const likeSafari = () => {
    window.locks = 0;
    window.addEventListener('pointerdown', () => (window.wasTouched = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.wasTouched) throw new DOMException('No gesture', 'NotAllowedError');
      window.locks++;
      return { released: false, release: () => window.locks-- };
    };
  };
  const host = await visit();
  const guest = await visit(await host.createRoom(), { screen: 'phone', ...withScript(likeSafari) });
  const locks = () => guest.page.evaluate(() => window.locks);
  await expect(guest.button('Ready')).toBeVisible();
  expect(await locks()).toBe(0);
  await guest.button('Ready').tap();
  await guest.button('Leave').focus();
  expect(await locks()).toBe(1);
  await guest.page.keyboard.press('Enter');
  await expect.poll(locks).toBe(0);
});
