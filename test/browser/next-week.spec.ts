import { Store } from '../../server/store/store.js';
import { runningLater } from '../support/server/later.js';
import { startBuiltServer } from '../support/server/process.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { closeTabs, comeBack, cupFromRelease, EIGHT_DAYS_MS, finishCup, RELEASED_ROOM } from './next-week.js';

/** Another process takes the server's place, eight days later. */
async function replaced(server, whileStopped) {
  expect(await server.stop('SIGTERM')).toBe(0);
  await whileStopped?.();
  const { port, dataDir } = server;
  const next = await startBuiltServer({ port, dataDir, env: runningLater(EIGHT_DAYS_MS) });
  return Object.assign(server, next);
}

/** The dialog underneath may have a button of the same name, and is the last one until the question has opened. */
const confirm = (player, name) =>
  player.page.locator('dialog .choices').getByRole('button', { name, exact: true }).click();

test('three friends finish a cup, and eight days later the same link gives them their champion and handicaps', async ({
  visit,
  server,
}) => {
  const evening = await finishCup(visit, server.url);
  const { link, friends } = evening;
  await friends[0].button('Details').click();
  const cupLink = await friends[0].page.getByRole('link', { name: 'Cup page' }).getAttribute('href');
  // As Safari does after a week.
  await friends[1].page.goto(`${server.url}healthz`);
  await friends[1].page.evaluate(() => localStorage.clear());
  await closeTabs(evening);
  await replaced(server);

  const stranger = await visit(link, { screen: 'phone' });
  await expect(stranger.text('Nobody is here yet')).toBeVisible();
  expect(JSON.stringify(stranger.received)).not.toMatch(/Ann|Bo|Cy/);
  const [ann, bo, cy] = await comeBack(evening);
  await expect(stranger.button('Ready')).toBeVisible();
  await expectAccessible(ann);

  await test.step("the host names the room, and gives Cy's place to her new phone", async () => {
    await ann.button('Room options').click();
    await ann.page.getByLabel('Room name').fill('Never mind');
    await ann.page.keyboard.press('Escape');
    await ann.button('Room options').click();
    await expect(ann.page.getByLabel('Room name')).toHaveValue('');
    await ann.page.getByLabel('Room name').fill('Fridays');
    await ann.page.keyboard.press('Enter');
    await expect(bo.page.getByRole('heading', { level: 1 })).toHaveText('Fridays');
    await cy.page.close();
    await ann
      .button(`Options for ${ann.session.room.members.find(({ id }) => id === stranger.session.id).name}`)
      .click();
    await ann.button('Make host').click();
    await confirm(ann, 'Cancel');
    await ann.button('Give back their old place').click();
    await ann.page.getByRole('dialog').last().getByRole('button', { name: 'Cy', exact: true }).click();
    await confirm(ann, 'Give the place');
    await expect(stranger.toast).toHaveText('You have your old place back.');
    expect(stranger.session.room.format.handicaps[stranger.session.id].keys).toBe(evening.handicaps.Cy);
  });

  await test.step('a new code takes along whoever is there, and the front page leads the rest to it', async () => {
    await bo.button('Leave').click();
    await ann.button('Room options').click();
    await ann.button('New code').click();
    await confirm(ann, 'New code');
    await expect(stranger.page).not.toHaveURL(link);
    await expect(ann.page).toHaveURL(stranger.page.url());
    await bo.page.reload();
    await bo.page
      .getByRole('region', { name: 'Your rooms' })
      .getByRole('button', { name: /^Fridays/ })
      .click();
    await expect(bo.page).toHaveURL(ann.page.url());
    await expect(bo.page.getByRole('img', { name: 'Holds the cup' })).toBeVisible();
  });

  await test.step("the cup is in Bo's history, and its page plays each round", async () => {
    await bo.page.goto(`${server.url}replay`);
    await expect(bo.page.getByRole('listitem')).toHaveText([/^Party cup.*Won$/]);
    await bo.page.getByRole('link', { name: /^Party cup/ }).click();
    await expect(bo.page).toHaveURL(cupLink);
    await expect(bo.page.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(3);
    await expect(bo.page.getByRole('list', { name: 'Awards' })).toContainText('Won 2 rounds');
    await expectAccessible(bo);
    await expect(bo.page.getByRole('link', { name: 'Watch replay' })).toHaveCount(2);
    await bo.page.getByRole('link', { name: 'Watch replay' }).first().click();
    await expect(bo.page.locator('canvas')).toBeVisible();
  });

  await ann.button('Room options').click();
  await ann.button('Delete room').click();
  await confirm(ann, 'Delete room');
  await expect(stranger.text('The host deleted the room.')).toBeVisible();
  expect([ann, bo, stranger].flatMap(({ errors }) => errors)).toEqual([]);
});

test('so does the link of a room that was open across the upgrade from b0de1c0', async ({
  visit,
  server,
}) => {
  const evening = await cupFromRelease(visit, server.url);
  await replaced(server, async () => {
    const store = new Store(server);
    const row = { ...RELEASED_ROOM, saved_ms: Date.now() };
    await (await store.database()).insertInto('checkpoints').values(row).execute();
    await store.close();
  });
  await comeBack(evening);
});
