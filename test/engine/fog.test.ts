import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { flood } from '../../shared/maze/bfs.js';
import { straightDistance, UNKNOWN } from '../../shared/maze/grid.js';
import { decodeFrame } from '../../shared/protocol/frame.js';
import { applyFrame, emptyReplica } from '../../shared/protocol/replica.js';
import { isStride } from '../../shared/race/commands.js';
import { ACTOR_RANGE_TILES, CHASER_RANGE_TILES, MARGIN_STEPS, SIGHT_TILES } from '../../shared/race/fog.js';
import { viewFor } from '../../shared/race/view.js';
import { CORRIDOR } from '../support/levels.js';
import { Party, START } from '../support/party.js';

const FOGGED = { fog: true, size: 'large', rivals: ['expert', 'easy'], chasers: 6 };

test('all that a fogged racer receives holds no seed, no far tile and no far actor', () => {
  const party = new Party(FOGGED);
  const host = party.join();
  host.ask(START);
  const { race } = party.room.phase;
  const { maze } = race.level;
  party.run(20_000, () => host.drive());
  host.ask({ type: 'resync' });
  party.run(2000);

  const [route] = race.trails;
  const { order, distance } = flood(maze, route);
  const viewpoints = [...order].filter((tile) => distance[tile] <= MARGIN_STEPS);
  const isAllowed = (tile) =>
    viewpoints.some((from) => straightDistance(maze, from, tile) < SIGHT_TILES + 0.5);
  const snapshots = host.received.filter(({ type }) => type === 'snapshot').map(({ snapshot }) => snapshot);
  const frames = host.received
    .map((message) => message.snapshot?.frame ?? message)
    .filter((message) => typeof message === 'string')
    .map((text) => decodeFrame(text, race.level.keys));
  const told = new Set([
    ...snapshots.flatMap(({ level: { tiles } }) =>
      Array.from(tiles).flatMap((digit, tile) => (Number(digit) === UNKNOWN ? [] : [tile])),
    ),
    ...frames.flatMap(({ learned }) => learned.map(([tile]) => tile)),
  ]);
  expect([...told].filter((tile) => !isAllowed(tile))).toEqual([]);
  expect(told.size).toBeGreaterThan(100);
  expect(told.size).toBeLessThan(maze.tiles.length / 2);

  const heard = new Set();
  let replica = emptyReplica(0, 3, 6);
  for (const frame of frames) {
    // A snapshot repeats strides that were sent when they were nearer.
    const strides = frame.commands.filter((each) => isStride(each) && !heard.has(JSON.stringify(each)));
    for (const stride of strides) heard.add(JSON.stringify(stride));
    replica = applyFrame(race.level, replica, frame);
    const { racers } = replica.state;
    const actors = [...racers, ...strides].filter(Boolean);
    // The range for racers is measured from where the viewer is by now: up to three tiles on from the frame's settled tick.
    expect(
      actors.every(
        ({ tile, chaser }) =>
          straightDistance(maze, racers[0].tile, tile) <=
          (chaser === undefined ? ACTOR_RANGE_TILES + 3 : CHASER_RANGE_TILES),
      ),
    ).toBe(true);
    expect(frame.commands.every((command) => isStride(command) || racers[command.racer] !== null)).toBe(true);
  }
  expect(snapshots.flatMap(({ level }) => level.lairs)).toEqual([]);
  expect(JSON.stringify(host.received).match(/secret-[\w-]+/g)).toEqual([host.seat]);
});

test('a watcher gets nothing by default, and the fog lifts at the results', () => {
  const party = new Party({ fog: true, size: 'small' });
  const host = party.join();
  host.ask(START);
  const watcher = party.join();
  watcher.ask({ type: 'follow', racer: 0 });
  party.finish([host]);
  expect(
    watcher.received.filter((message) => typeof message === 'string' || message.type === 'snapshot'),
  ).toEqual([]);
  expect(watcher.session.results.level.tiles).toMatch(/^[01]+$/);
});

test('where the host allows it, a watcher sees just what the followed racer sees, and a runner cannot peek', () => {
  const party = new Party({ ...FOGGED, watchInFog: true });
  const [host, other] = [party.join(), party.join()];
  host.ask(START);
  const watcher = party.join();
  party.run(8000, () => other.drive());
  expect(watcher.session.race.scenery.level.maze).toEqual(host.session.race.scenery.level.maze);
  watcher.ask({ type: 'follow', racer: 1 });
  host.ask({ type: 'follow', racer: 1 });
  party.run(2000, () => other.drive());
  expect(watcher.session.race.scenery.level.maze).toEqual(other.session.race.scenery.level.maze);
  expect(watcher.session.race.prediction.confirmed).toEqual(other.session.race.prediction.confirmed);
  expect([host.refusals, host.session.race.snapshot.viewer]).toEqual([['not-now'], 0]);
});

test("a custom maze's link does not give its tiles away", () => {
  const party = new Party({ fog: true, customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  expect(JSON.stringify(host.received)).not.toContain(CORRIDOR);
});

test.each(range(4))(
  "every frame leaves a client's racers exactly as the server shows them (seed %i)",
  (seed) => {
    const party = new Party(
      { fog: true, watchInFog: true, chasers: 4, rivals: ['easy', 'normal', 'hard', 'expert'] },
      { seed },
    );
    const host = party.join();
    host.ask(START);
    const { race } = party.room.phase;
    party.run(7000, () => host.drive());
    const watcher = party.join();
    const inView = new Set();
    party.runUntil(
      () => party.room.phase.name !== 'race',
      () => {
        host.drive();
        const { tick, racers } = viewFor(race, 0).state;
        const copies = [host, watcher].map(({ session }) => session.race?.prediction.confirmed);
        for (const copy of copies.filter((each) => each?.tick === tick)) {
          expect(copy.racers).toEqual(racers);
          inView.add(racers.map((racer) => Number(racer !== null)).join(''));
        }
      },
    );
    expect(inView.size).toBeGreaterThan(4);
  },
);

test('a second of fog takes under three times the bytes of a second of an open race', () => {
  const [open, fogged] = [false, true].map((fog) => {
    const party = new Party({ fog });
    const guests = range(8).map((index) => party.join({ roundTripMs: index * 40, jitterMs: 30 }));
    guests[0].ask(START);
    party.run(20_000, () => guests.forEach((guest) => guest.drive()));
    return guests
      .flatMap(({ received }) => received.filter((message) => typeof message === 'string'))
      .join('').length;
  });
  expect(fogged / open).toBeLessThan(3);
});
