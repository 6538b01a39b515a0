import { RIGHT } from '../../shared/maze/grid.js';
import { hold } from '../../shared/race/commands.js';
import { expect, expectAccessible, QUICK, test } from './fixtures.js';

const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });

test('mid-race the host can share the link, lock the room and hide its code', async ({ visit }) => {
  const host = await visit(
    undefined,
    withScript(() => (navigator.share = async ({ url }) => void (window.shared = url))),
  );
  const link = await host.createRoom(QUICK);
  await host.button('Start race').click();
  await host.button('Race menu').click();
  await host.button('Invite').click();
  await expectAccessible(host);
  await host.button('Share').click();
  await host.page.getByLabel('Lock room').click();
  await host.button('Hide code').click();
  await expect.poll(() => host.session.room.locked).toBe(true);
  expect(await host.page.evaluate(() => window.shared)).toBe(link);
  expect(host.page.url()).not.toContain(link.split('/').at(-1));

  await host.page.keyboard.press('Escape');
  await host.button('Change your racer').click();
  await host.button('Done').click();
  await expect(host.button('Change your racer')).toBeFocused();
});

/** Runs in the page, and opens up the gap between a race's snapshot and the change to its room. */
function holdBackChanges() {
  const original = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  let queue = Promise.resolve();
  const frames = async (count) =>
    count > 0 && (await new Promise(requestAnimationFrame)) && frames(count - 1);
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(receive) {
      original.set.call(this, (event) => {
        queue = queue
          .then(() => frames(String(event.data).includes('"change"') ? 30 : 0))
          .then(() => receive(event));
      });
    },
  });
}

test('with storage forbidden and slow news, the tour starts, and a held key works through a restart', async ({
  visit,
}) => {
  const forbidStorage = () => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
  };
  const player = await visit(undefined, withScript(`(${forbidStorage})();(${holdBackChanges})()`));
  const { keyboard } = player.page;
  await player.button('Play vs bots').click();
  await expect(player.page.getByRole('heading', { name: 'Stage 1' })).toBeVisible();
  await keyboard.down('ArrowRight');
  await keyboard.press('KeyR');
  await expect.poll(() => player.session.race?.snapshot.serial).toBe(2);
  player.sent = [];
  // A second `down` is the keyboard's own repeat.
  await expect.poll(() => keyboard.down('ArrowRight').then(() => player.acts)).toContain(hold(RIGHT));
  expect(player.errors).toEqual([]);
});

test('the countdown is heard, unless sound is off in any tab', async ({ visit }) => {
  const tapSpeakers = () => {
    const start = Reflect.get(OscillatorNode.prototype, 'start');
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.notes += Number(this.context.state === 'running');
      start.call(this, at);
    };
  };
  const player = await visit(undefined, withScript(tapSpeakers));
  const notes = () => player.page.evaluate(() => window.notes);
  const otherTab = await player.page.context().newPage();
  await otherTab.goto(`${player.page.url()}editor`);
  await otherTab.getByRole('button', { name: 'Options' }).click();
  await otherTab.getByLabel('Sound').uncheck();
  await otherTab.close();
  await player.button('Play vs bots').click();
  await player.racing();
  expect(await notes()).toBe(0);
  await player.button('Turn sound on').click();
  await player.page.keyboard.press('KeyR');
  await expect.poll(notes).toBeGreaterThan(0);
});

test.describe('past the limit on bots', () => {
  test.use({ serverArgs: ['--bots-per-address', '1'] });

  test('a solo race says why it did not start, and offers another try', async ({ visit }) => {
    const player = await visit(
      undefined,
      withScript(() => (localStorage['mazerush.stagesWon'] = 4)),
    );
    await player.button('Play vs bots').click();
    await expect(player.page.getByRole('alert')).toContainText('Too many bots');
    await player.button('Try again').click();
    await expect.poll(() => player.received.filter(({ error }) => error === 'too-many-bots')).toHaveLength(2);
  });
});
