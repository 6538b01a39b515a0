import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { unpackRoute } from '../../../shared/protocol/route-codec.js';
import { levelFromWire } from '../../../shared/protocol/wire-level.js';
import { draftOf, kindsOn } from '../../support/courses.js';
import { expect, expectAccessible, test } from '../fixtures.js';
import { pretendGpu } from '../mocks/gpu.js';

const BARE = ['S..K.....', '#########', '.E.......'];
const DRAWN = draftOf('S~=K.>D.1', '#########', '.E......1');

/** Chooses a tool, and clicks each tile in turn. */
async function draw(player, tool, ...tiles) {
  await player.button(tool).click();
  for (const [row, col] of tiles) {
    const { x, y } = await player.page
      .locator('.sheet svg')
      .evaluate(
        (svg, point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON(),
        [col, row],
      );
    await player.page.mouse.click(x, y);
  }
}

test('draw a maze with every feature, load it into an open room, and race it', async ({ visit, server }) => {
  const host = await visit(server.url, { prepare: (context) => context.addInitScript(pretendGpu) });
  await host.createRoom({ World: 'cosmos' });
  await expect(host.page.getByRole('img', { name: 'A sample of Cosmos' })).toBeVisible();

  const editor = await visit(`${server.url}editor`, { screen: 'desktop' });
  await editor.button('Paste').click();
  await editor.page.getByLabel('Maze text').fill(BARE.join('\n'));
  await editor.button('Use this maze').click();
  await draw(editor, 'Portal', [0, 8]);
  await expect(editor.text('The portal at 0,8 needs its other end')).toBeVisible();
  await draw(editor, 'Portal', [2, 8]);
  await draw(editor, 'Mud', [0, 1]);
  await draw(editor, 'Boost', [0, 2]);
  await draw(editor, 'Gate', [0, 5]);
  await draw(editor, 'Door', [0, 6]);
  await expect(editor.text('Best route: 15 steps, par 0:02.73')).toBeVisible();
  await expect.poll(() => editor.page.url().split('#')[1]).toMatch(/^2\./);
  await expect.poll(() => decodeLayout(editor.page.url().split('#')[1])).toEqual(DRAWN);
  const sound = editor.page.url();

  // With a second key behind it, the gate can be passed too soon.
  await draw(editor, 'Key', [0, 1]);
  await draw(editor, 'Start', [0, 2]);
  await expect(editor.text('Crosses mark')).toBeVisible();
  await expect(editor.button('Race it')).toBeDisabled();
  await expectAccessible(editor);
  await expect.poll(() => decodeLayout(editor.page.url().split('#')[1]).start).toBe(2);

  await host.button('Add your own mazes').click();
  await host.page.getByLabel('Maze links or text').fill(`${sound}\n${editor.page.url()}`);
  await host.button('Add').click();
  await expect(host.page.getByRole('alert')).toContainText('Link 2: A racer could be trapped at 0,5');
  await host.page.getByLabel('Maze links or text').fill(sound);
  await host.button('Add').click();
  await expect(host.page.getByRole('list', { name: 'Mazes to play through' })).toContainText('3 by 9');
  await expectAccessible(host);

  await host.button('Start race').click();
  await expect(host.page.getByRole('region', { name: 'This maze' }).getByRole('listitem')).toHaveCount(5);
  await expect(host.page.getByRole('region', { name: 'This maze' })).toContainText('Cosmos');
  await host.drive();
  await expect(host.results).toBeVisible();
  const { level: wire, rows } = host.session.results;
  const level = levelFromWire(wire);
  expect(kindsOn(level, unpackRoute(level, level.start, rows[0].route))).toHaveLength(5);
  expect([host.errors, editor.errors]).toEqual([[], []]);
});
