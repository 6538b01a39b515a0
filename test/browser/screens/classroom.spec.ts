import { CORRIDOR } from '../../support/levels.js';
import { post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { socketsIn } from '../guests.js';
import { faultsAtEverySize } from './every-size.js';

const SIZES = [
  [320, 568],
  [1280, 720],
];

test('a teacher silences a guest, turns class mode on, and renames a newcomer', async ({ visit, server }) => {
  test.setTimeout(180_000);
  const address = await post(server.url, 'api/rooms', JSON.stringify({ settings: { customMaze: CORRIDOR } }));
  const link = `${server.url}r/${address.code}`;
  const teacher = await visit(link, { reducedMotion: 'reduce' });
  const { page } = teacher;
  await expect(teacher.button('Start race')).toBeVisible();
  const [rude] = await socketsIn(server, address, ['Rude']);
  rude.send({ type: 'chat', text: 'boo' });
  await expect(page.getByRole('log')).toContainText('boo');
  await teacher.button('Options for Rude').click();
  await teacher.button('Silence for everyone').click();
  await expect(page.getByRole('log')).not.toContainText('boo');

  await teacher.button('Classroom').click();
  await page.getByLabel('Class mode').dblclick({ delay: 100 });
  await expect(page.getByRole('main')).not.toContainText('Rude');
  const faults = await faultsAtEverySize(teacher, 'class-options', SIZES);
  await teacher.button('Close').click();

  const pupil = await visit(link, { isNew: true, reducedMotion: 'reduce' });
  const welcome = pupil.page.getByRole('dialog');
  await expect(welcome).toContainText('You are');
  const { name } = pupil.session.room.members.at(-1);
  await expect(welcome).toContainText(name);
  await expect(pupil.page.getByRole('textbox')).toHaveCount(0);
  await pupil.button('Let’s go!').click();

  await teacher.button(`Options for ${name}`).click();
  await teacher.button('Rename for everyone').click();
  await page.getByLabel('New name').fill('Sam');
  faults.push(...(await faultsAtEverySize(teacher, 'class-rename', SIZES)));
  await teacher.button('Save').click();
  await expect(pupil.toast).toContainText('The host changed your name');
  await pupil.page.reload();
  await expect(pupil.text(/You are .?Sam/)).toBeVisible();
  expect(faults).toEqual([]);
});
