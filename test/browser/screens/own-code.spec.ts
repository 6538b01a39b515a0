import { parseMaze, solveBfs } from '../../../shared/index.js';
import { RELEASED } from '../../support/fixtures.js';
import { expect, test } from '../fixtures.js';
import { faultsAtEverySize } from './every-size.js';

test("copy a replay's maze, check a path through it, and open it in the editor", async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}replay`, { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = player;
  await page.getByLabel('Open a replay file').setInputFiles(`${RELEASED}/replay-open.json`);
  await player.button('Watch the search, or try your own code').click();
  await player.button('Your code').click();
  await page.getByLabel('Programming language').selectOption('C#');
  await player.button('Copy').click();
  await expect(player.button('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const { maze, start, exits } = parseMaze(copied);
  const path = solveBfs(maze, start, exits[0]);

  const box = page.getByRole('textbox', { name: 'Your path' });
  const verdict = page.getByRole('dialog').getByRole('status');
  await box.fill(`Path: ${JSON.stringify(path)}\nlength: ${path.length}`);
  await expect(verdict).toContainText(`in ${path.length - 1} steps, as short as can be`);
  await box.fill(path.toSpliced(3, 1).join(' -> '));
  await expect(verdict).toContainText(`Step 3 jumps from (${path[2].join(', ')}) to (${path[4].join(', ')})`);
  await expect(page.locator('.maze-figure .wrong-mark')).toBeVisible();
  await box.fill(path.toReversed().join('\n'));
  await expect(verdict).toContainText('It seems to run backwards');
  expect(await faultsAtEverySize(player, 'own-code')).toEqual([]);

  const [editor] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Open in the editor' }).click(),
  ]);
  await editor.getByRole('button', { name: 'Watch the search' }).click();
  await editor.getByRole('button', { name: 'Your code' }).click();
  await expect(editor.getByLabel('The maze as an array')).toHaveValue(copied);
  expect(player.errors).toEqual([]);
});
