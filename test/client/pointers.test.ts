import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawPointers } from '../../client/game/pointers/pointers.js';
import { Track } from '../../client/game/pointers/track.js';
import { spotDistance } from '../../client/picture/picture.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { draftOf } from '../support/courses.js';
import { Party, START } from '../support/party.js';

const CLEAR = { left: 0, top: 0, width: 20, height: 20 };
const MINIMAP = { left: 14, top: 0.5, width: 5.5, height: 5.5 };
const MIDDLE = { x: 10, y: 10 };
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('a pointer stands at the edge, on the line to its target, even one that fog hides within the view', () => {
  const targets = [
    { x: 46, y: 18 },
    { x: 10, y: -50 },
    { x: 4, y: 10 },
  ];
  expect(new Track(CLEAR, null, 1).place(MIDDLE, targets, 2)).toEqual([
    near(19, 12),
    near(10, 1),
    near(1, 10),
  ]);
});

test('a racer who runs along the edge has the pointer ahead of them, not on them', () => {
  expect(new Track(CLEAR, null, 1).place({ x: 0.8, y: 15 }, [{ x: 0.5, y: 5 }], 2)).toEqual([near(1, 1)]);
});

test('what the minimap covers is not shown, and is pointed to from beside it', () => {
  const [track, key] = [new Track(CLEAR, MINIMAP, 1), { x: 16, y: 2 }];
  expect([track.shows(key), track.shows(MIDDLE)]).toEqual([false, true]);
  expect(track.place(MIDDLE, [key], 2)).toEqual([near(13, 6)]);
});

test('pointers keep within the view, off the minimap and off each other', () => {
  const between = (min, max) => fc.integer({ min, max });
  const eyes = fc.record({ x: between(1, 19), y: between(8, 19) });
  const targets = fc.array(fc.record({ x: between(-30, 50), y: between(-30, 50) }), { maxLength: 13 });
  fc.assert(
    fc.property(eyes, targets, fc.constantFrom(null, MINIMAP), (eye, spots, minimap) => {
      const places = new Track(CLEAR, minimap, 1).place(eye, spots, 2);
      expect(places).toHaveLength(spots.length);
      for (const [index, place] of places.entries()) {
        const { x, y } = place;
        expect(Math.min(x, y, 20 - x, 20 - y)).toBeGreaterThan(0.99);
        expect(minimap !== null && x > 13.01 && y < 6.99).toBe(false);
        for (const other of places.slice(0, index)) expect(spotDistance(place, other)).toBeGreaterThan(1.4);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("in fog, the pointer to a door's key has its number before the door is seen", () => {
  const party = new Party({ fog: true, customMaze: encodeLayout(draftOf(`S${'.'.repeat(20)}K.D.K.E`)) });
  const host = party.join();
  host.ask(START);
  const picture = host.session.race.picture(0);
  const names = [];
  const painter = Object.create({ draw: ({ name }) => names.push(name) });
  const view = { width: 400, height: 400, density: 1, clear: { left: 0, top: 0, width: 400, height: 400 } };
  drawPointers(
    { painter, picture, pulse: 0 },
    view,
    { tilePx: 10, scroll: { x: -20, y: -200 } },
    null,
    picture.racers[0],
  );
  expect(names.filter((name) => name.includes('sign'))).toEqual([
    'door key sign 0',
    'key sign',
    'exit sign false',
  ]);
});
