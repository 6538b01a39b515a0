import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import { expect, test } from './fixtures.js';

// These names lead to this machine, but a browser treats them as it does any site on plain HTTP.
const HOSTS = ['games.lan', 'other.lan', 'quick.trycloudflare.com'];
const rules = HOSTS.map((host) => `MAP ${host} 127.0.0.1`).join();
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGS, '--no-proxy-server', `--host-resolver-rules=${rules}`],
  },
});

const secretOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage['mazerush.profile']));
const nameField = ({ page }) => page.getByRole('textbox', { name: 'Name' });
const keptName = async ({ page }) => decodeURIComponent((await page.context().cookies())[0]?.value);

async function named(player, name) {
  await player.setName(name);
  await expect.poll(() => keptName(player)).toContain(`"${name}"`);
  return secretOf(player);
}

async function clearStorage({ page }) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

test.describe('under a sub-path', () => {
  test.use({ serverArgs: ['--public-url', 'http://games.lan/maze/'] });

  test("on a LAN's plain HTTP, a profile outlasts cleared storage, and another site cannot get it", async ({
    visit,
    server,
  }) => {
    const home = `http://games.lan:${server.port}/maze/`;
    const player = await visit(home, { isNew: true });
    const { page } = player;
    const secret = await named(player, 'Ann');
    expect(await page.evaluate(() => [isSecureContext, document.cookie])).toEqual([false, '']);

    // A first try that fails must not cost the cookie.
    await page.route('**/api/profile/recall', (route) => route.abort(), { times: 1 });
    await clearStorage(player);
    await player.setName('Somebody');
    expect(await secretOf(player)).not.toBe(secret);
    await page.reload();
    await expect(nameField(player)).toHaveValue('Ann');
    await clearStorage(player);
    await expect(nameField(player)).toHaveValue('Ann');
    expect(await secretOf(player)).toBe(secret);

    await page.goto(`http://other.lan:${server.port}/maze/healthz`);
    const stolen = await page.evaluate(
      (url) =>
        fetch(url, {
          method: 'POST',
          credentials: 'include',
          headers: { 'Content-Type': 'application/json' },
          body: '{}',
        }).then(
          (response) => response.text(),
          () => 'refused',
        ),
      `${home}api/profile/recall`,
    );
    expect(stolen).toBe('refused');
  });
});

test('a private link from another address is taken by each box, and replacing it shuts the old one out', async ({
  visit,
  server,
}) => {
  const owner = await visit();
  const secret = await named(owner, 'Ann');
  const link = `Mine: https://old-name.example/maze/profile#name=Ann&look=12&key=${secret}.`;
  const other = await visit(undefined, { screen: 'phone' });
  const { page } = other;
  const offer = page.getByRole('heading', { name: /Play as .*Ann/ });

  await page.getByRole('link', { name: 'Maze editor' }).click();
  await other.button('Paste').click();
  await page.getByRole('dialog').getByRole('textbox').fill(link);
  await expect(offer).toBeVisible();
  await page.getByRole('link', { name: 'Back to the menu' }).click();
  await page.getByLabel('Room code').fill(link);
  await other.button('Join').tap();
  await expect(offer).toBeVisible();
  expect(page.url()).toBe(`${server.url}profile`);
  await other.button('Use this profile').tap();
  expect(await secretOf(other)).toBe(secret);

  // The server takes the new secret, but its answer is lost.
  await owner.page.goto(`${server.url}profile`);
  await owner.page.route('**/api/profile/replace', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await owner.button('Replace link').click();
  await owner.page.getByRole('dialog').getByRole('button', { name: 'Replace link' }).click();
  await expect(owner.toast).toContainText('cannot be reached');
  const next = await owner.page.evaluate(
    (old) => JSON.parse(localStorage[`mazerush.nextSecret.${old}`]),
    secret,
  );
  await owner.page.reload();
  await expect.poll(() => secretOf(owner)).toBe(next);
  await expect.poll(() => keptName(owner)).toContain(next);

  await page.reload();
  await expect(other.toast).toContainText('replaced on another device');
  expect([secret, next]).not.toContain(await secretOf(other));
  await page.goto(`${server.url}profile#name=Ann&key=${secret}`);
  await expect(other.text('An old link')).toBeVisible();
});

test("on a quick tunnel's address the host is told once what it costs, nobody else is, and the chat takes no private link", async ({
  visit,
  server,
}) => {
  const host = await visit(`http://quick.trycloudflare.com:${server.port}/`);
  const noteOn = ({ page }) => page.getByRole('note');
  await host.button('Create room').click();
  await expect(noteOn(host)).toContainText('This address is temporary');
  const guest = await visit(host.page.url());
  await expect(guest.button('Ready')).toBeVisible();
  await host.page.getByLabel('Message').fill(`${server.url}profile#key=${await secretOf(host)}`);
  await host.button('Send').click();
  await expect(host.toast).toContainText('private link');
  expect(host.sent.filter(({ type }) => type === 'chat')).toEqual([]);
  await host.button('Got it').click();
  await host.page.reload();
  await expect(host.button('Start race')).toBeVisible();
  await host.page.waitForLoadState('networkidle');
  expect([await noteOn(host).count(), await noteOn(guest).count()]).toEqual([0, 0]);
});
