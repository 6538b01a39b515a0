import sharp from 'sharp';
import { range } from '../../../shared/base/lists.js';
import { linkOf } from '../../support/levels.js';
import { mazeRows, mazeSvg } from '../../support/maze-files.js';
import { expect, test } from '../fixtures.js';

const fileOf = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

async function exportOf(player) {
  await player.button('Export').click();
  const text = await player.page.getByLabel('Maze text').inputValue();
  await player.button('Close').click();
  return text;
}

test('the editor draws by touch, takes a dropped file, and keeps its maze in the address', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor`, { screen: 'phone' });
  const { page } = player;
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['S....\r\n.....\r\n.....\r\n.....\r\n....E\r\n'], 'hall.txt'));
    return transfer;
  });
  const sheet = page.getByRole('application');
  await sheet.dispatchEvent('drop', { dataTransfer });
  await expect(player.text('5 by 5')).toBeVisible();
  const { x, y, width, height } = await sheet.boundingBox();
  await player.touch('touchStart', { x: x + width * 0.1, y: y + height / 2 });
  await player.touch('touchMove', { x: x + width * 0.9, y: y + height / 2 });
  await player.touch('touchEnd');
  await expect(player.text('10 tiles cut off')).toBeVisible();
  await expect(player.button('Race it')).toBeDisabled();
  await player.button('Watch the search').tap();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('region', { name: 'DFS' })).toContainText('10 tiles visited, no way through');
  await player.button('Close').tap();

  await player.button('Undo').tap();
  await player.button('Key').tap();
  await sheet.tap();
  await expect(page).toHaveURL(/#1\.FFABYBMA/);
  await page.reload();
  await player.button('Export').tap();
  await expect(page.getByLabel('Maze text')).toHaveValue('S....\n.....\n..K..\n.....\n....E\n');
});

test('the editor draws by mouse, and a stroke that was undone stays undone after a reload', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor`, { screen: 'desktop' });
  const { page } = player;
  const report = page.locator('.report');
  const before = await report.textContent();
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.03);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.97);
  await page.mouse.up();
  await expect(report).toContainText('no way through');
  await expect(page).toHaveURL(/#/);
  const drawn = page.url();
  await player.button('Undo').click();
  await expect(page).not.toHaveURL(drawn);
  await page.reload();
  await expect(report).toHaveText(before);
});

test('a picture shows under what was read from it, and the legend and the brush correct it', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor`);
  const { page } = player;
  const rows = mazeRows('prim', 11, 1);
  const picture = sharp(Buffer.from(mazeSvg(rows, { wall: 3, floor: 20, margin: 25 })));
  const walls = async () => (await exportOf(player)).replace(/[SE]/g, '.').trim();
  const drawn = (symbols) => rows.map((row) => row.map((wall) => symbols[wall]).join('')).join('\n');
  const sheet = page.getByRole('application');

  await page.getByLabel('Open file').setInputFiles(fileOf('maze.jpg', await picture.jpeg().toBuffer()));
  await expect(sheet.locator('image')).toBeVisible();
  expect(await walls()).toBe(drawn('.#'));
  await page.getByLabel('Meaning of dark').selectOption({ label: 'Open' });
  await expect(page.getByLabel('Meaning of light').locator(':checked')).toHaveText('Wall');
  await player.button('Undo').click();
  await player.button('Erase').click();
  await sheet.press('Enter');
  expect(await walls()).toBe(drawn('.#').replace('#', '.'));
  await player.text('Show the picture').click();
  await expect(sheet.locator('image')).toBeHidden();

  await page.getByLabel('Open file').setInputFiles(fileOf('maze.png', await picture.gif().toBuffer()));
  await expect(page.getByRole('alert')).toContainText('This file is GIF');
  expect(player.errors).toEqual([]);
});

test('a drawing outlasts the menu and a reload, with nothing to undo, and stays among your mazes', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor`);
  const { page } = player;
  await player.button('Key').click();
  await page.getByRole('application').click();
  const drawing = await exportOf(player);
  expect(drawing).toContain('K');
  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Maze editor' }).click();
  expect(await exportOf(player)).toBe(drawing);
  await page.reload();
  await expect(player.button('Undo')).toBeDisabled();

  await player.button('New').click();
  await player.button('Blank').click();
  await player.button('Your mazes').click();
  await player.button('Delete').first().dblclick();
  await expect(player.button('Restore')).toHaveCount(1);
  await player.button('Open maze 2, 17 by 17').click();
  expect(await exportOf(player)).toBe(drawing);
});

test('a stroke outlasts a reload or a trip to the menu that comes before the address has caught up', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor#${linkOf('S...E')}`);
  const { page } = player;
  const sheet = page.getByRole('application');
  const drawKeyAt = async (column) => {
    await player.button('Key').click();
    for (const _ of range(column)) await sheet.press('ArrowRight');
    // The address is changed by a timer, which must not fire from here on.
    await page.evaluate(
      'window.realTimeout ??= setTimeout; window.setTimeout = (run, ms) => (ms > 100 ? 0 : realTimeout(run, ms)); 0',
    );
    await sheet.press('NumpadEnter');
  };
  await drawKeyAt(1);
  await page.reload();
  expect(await exportOf(player)).toBe('SK..E\n');
  await drawKeyAt(2);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(sheet).toBeHidden();
  await page.goBack();
  expect(await exportOf(player)).toBe('SKK.E\n');
  await expect(page).toHaveURL(`${server.url}editor#${linkOf('SKK.E')}`);
});

test('the editor takes a pasted link and the usual shortcuts, and says when it cannot save', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor#${linkOf('S...E')}`);
  const { page } = player;
  await player.button('Paste').click();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size.toString(36), 'x'.repeat(size));
      } catch {}
    }
  });
  await page.getByLabel('Maze text').fill(`${server.url}editor#${linkOf('S.K.E')}`);
  await player.button('Use this maze').click();
  await expect(page.getByRole('alert')).toContainText('could not save your maze');
  await page.getByRole('application').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  expect(await exportOf(player)).toBe('S...E\n');
  await page.keyboard.press('Control+y');
  expect(await exportOf(player)).toBe('S.K.E\n');
});

test('a host adds a picture and a text file to the list, and is told how each was read', async ({
  visit,
}) => {
  const host = await visit();
  await host.createRoom({});
  await host.button('Add your own mazes').click();
  const picture = sharp(Buffer.from(mazeSvg(mazeRows('prim', 11, 1), { wall: 4 })));
  await host.page
    .getByLabel('Open files')
    .setInputFiles([
      fileOf('one.png', await picture.png().toBuffer()),
      fileOf('two.txt', Buffer.from('Level two\nWWWWW\nWS.EW\nWWWWW')),
    ]);
  await expect(host.page.getByRole('dialog').last()).toContainText(
    /Wall: “dark”.*Wall: “W”.*Line 1 was skipped/,
  );
  await host.button('Done').click();
  await expect(host.page.getByRole('list', { name: 'Mazes to play through' })).toContainText(
    /11 by 11.*3 by 5/,
  );
});
