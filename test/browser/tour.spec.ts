import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { scratchFolder, startBuiltServer } from '../support/server/process.js';
import { post } from '../support/server/server.js';
import { expect, expectAccessible, test } from './fixtures.js';

const heading = (player, name) => player.page.getByRole('heading', { name });
const stop = (player, name) => player.page.getByRole('button', { name });

const setHidden = (player, hidden) =>
  player.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

async function copied(player, name) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.button(name).click();
  await expect(player.toast).toContainText('copied');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('clear a stage, beat its ghost, and find both after a restart and on a second device', async ({
  visit,
  server,
}) => {
  const player = await visit();
  const { page } = player;
  await player.setName('Tourist');
  await player.link('Tour map').click();
  await stop(player, 'Stage 2: The key').click();
  await expectAccessible(player);
  await player.button('Play').click();
  await player.racing();
  // A slow start leaves a time to beat.
  await expect.poll(() => player.session.race.tick).toBeGreaterThan(300);
  await player.drive();
  await expect(heading(player, 'Stage cleared!')).toBeVisible();
  await expect(player.link('Watch replay')).toBeVisible();
  const { level } = player.session.results;

  await page.keyboard.press('KeyR');
  await expect(player.ghosts).toContainText('Your best');
  expect(player.session.race.snapshot.level).toEqual(level);
  await Promise.all([player.drive(), expect(page.locator('.split')).toHaveText(/\d s ahead/)]);
  await expect(player.text(/New best by/)).toBeVisible();
  await expect(player.results).toContainText('Your bestghost');
  await expect(player.link('Watch replay')).toBeVisible();
  await expectAccessible(player);
  const best = await page.locator('.award-name span').textContent();

  await server.stop('SIGKILL');
  await player.button('Next stage').click();
  const restarted = await startBuiltServer({ port: server.port, dataDir: server.dataDir });
  try {
    await page.goto(`${server.url}tour`);
    await expect(player.text('1 of 40 medals')).toBeVisible();
    await player.link('Other device').click();
    const privateLink = new URL(await copied(player, 'Copy private link'));

    const phone = await visit(`${server.url}profile${privateLink.hash}`, { screen: 'phone' });
    await expect(phone.text('It has 1 medal')).toBeVisible();
    await phone.button('Use this profile').tap();
    await stop(phone, /^Stage 2: The key, \w+$/).tap();
    await expect(phone.text(`Your best is ${best}`)).toBeVisible();
    await phone.button('Play').tap();
    await expect(phone.ghosts).toContainText(`Your bestghost ${best}`);
    expect(phone.session.race.scenery.entrants[0].name).toBe('Tourist');

    await phone.page.goto(`${server.url}replay`);
    await expect(phone.link('Stage 2: The key')).toHaveCount(2);
    await phone.link(best).tap();
    await phone.button('Results').tap();
    await expect(phone.results).toContainText(`Tourist${best}`);
    await phone.page.goto(`${server.url}profile`);
    await phone.button('Switch back').tap();
    await expect(phone.text('0 of 40 medals')).toBeVisible();
    expect(phone.errors).toEqual([]);
  } finally {
    await restarted.stop();
  }
});

test("the ladder's progress carries over, and a stage pauses, waits through a reload, and counts after Back", async ({
  visit,
  server,
}) => {
  const prepare = (context) =>
    context.addInitScript(() =>
      ['stage', 'stagesWon'].forEach((key) => (localStorage[`mazerush.${key}`] ??= 5)),
    );
  const player = await visit(undefined, { prepare });
  const { page } = player;
  await expect(player.link('Stage 6, in Neon')).toBeVisible();
  await player.button('Play vs bots').click();
  await expect(page.locator('[aria-live=assertive]')).toHaveText(/^([123]|Go!)$/);
  await expect(heading(player, 'Stage 6: Lights out')).toBeVisible();
  await player.drive({ until: () => player.racer.steps > 3 });
  expect(player.session.race.snapshot).toMatchObject({ fog: true, viewer: 0 });

  const drawnPixels = () =>
    page.locator('canvas').evaluate((canvas) => {
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      pen.drawImage(canvas, 0, 0);
      return pen.getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean).length;
    });
  await expect.poll(drawnPixels).toBeGreaterThan(1000);
  await setHidden(player, true);
  await setHidden(player, false);
  await expect(player.button('Resume')).toBeFocused();
  await expect.poll(drawnPixels).toBe(0);
  await expect(page.locator('.race-side')).toHaveCSS('visibility', 'hidden');
  await expect(page.getByRole('timer')).toBeVisible();
  const time = await page.getByRole('timer').textContent();
  await page.reload();
  await expect(player.button('Resume')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(time);
  await expectAccessible(player);
  await page.keyboard.press('KeyR');
  await expect.poll(() => player.session.race?.snapshot.serial).toBe(2);
  await player.drive();
  await page.goBack();

  await expect(player.link('Stage 7, in Neon')).toBeVisible();
  const profile = await page.evaluate(() => localStorage['mazerush.profile']);
  const other = await visit(`${server.url}profile#name=Me&key=${JSON.parse(profile)}`);
  await other.button('Use this profile').click();
  await expect(other.text('6 of 40 medals')).toBeVisible();
  await expect(stop(other, /, bronze$/).first()).toBeVisible();
  await expect(stop(other, 'Stage 9: Deep mud')).not.toHaveAccessibleName(/locked/);
  await expectAccessible(other);
  expect(player.errors).toEqual([]);
});

test('with the database down the tour goes on, and a win is saved once it is back', async ({ visit }) => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, SQLITE_FILE), 'not a database '.repeat(500));
  const broken = await startBuiltServer({ dataDir });
  try {
    const player = await visit(broken.url);
    await player.button('Play vs bots').click();
    await player.drive();
    await expect(player.text('This browser keeps your run')).toBeVisible();
    const { ticks } = player.session.results.stageRun;
    await player.button('Watch the search').click();
    await player.page.getByRole('slider').press('End');
    await expect(player.page.getByRole('region', { name: 'BFS' })).toContainText(
      /tiles visited, path of \d+ steps/,
    );
    const heightOf = async (selector) => (await player.page.locator(selector).first().boundingBox()).height;
    expect(await heightOf('.figure-slot svg')).toBeLessThan((await heightOf('.figure-slot')) + 1);
    await expectAccessible(player);
    await player.button('Close').click();
    await player.button('Next stage').dblclick();
    await expect(heading(player, 'Stage 2: The key')).toBeVisible();
    await player.page.goto(`${broken.url}tour`);
    await expect(player.text('1 of 40 medals. This browser keeps new ones')).toBeVisible();
    await expect(player.button('Play stage 2')).toBeVisible();

    await broken.stop();
    const mended = await startBuiltServer({ port: broken.port });
    try {
      await player.page.reload();
      const profile = JSON.parse(await player.page.evaluate(() => localStorage['mazerush.profile']));
      const ask = () => post(mended.url, 'api/tour', JSON.stringify({ profile, ladderWins: 0 }));
      await expect.poll(ask).toMatchObject({ 0: { ticks, replayId: expect.any(String) } });
      await expect(player.text('1 of 40 medals. Next is Stage 2')).toBeVisible();
    } finally {
      await mended.stop();
    }
  } finally {
    await broken.stop();
  }
});
