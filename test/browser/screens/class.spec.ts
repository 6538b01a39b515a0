import { readFile } from 'node:fs/promises';
import { range } from '../../../shared/base/lists.js';
import { CORRIDOR } from '../../support/levels.js';
import { buildOf, openSocket, post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { twoInRoom } from '../guests.js';
import { faultsAtEverySize } from './every-size.js';

const PROJECTORS = [
  [1024, 768],
  [1280, 720],
  [1280, 800],
  [1920, 1080],
];

/** Runs in the page. Counts those that lie wholly within the window, and within everything that could clip them. */
function countInSight(elements) {
  return elements.filter((element) => {
    const box = element.getBoundingClientRect();
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { top, right, bottom, left } = parent.getBoundingClientRect();
      const clips = parent === document.documentElement || getComputedStyle(parent).overflow !== 'visible';
      const spill = Math.max(top - box.top, box.bottom - bottom, left - box.left, box.right - right);
      if (clips && (spill > 1 || parent.scrollTop > 0)) return false;
    }
    return box.height > 0;
  }).length;
}

test('a class of 30 and its code fit a projector, in the lobby and on the big screen', async ({
  visit,
  server,
}) => {
  const address = await post(server.url, 'api/rooms', JSON.stringify({ settings: {} }));
  const link = `${server.url}r/${address.code}`;
  const host = await visit(link);
  await expect(host.button('Start race')).toBeVisible();
  const build = await buildOf(server.url);
  const names = range(29).map((at) =>
    at % 4 ? `Wolfgang Maximiliano ${at}` : `迷宫里的小小探险家和朋友们${at}`,
  );
  const pupils = names.map((name, at) =>
    openSocket(server.url, address, { build, name, isProgram: at % 7 === 1 }),
  );
  for (const pupil of pupils) {
    await pupil.next('room');
    pupil.send({ type: 'ready', ready: true });
  }
  const screen = await visit(`${link}/screen`);
  for (const [name, player, rows] of [
    ['class-lobby', host, '.players > .members li'],
    ['class-screen', screen, '.tv-roll li'],
  ]) {
    const { page } = player;
    await expect(page.locator(rows).getByText('ready', { exact: true })).toHaveCount(29);
    const programs = page
      .getByText('program', { exact: true })
      .or(page.getByRole('img', { name: 'program' }));
    await expect(page.locator(rows).locator(programs)).toHaveCount(4);
    for (const [width, height] of PROJECTORS) {
      await page.setViewportSize({ width, height });
      expect(
        await page.locator(`${rows}, .code`).evaluateAll(countInSight),
        `${name} ${width}×${height}`,
      ).toBe(31);
    }
    expect(
      await faultsAtEverySize(player, name, [...PROJECTORS, ...(player === host ? [[320, 568]] : [])]),
    ).toEqual([]);
  }
  await host.button(`Options for ${names[28]}`).click();
  await expect(host.page.getByRole('dialog', { name: names[28] })).toBeVisible();
  for (const { socket } of pupils) socket.close();
});

test('the host pauses a race for everyone, and downloads its results', async ({ visit, server }) => {
  const [host, phone, hostName] = await twoInRoom({ visit, server }, { customMaze: CORRIDOR, chasers: 0 });
  const screen = await visit(`${host.page.url()}/screen`);
  await host.button('Start race').click();
  await expect.poll(() => host.session.race?.tick).toBeGreaterThan(0);
  await host.page.keyboard.press('Escape');
  await host.button('Race menu').click();
  await host.button('Pause for everyone').click();
  for (const player of [phone, screen])
    await expect(player.text('The host has paused the race.')).toBeVisible();
  await expect(phone.page.locator('canvas')).toBeHidden();
  await expect(phone.button('Resume')).toHaveCount(0);
  expect(
    await faultsAtEverySize(host, 'paused-for-all', [
      [320, 568],
      [568, 320],
    ]),
  ).toEqual([]);

  await host.button('Resume').click();
  for (const { page } of [host, phone]) await expect(page.locator('.paused')).toHaveCount(0);
  await host.page.keyboard.press('ArrowRight');
  await phone.page.keyboard.press('ArrowRight');
  const [file] = await Promise.all([
    host.page.waitForEvent('download'),
    host.button('Download results (CSV)').click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^mazerush-[\d-]+\.csv$/);
  const lines = (await readFile(await file.path(), 'utf8')).split('\r\n');
  expect(lines[0]).toBe('\ufeffPlace,Name,Kind,Points,Time (s)');
  expect(lines[1]).toMatch(new RegExp(`^1,"${hostName}",person,\\d+,[\\d.]+$`));
});
