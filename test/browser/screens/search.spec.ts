import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { draftOf } from '../../support/courses.js';
import { expect, test } from '../fixtures.js';

/** The largest maze whose tiles are numbered. */
const HALL = encodeLayout(
  draftOf('S'.padEnd(12, '.'), ...Array(10).fill('.'.repeat(12)), 'E'.padStart(12, '.')),
);

test('both searches fit a laptop, and their numbers can be read on a phone too', async ({
  visit,
  server,
}) => {
  const player = await visit(`${server.url}editor#${HALL}`, { reducedMotion: 'reduce' });
  const { page } = player;
  await player.button('Watch the search').click();
  const bfs = page.getByRole('region', { name: 'BFS' });
  await expect(bfs).toContainText('144 tiles visited, path of 22 steps');

  for (const [width, height] of [
    [1366, 768],
    [1280, 720],
    [1280, 600],
    [390, 844],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 });
    const { fontPx, share } = await bfs.getByText('88', { exact: true }).evaluate((text) => ({
      fontPx: parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      share: text.getBBox().width / text.parentNode.querySelector('rect').getBBox().width,
    }));
    expect(fontPx).toBeGreaterThan(12);
    expect(share).toBeLessThan(0.8);
    if (width > height)
      expect(await page.getByRole('dialog').evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(
        0,
      );
  }

  await player.button('Step').click();
  await expect(page.getByRole('slider')).toHaveValue('0');
});
