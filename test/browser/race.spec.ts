import { RIGHT } from '../../shared/maze/grid.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { expect, expectAccessible, QUICK, test } from './fixtures.js';
import { pretendGpu } from './mocks/gpu.js';

test('two players meet by a link, race a rival and chasers, see the same results and race again', async ({
  visit,
}) => {
  const host = await visit();
  await expect(host.page.getByRole('textbox', { name: 'Name' })).not.toHaveValue('');
  await host.setName('Host');
  const link = await host.createRoom({ Size: 'small', Keys: 1, Chasers: 2 });
  await host.button('Add rival').click();
  const guest = await visit(link);
  await expect(guest.page.getByLabel('Rival 1')).toHaveValue('normal');
  await guest.button('Ready').click();
  await expect(host.text('1 of 1 ready')).toBeVisible();
  await host.button('Start race').click();
  await Promise.all([host.drive(), guest.drive()]);

  await expect(host.results.getByRole('row')).toHaveCount(4);
  await expect(guest.results).toHaveText(await host.results.textContent());
  const humans = host.session.results.rows.filter(({ entrant }) => entrant.skill === null);
  expect(humans.map(({ finishTick }) => finishTick > 0)).toEqual([true, true]);
  await host.button('Race again').click();
  await Promise.all([host.racing(), guest.racing()]);
  expect([guest.session.race.snapshot.serial, guest.page.url()]).toEqual([2, link]);
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

test('one racer reloads and another loses the network mid-race, and both finish', async ({
  visit,
  server,
}) => {
  const proxy = await startTcpProxy(server.port);
  const host = await visit();
  const link = await host.createRoom({ ...QUICK, Keys: 2 });
  const guest = await visit(link.replace(server.url, proxy.url));
  await expect(guest.button('Ready')).toBeVisible();
  await host.button('Start race').click();
  await Promise.all([host, guest].map((player) => player.drive({ until: () => player.racer.steps > 3 })));

  proxy.cut();
  await expect(guest.page.getByRole('alert')).toContainText('Reconnecting');
  await host.page.reload();
  await expect(host.page.getByRole('list', { name: 'Standings' })).toContainText('away');
  expect(host.racer.steps).toBeGreaterThan(3);
  proxy.mend();
  await expect(guest.page.getByRole('alert')).toBeHidden();
  await Promise.all([host.drive(), guest.drive()]);
  await expect(guest.results).toBeVisible();
  expect(guest.session.results.rows.map(({ finishTick }) => finishTick > 0)).toEqual([true, true]);
  proxy.close();
});

test('a three-round match with a desktop, a touch-only phone and a late arrival outlives its host', async ({
  visit,
}) => {
  const host = await visit();
  await host.setName('Desk');
  const link = await host.createRoom({ ...QUICK, Rounds: 3 });
  const phone = await visit(link, { screen: 'phone' });
  await phone.button('Ready').tap();
  await host.button('Start race').click();

  const late = await visit(link);
  await expect(late.text('You are watching')).toBeVisible();
  await late.page.getByLabel('Follow').selectOption({ label: 'Desk' });
  await expect(late.text('Place')).toBeVisible();
  await Promise.all([host.drive(), phone.drive({ by: 'touch' })]);
  await expect(late.results.getByRole('row')).toHaveCount(3);

  await host.button('Next round').click();
  await host.racing();
  await host.button('Race menu').click();
  await host.button('Leave').click();
  await host.button('Leave the match').click();
  await expect(host.button('Play vs bots')).toBeVisible();
  await host.page.close();
  await Promise.all([phone.drive({ by: 'touch' }), late.drive()]);
  await phone.button('Next round').tap();
  await phone.racing();
  await phone.button('Dash').tap();
  await Promise.all([phone.drive({ by: 'touch' }), late.drive()]);

  await expect(late.page.getByRole('heading', { name: 'Match after round 3 of 3' })).toBeVisible();
  await expect(phone.page.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
  await expect(phone.page.getByRole('table', { name: 'Standings' })).toContainText('Deskleft');
  await expect(phone.button('Race again')).toBeVisible();
  expect(phone.session.results.rows.map(({ finishTick }) => finishTick > 0)).toEqual([true, true]);
  expect(phone.acts).toContain(9);
  await expectAccessible(phone);
  expect([...host.errors, ...phone.errors, ...late.errors]).toEqual([]);
});

test('sprites reach the GPU, and come back after it has lost them', async ({ visit, server }) => {
  const player = await visit(server.url, { prepare: (context) => context.addInitScript(pretendGpu) });
  await player.createRoom({ ...QUICK, Keys: 2, World: 'castle' });
  await player.button('Start race').click();
  await player.racing();
  const canvas = player.page.locator('canvas');
  const board = player.page.locator('.board-view');
  const countKeyPixels = async (bytes) => {
    const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
    pen.drawImage(shot, 0, 0);
    const { data } = pen.getImageData(0, 0, shot.width, shot.height);
    return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] > 200 && data[at + 2] < 100)
      .length;
  };
  const keyPixels = async () => player.page.evaluate(countKeyPixels, [...(await board.screenshot())]);
  await expect.poll(keyPixels).toBeGreaterThan(50);

  const gpu = await canvas.evaluateHandle((element) =>
    element.getContext('webgl').getExtension('WEBGL_lose_context'),
  );
  await gpu.evaluate((context) => context.loseContext());
  await expect.poll(keyPixels).toBe(0);
  await gpu.evaluate((context) => context.restoreContext());
  await expect.poll(keyPixels).toBeGreaterThan(50);
});

test('the game plays without WebGL, through a resize, with a poor connection shown', async ({
  visit,
  server,
}) => {
  const proxy = await startTcpProxy(server.port, { roundTripMs: 500 });
  const prepare = (context) =>
    context.addInitScript(() => delete window.WebGLRenderingContext && delete window.WebGL2RenderingContext);
  const player = await visit(proxy.url, { prepare, deviceScaleFactor: 2 });
  await player.createRoom(QUICK);
  await player.button('Start race').click();
  await player.button('Race menu').click();
  await player.page.getByLabel('Show ping').check();
  await player.button('Close').click();
  await expect(player.text(/Ping \d{3,} ms · Misses 0/)).toBeVisible();
  await expect(player.text('Poor connection')).toBeVisible();

  await player.page.setViewportSize({ width: 400, height: 700 });
  const canvas = player.page.locator('canvas');
  await expect
    .poll(() => canvas.evaluate((element) => [element.width, element.clientWidth]))
    .toEqual([800, 400]);
  const brightPixels = (element) =>
    element
      .getContext('2d')
      .getImageData(0, 0, element.width, element.height)
      .data.filter((value, at) => at % 4 === 2 && value > 200).length;
  await expect.poll(() => canvas.evaluate(brightPixels)).toBeGreaterThan(10_000);
  await player.racing();
  await player.page.keyboard.press('ArrowRight');
  await expect.poll(() => player.acts).toContain(RIGHT);
  expect(player.errors).toEqual([]);
  proxy.close();
});
