import { join, resolve } from 'node:path';
import { parseMaze, solveBfs } from '../../../shared/index.js';
import { runBot } from '../../bot/solvers.js';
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

test("a practice replay opens with the program's search beside BFS and DFS", async ({ visit, server }) => {
  const { cwd } = await runBot('--practice', '1', '--', process.execPath, resolve('examples/solver.mjs'));
  const player = await visit(`${server.url}replay`, { reducedMotion: 'reduce' });
  const { page } = player;
  await page.getByLabel('Open a replay file').setInputFiles(join(cwd, 'practice-search.json'));
  const tallyOf = (name) => page.getByRole('region', { name, exact: true }).locator('.tally');
  await expect(tallyOf('DFS')).toContainText('path of');
  // The starter is a BFS that tries the ways in the same order.
  await expect(tallyOf('solver')).toHaveText(await tallyOf('BFS').textContent());
  expect(await faultsAtEverySize(player, 'program-search')).toEqual([]);
  expect(player.errors).toEqual([]);
});
