import { expect, test } from 'vitest';
import { flood } from '../../shared/maze/bfs.js';
import { straightDistance, UNKNOWN } from '../../shared/maze/grid.js';
import { decodeFrame } from '../../shared/protocol/frame.js';
import { isStride } from '../../shared/race/commands.js';
import { ACTOR_RANGE_TILES, MARGIN_STEPS, SIGHT_TILES } from '../../shared/race/fog.js';
import { CORRIDOR } from '../support/levels.js';
import { Party } from '../support/party.js';

const START = { type: 'start', sameMaze: false };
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
  const frames = [
    ...host.received.filter((message) => typeof message === 'string'),
    ...snapshots.map(({ frame }) => frame),
  ].map(decodeFrame);
  const told = new Set([
    ...snapshots.flatMap(({ level: { tiles } }) =>
      Array.from(tiles).flatMap((digit, tile) => (Number(digit) === UNKNOWN ? [] : [tile])),
    ),
    ...frames.flatMap(({ learned }) => learned.map(([tile]) => tile)),
  ]);
  expect([...told].filter((tile) => !isAllowed(tile))).toEqual([]);
  expect(told.size).toBeGreaterThan(100);
  expect(told.size).toBeLessThan(maze.tiles.length / 2);

  for (const { state, commands } of frames) {
    const actors = [...state.racers, ...state.chasers, ...commands.filter(isStride)].filter(Boolean);
    // The range is measured from where the racer is by now: up to three tiles on from the frame's settled tick.
    expect(
      actors.every(({ tile }) => straightDistance(maze, state.racers[0].tile, tile) <= ACTOR_RANGE_TILES + 3),
    ).toBe(true);
    expect(commands.every((command) => isStride(command) || state.racers[command.racer] !== null)).toBe(true);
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
  expect([host.refusals, host.session.race.snapshot.fog.viewer]).toEqual([['not-now'], 0]);
});

test("a custom maze's link does not give its tiles away", () => {
  const party = new Party({ fog: true, customMaze: CORRIDOR });
  const host = party.join();
  host.ask(START);
  expect(JSON.stringify(host.received)).not.toContain(CORRIDOR);
});
