import { builtPages } from '../../../server/net/pages.js';
import { linkOf } from '../../support/levels.js';
import { startTestServer } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { roomWith } from '../guests.js';
import { faultsAtEverySize } from './every-size.js';

const withAllOn = (context) =>
  context.addInitScript(`
    localStorage['mazerush.relaxed'] ??= 'true';
    localStorage['mazerush.helps'] ??= '["arrow", "wait"]';
  `);

test('the third loss of a stage brings the offer, and one tap takes it', async ({ visit }) => {
  const server = await startTestServer(
    {},
    { pages: () => builtPages('dist/client', '/'), nowMs: () => performance.now() },
  );
  try {
    const player = await visit(`${server.url}tour`);
    const lose = async (button) => {
      await player.button(button).click();
      await expect(player.page.getByRole('timer')).toBeVisible();
      // Its time runs out at once, to save the wait.
      for (const { phase } of server.services.manager.rooms.values()) phase.race.endTick = 1;
      await expect(player.button('Retry')).toBeVisible();
    };
    await lose('Play stage 1');
    await lose('Retry');
    await player.page.reload();
    await expect(player.button('Retry')).toBeVisible();
    await expect(player.button('Try with help')).toBeHidden();
    await lose('Retry');
    const faults = await faultsAtEverySize(player, 'offer');
    await lose('Try with help');
    const { relaxed, rows } = player.session.results;
    expect([relaxed, rows.find(({ racer }) => racer === 0).entrant.helps]).toEqual([true, ['arrow', 'wait']]);
    await expect(player.button('Try without help')).toBeVisible();
    faults.push(...(await faultsAtEverySize(player, 'assisted-results')));
    expect(faults).toEqual([]);
  } finally {
    await server.close();
  }
});

test('a third loss is offered help as soon as the rival is out', async ({ visit, server }) => {
  const prepare = (context) =>
    context.addInitScript(`localStorage['mazerush.losses'] ??= '{"0": ["a", "b"]}'`);
  const player = await visit(`${server.url}tour`, { prepare });
  await player.button('Play stage 1').click();
  await player.racing();
  const offer = player.page.locator('.briefing').getByRole('button', { name: 'Try with help' });
  await expect(offer).toBeHidden();
  await expect(offer).toBeVisible({ timeout: 60_000 });
  const faults = await faultsAtEverySize(player, 'early-offer');
  await offer.click();
  await expect(player.page.locator('.clock')).toContainText('Relaxed');
  expect(faults).toEqual([]);
});

test('pace and helps fit on the tour map and the daily page', async ({ visit, server }) => {
  const player = await visit(`${server.url}tour`, { prepare: withAllOn });
  const button = player.page.getByRole('button', { name: /^Pace and helps/ });
  await expect(button).toBeVisible();
  const faults = await faultsAtEverySize(player, 'assisted-tour');
  await button.click();
  faults.push(...(await faultsAtEverySize(player, 'pace-and-helps')));
  await player.page.goto(`${server.url}daily`);
  await expect(player.button('Practise this maze')).toBeVisible();
  faults.push(...(await faultsAtEverySize(player, 'assisted-daily')));
  expect(faults).toEqual([]);
});

test("a guest sees the host's pace and helps, which fit in the lobby and the race", async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, { mode: 'race', customMaze: linkOf(`S${'.'.repeat(125)}E`) });
  const host = await visit(link);
  await host.openSettings();
  await host.page.getByRole('checkbox', { name: 'Relaxed pace' }).click();
  const guest = await visit(link);
  await expect(guest.page.locator('.relaxed')).toBeVisible();
  await host.page.locator('.members .me button').click();
  for (const name of ['Show the way', 'Wait at junctions'])
    await host.page.getByRole('checkbox', { name }).check();
  await expect(guest.page.getByRole('img', { name: 'Wait at junctions' })).toBeVisible();
  await guest.button('Leave').click();
  const faults = await faultsAtEverySize(host, 'own-helps');
  await host.button('Done').click();
  faults.push(...(await faultsAtEverySize(host, 'relaxed-lobby')));
  await host.button('Start race').click();
  await host.racing();
  faults.push(...(await faultsAtEverySize(host, 'relaxed-race')));
  expect(faults).toEqual([]);
});
