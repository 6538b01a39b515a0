import { range } from '../../../shared/base/lists.js';
import { linkOf } from '../../support/levels.js';
import { faultsAtEverySize } from './every-size.js';
import { expect, test } from '../fixtures.js';
import { guestIn, roomWith } from '../guests.js';

for (const [winners, others] of [
  [2, 2],
  [1, 15],
]) {
  test(`the podium holds ${winners} in first place and ${others} tied behind, at every size`, async ({
    visit,
    server,
  }) => {
    const { code, link } = await roomWith(server, { customMaze: linkOf('S...E'), maxRacers: 32 });
    const racers = [];
    for (const index of range(winners + others))
      racers.push(await guestIn(server, code, `Cosmic Otter ${index}`));
    const [host] = racers;
    host.session.send({ type: 'start', sameMaze: false });
    await expect.poll(() => racers.every(({ session }) => session.race)).toBe(true);
    for (const { session } of racers.slice(0, winners)) session.act(4);
    await expect.poll(() => host.session.results ?? host.session.room.phase.inGrace).toBeTruthy();
    if (others > 0) host.session.send({ type: 'end-grace' });

    const watcher = await visit(link, { reducedMotion: 'reduce' });
    const podium = watcher.page.getByRole('list', { name: 'Podium' });
    await expect(podium.getByRole('listitem')).toHaveCount(winners + others);
    expect(await faultsAtEverySize(watcher, `podium-${winners}`)).toEqual([]);
    for (const racer of racers) racer.close();
  });
}
