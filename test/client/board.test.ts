import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RACER_SCALE, CROWD_SCALE } from '../../client/art/characters.js';
import { tensionOf } from '../../client/audio/tension.js';
import { drawActors } from '../../client/game/actors.js';
import { frameMaze, shotAt } from '../../client/game/camera.js';
import { LabelSpace } from '../../client/game/label-space.js';
import { CROWN } from '../../client/game/sprites.js';
import { cuesBetween } from '../../client/picture/cues.js';
import { Moods } from '../../client/picture/moods.js';
import { spotDistance } from '../../client/picture/picture.js';
import { minBy } from '../../shared/base/lists.js';
import { DASH } from '../../shared/race/commands.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { linkOf } from '../support/levels.js';
import { Party } from '../support/party.js';

const viewOf = (width, height, [left, top, clearWidth, clearHeight]) => ({
  width,
  height,
  density: 1,
  clear: { left, top, width: clearWidth, height: clearHeight },
});
const PHONE = viewOf(390, 844, [0, 134, 390, 586]);
const SIDEWAYS = viewOf(844, 390, [193, 8, 458, 374]);
const DESKTOP = viewOf(1280, 720, [288, 8, 704, 704]);
const square = (side) => ({ rows: side, cols: side });
/** The square is the narrowest shape. This is its width with its rim, and without its dark outline. */
const NARROWEST_RACER_TILES = 1.62 * RACER_SCALE * CROWD_SCALE;

test('on a 390 px phone, every racer in every maze is at least 20 px across', () => {
  for (const view of [PHONE, SIDEWAYS]) {
    for (let side = 3; side <= 129; side++) {
      const { wholePx, closePx } = frameMaze(square(side), view, false);
      expect((closePx ?? wholePx) * NARROWEST_RACER_TILES).toBeGreaterThanOrEqual(20);
    }
  }
});

test('only a maze that is too big zooms in, and fog zooms to what can be seen', () => {
  const zooms = (view) => [17, 31, 51].map((side) => frameMaze(square(side), view, false).closePx !== null);
  expect([zooms(PHONE), zooms(DESKTOP)]).toEqual([
    [false, true, true],
    [false, false, true],
  ]);
  expect(390 / frameMaze(square(17), PHONE, true).closePx).toBe(2 * SIGHT_TILES + 3);
});

test('a racer is never under the HUD or cut off, in a maze with no border, in either view', () => {
  const places = fc.tuple(
    fc.integer({ min: 2, max: 129 }),
    fc.nat(),
    fc.nat(),
    fc.constantFrom(0, 1),
    fc.constantFrom(PHONE, SIDEWAYS, DESKTOP),
  );
  fc.assert(
    fc.property(places, ([side, col, row, closeness, view]) => {
      const racer = { x: col % side, y: row % side };
      const { tilePx, scroll } = shotAt(
        square(side),
        view,
        frameMaze(square(side), view, false),
        racer,
        closeness,
      );
      const { left, top, width, height } = view.clear;
      const [x, y] = [(racer.x + 0.5) * tilePx - scroll.x - left, (racer.y + 0.5) * tilePx - scroll.y - top];
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(tilePx - 0.5);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('labels that want one place move aside, and the one too many is left out', () => {
  const space = new LabelSpace();
  const tops = [0, 0.5, 1, 4].map((left) => space.claim({ left, top: 5, width: 3, height: 1 }, [0, -1])?.top);
  expect(tops).toEqual([5, 4, undefined, 5]);
});

test.each([
  [true, ['calm', 'gloat', 'flinch', 'strain', 'gloat', 'cheer']],
  [false, ['calm', 'gloat', 'flinch', 'dizzy', 'flinch', 'cheer']],
])('a face and the music follow the race (dashing: %s)', (dashes, expected) => {
  const party = new Party({ customMaze: linkOf(`S.K${'.'.repeat(30)}L${'.'.repeat(20)}E`) });
  const host = party.join();
  host.ask({ type: 'start', sameMaze: false });
  const { race } = host.session;
  const [moods, faces, tensions] = [new Moods(), [], new Set()];
  let shown = race.picture(0);
  party.runUntil(
    () => host.session.results,
    () => {
      host.drive();
      const picture = race.picture(0);
      if (dashes && Math.abs(picture.chasers[0]?.x - picture.racers[0].x) < 2) host.session.act(DASH);
      for (const cue of cuesBetween(shown, picture)) moods.note(cue, picture.state.tick);
      const mood = moods.of((shown = picture), picture.racers[0]);
      if (mood !== faces.at(-1) && (mood !== 'calm' || faces.length === 0)) faces.push(mood);
      if (race.ownRacer) tensions.add(tensionOf(race.scenery.level, race.ownRacer, race.tick));
    },
  );
  expect(faces).toEqual(expected);
  expect([...tensions]).toEqual([0, 2, 3]);
});

test("the cup's holder wears a crown, and nobody else does", () => {
  const party = new Party({ customMaze: linkOf('S.........E') });
  const [host, holder] = [party.join(), party.join()];
  host.ask({ type: 'start', sameMaze: false });
  party.run(6000, () => holder.session.race.countdownMs < -2500 && holder.drive());
  const crownsWith = (crowned) => {
    const picture = { ...holder.session.race.picture(null), crowned };
    const wearers = [];
    const draw = (sprite, spot) =>
      sprite === CROWN &&
      wearers.push(minBy(picture.racers, (figure) => spotDistance(figure, spot)).entrant.id);
    const painter = Object.create({ draw, keepClear() {} });
    drawActors({ painter, picture, pulse: 0 }, new Moods());
    return wearers;
  };
  expect([crownsWith([holder.id]), crownsWith([])]).toEqual([[holder.id], []]);
});
