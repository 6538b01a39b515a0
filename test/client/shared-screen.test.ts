import { describe, expect, test } from 'vitest';
import { frameShared } from '../../client/game/camera.js';
import { SharedCamera } from '../../client/game/crowd/shared-camera.js';
import { racesOn, SharedRace } from '../../client/net/shared-race.js';
import { recordingOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { between, chance, seedRandom } from '../../shared/base/random.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { PRESETS } from '../../shared/modes/settings.js';
import { isSameRacer } from '../../shared/protocol/racer-codec.js';
import { DASH, hold, POWER } from '../../shared/race/commands.js';
import { firstState } from '../../shared/step/replay.js';
import { stepTo } from '../../shared/step/step.js';
import { CORRIDOR } from '../support/levels.js';
import { Party, START } from '../support/party.js';

/** Four on one screen, and a friend elsewhere, at the moment of Go. */
function sofaRace(settings, roundTripMs) {
  const party = new Party(settings);
  const link = { roundTripMs, jitterMs: roundTripMs / 10 };
  const owner = party.join(link);
  const mates = [1, 2, 3].map((sofa) => party.join({ ...link, profile: owner.profile, sofa }));
  for (const { session } of mates) session.runRacesWith(racesOn(owner.session.clock));
  party.join();
  party.run(2000);
  owner.ask(START);
  party.runUntil(() => owner.session.race?.countdownMs < 0);
  return { party, players: [owner, ...mates], shared: () => SharedRace.of(owner.session.race, mates) };
}

test('each of four racers answers its own press in the next picture, and no other moves', () => {
  const { party, players, shared } = sofaRace({ customMaze: CORRIDOR }, 300);
  const moving = () =>
    shared()
      .picture()
      .racers.filter(({ x }) => x > startX).length;
  const startX = shared().picture().racers[0].x;
  for (const [at, { session }] of players.entries()) {
    expect(moving()).toBe(at);
    session.act(hold(RIGHT));
    party.run(10);
    expect(moving()).toBe(at + 1);
  }
});

test.each(
  ['Party cup', 'Teams', 'Escape', 'Hunt', 'Chase'].flatMap((card) => [0, 300].map((ms) => [card, ms])),
)('in %s at %i ms, the screen shows all four where the server will judge them', (card, roundTripMs) => {
  const { party, players, shared } = sofaRace({ ...PRESETS[card], rivals: ['normal'] }, roundTripMs);
  const [{ race }, random, shown] = [party.room.phase, seedRandom(card), new Map()];
  party.run(25_000, () => {
    if (!players.every(({ session }) => session.race)) return;
    for (const player of players) {
      player.drive(shared().state);
      if (chance(random, 1)) player.session.act(chance(random, 50) ? DASH : POWER);
    }
    const { state } = shared().picture();
    shown.set(state.tick, state.racers.slice(0, players.length));
  });
  const recording = recordingOf(race);
  const wrong = [];
  stepTo(race.level, firstState(recording), recording.commands, recording.endTick, ({ tick, racers }) => {
    if (shown.get(tick)?.some((racer, at) => !isSameRacer(racer, racers[at]))) wrong.push(tick);
  });
  expect(shown.size).toBeGreaterThan(600);
  expect(race.state.racers.slice(0, players.length).every(({ steps }) => steps > 20)).toBe(true);
  expect(wrong).toEqual([]);
});

describe('the camera of a shared screen', () => {
  const view = {
    width: 1280,
    height: 720,
    density: 1,
    clear: { left: 280, top: 8, width: 720, height: 704 },
  };

  test('stands still over the largest generated maze', () => {
    expect(frameShared({ rows: 51, cols: 51 }, view)).toMatchObject({ wholePx: 13, closePx: null });
  });

  test('keeps everyone in view in a larger one, through portals too, and mostly rests', () => {
    const maze = { rows: 129, cols: 129 };
    const [camera, random] = [new SharedCamera(maze, view, frameShared(maze, view)), seedRandom('camera')];
    const racers = range(4).map(() => ({ x: 64, y: 64, racer: { finishTick: null }, dx: 0, dy: 0 }));
    const picture = { scenery: { level: { maze } }, racers, sharing: range(4) };
    const sizes = range(6000).map((frame) => {
      for (const racer of racers) {
        if (frame % 60 === 0) [racer.dx, racer.dy] = range(2).map(() => between(random, -1, 1) / 10);
        racer.x = Math.min(128, Math.max(0, racer.x + racer.dx));
        racer.y = Math.min(128, Math.max(0, racer.y + racer.dy));
      }
      if (frame === 3000) racers[0].x = 2;
      const { tilePx, scroll } = camera.shotOf(picture, {
        nowMs: frame * 16,
        calm: false,
        showsWhole: false,
      });
      const { left, top, width, height } = view.clear;
      const outside = racers.filter(({ x, y }) => {
        const [across, down] = [(x + 0.5) * tilePx - scroll.x - left, (y + 0.5) * tilePx - scroll.y - top];
        return across < 0 || across > width || down < 0 || down > height;
      });
      expect(outside).toEqual([]);
      return tilePx;
    });
    expect([sizes[0], Math.min(...sizes) < 10]).toEqual([22, true]);
    expect(sizes.filter(Number.isInteger).length / sizes.length).toBeGreaterThan(0.9);
  });
});
