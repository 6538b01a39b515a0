import { expect, test } from 'vitest';
import { drawGauges } from '../../client/game/gauges.js';
import { DASH } from '../../shared/race/commands.js';
import { range } from '../../shared/base/lists.js';
import { linkOf } from '../support/levels.js';
import { Party, START } from '../support/party.js';

function spritesOn(picture, figure = picture.racers[0]) {
  const names = [];
  drawGauges({ painter: Object.create({ draw: ({ name }) => names.push(name) }), picture, pulse: 0 }, figure);
  return names;
}

function started(settings) {
  const party = new Party({ customMaze: linkOf(`S..K..K${'.'.repeat(70)}E`), ...settings });
  const host = party.join();
  host.ask(START);
  return { party, host, race: host.session.race };
}

test('keys go as they are taken, and the ring fills again after a dash', () => {
  const { party, host, race } = started();
  const shown = { key: [], dash: [] };
  party.runUntil(
    () => host.session.results,
    () => {
      host.drive();
      if (race.ownRacer?.keys === 1 && race.ownRacer.dashUntil === 0) host.session.act(DASH);
      const names = spritesOn(race.picture(0));
      for (const [kind, seen] of Object.entries(shown)) {
        const name = names.find((each) => each.startsWith(kind)) ?? 'none';
        if (name !== seen.at(-1)) seen.push(name);
      }
    },
  );
  expect(shown).toEqual({
    key: ['key row 2', 'key row 1', 'none'],
    dash: ['dash ready', ...range(8).map((lit) => `dash ${lit}`), 'dash ready', 'none'],
  });
});

test('an intangible racer has a dash and no keys', () => {
  const picture = started().race.picture(0);
  const [figure] = picture.racers;
  expect(spritesOn(picture, { ...figure, racer: { ...figure.racer, intangible: true } })).toEqual([
    'dash ready',
  ]);
});

test('only a race with powers has a meter', () => {
  const hasMeter = (mode) =>
    spritesOn(started({ mode }).race.picture(0)).some((name) => name.startsWith('meter'));
  expect([hasMeter('party'), hasMeter('race')]).toEqual([true, false]);
});
