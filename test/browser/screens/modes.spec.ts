import { DOWN } from '../../../shared/maze/grid.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { seconds } from '../../../shared/race/rules.js';
import { draftOf } from '../../support/courses.js';
import { linkOf } from '../../support/levels.js';
import { expect, expectAccessible, test } from '../fixtures.js';
import { twoInRoom } from '../guests.js';
import { statesOf } from '../../support/racers.js';

async function startTogether(host, phone, intros) {
  await host.button('Start race').click();
  await Promise.all(
    [host, phone].map(({ page }, index) => expect(page.locator('.briefing')).toContainText(intros[index])),
  );
  await Promise.all([host.racing(), phone.racing()]);
}

test('a player calls from a cage, and their teammate frees them', async ({ visit, server }) => {
  // The gate keeps the chaser from the start, and the long way out keeps the clock from running down.
  const rows = ['#S', '#v', `L${'.'.repeat(120)}KE`];
  const customMaze = encodeLayout(draftOf(...rows.map((row) => row.padEnd(123, '#'))));
  const [host, phone, hostName, phoneName] = await twoInRoom(
    { visit, server },
    { mode: 'escape', customMaze },
  );
  await startTogether(host, phone, ['Escape: maze 1', 'Escape: maze 1']);
  await Promise.all([host.keepWords(), phone.keepWords()]);
  const clock = async () => Number((await host.page.getByRole('timer').textContent()).replace(':', ''));
  await expect.poll(clock).toBeLessThan(await clock());
  await host.page.keyboard.press('KeyE');
  // Standing still on purpose, or the warning of a stand-in would take the callouts' place.
  await host.page.keyboard.down('ArrowUp');
  await expect.poll(() => statesOf(phone.session.race.state.racers[0]).claim?.key).toBe(0);

  await phone.swipe(DOWN);
  await phone.button('Help!').tap();
  await expect.poll(() => host.wordsKept()).toContain(`${phoneName} called for help!`);
  await expect
    .poll(() => phone.racer.stunnedUntil - phone.session.race.tick, { timeout: 30_000 })
    .toBeGreaterThan(seconds(3));
  await Promise.all([host.page.keyboard.up('ArrowUp'), phone.swipe(DOWN)]);
  await host.page.keyboard.press('ArrowDown');
  await expect.poll(() => statesOf(phone.racer).rescuers).toEqual([0]);
  await expect.poll(() => phone.wordsKept()).toContain(`${hostName} freed you!`);
  await expectAccessible(phone);
  expect([...host.errors, ...phone.errors]).toEqual([]);
});

test("one player's beast catches another, who then joins the hunters", async ({ visit, server }) => {
  const customMaze = linkOf('E.....S..........L');
  const [host, phone, hostName, phoneName] = await twoInRoom({ visit, server }, { mode: 'hunt', customMaze });
  await expect(host.text('This game needs 3 racers')).toBeVisible();
  await host.button('Add rival').click();
  await startTogether(host, phone, ['You hunt!', 'You run!']);
  // Standing still on purpose, so that no bot runs for them.
  await phone.page.keyboard.down('ArrowUp');
  await Promise.all([host.keepWords(), phone.keepWords()]);

  await host.page.keyboard.press('ArrowLeft');
  await expect.poll(() => phone.wordsKept()).toContain(`${hostName} caught you!`);
  await expect.poll(() => host.wordsKept()).toContain(`You caught ${phoneName}!`);
  await expect.poll(() => phone.racer.protectedUntil - phone.session.race.tick).toBeLessThan(0);
  await host.page.keyboard.press('ArrowRight');
  await expect(phone.results.getByRole('row', { name: phoneName })).toContainText('Turned');
  await expect(phone.page.getByRole('group', { name: 'Hunters' })).toContainText(phoneName);
  await expectAccessible(phone);
  expect([...host.errors, ...phone.errors]).toEqual([]);
});
