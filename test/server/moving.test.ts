import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { describe, expect, test } from 'vitest';
import { checkpointOf, upgrade } from '../../server/rooms/checkpoint.js';
import { SQLITE_FILE } from '../../server/store/store.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { tap } from '../../shared/race/commands.js';
import { CORRIDOR, linkOf } from '../support/levels.js';
import { Party, START } from '../support/party.js';
import { enter, eventually, openRoom, savedReplay, setOff } from '../support/players.js';
import { scratchFolder, startBuiltServer } from '../support/process.js';
import { post, startTestServer } from '../support/server.js';

describe('a room that is written down and picked up', () => {
  test.each([false, true])('runs the very race that it would have run (fog: %s)', (fog) => {
    const [stayed, moved] = [false, true].map((moves) => {
      const party = new Party({ fog, watchInFog: true, rivals: ['easy', 'normal', 'expert'], chasers: 3 });
      const host = party.join();
      host.ask({ type: 'role', role: 'spectator' });
      host.ask(START);
      party.run(13_000);
      const { tick } = party.room.phase.race.state;
      if (moves) {
        party.move(true);
        party.run(4000);
        expect([host.session.race.tick, host.session.room.phase.interruption]).toEqual([tick, 'paused']);
      }
      party.runUntil(() => host.session.results);
      return party.records;
    });
    expect(moved).toEqual(stayed);
  });

  test('after a crash keeps its members, host, settings and scores, and starts the round again', () => {
    const party = new Party({ customMaze: CORRIDOR, rounds: 3 });
    const [first, second] = [party.join(), party.join()];
    party.race(first, [first, second]);
    first.ask({ type: 'promote', member: second.id });
    second.ask(START);
    party.run(4000, () => first.drive());
    const { members, hostId, settings, scores, match } = first.session.room;
    const { replayId } = party.room.phase;
    party.move(false);
    expect(first.session.room).toMatchObject({
      members,
      hostId,
      settings,
      scores,
      match,
      phase: { interruption: 'restarted' },
    });
    expect([first.racer.steps, party.room.phase.replayId]).toEqual([0, replayId]);
  });

  test('takes a press in its countdown from someone who pressed just before the move', () => {
    const party = new Party({ customMaze: CORRIDOR });
    const host = party.join();
    host.ask(START);
    party.run(4000);
    host.session.act(tap(LEFT));
    party.run(20);
    party.move(true);
    party.run(500);
    host.session.act(tap(RIGHT));
    party.runUntil(() => host.session.results);
    expect([host.refusals, host.session.results.rows[0].steps]).toEqual([[], 12]);
  });

  test('saves a result that was still unsaved, and minds versions', () => {
    const party = new Party({ customMaze: CORRIDOR });
    const host = party.join();
    party.race(host);
    party.move(true);
    expect(party.records).toEqual([party.records[0], party.records[0]]);

    host.ask(START);
    const checkpoint = checkpointOf(party.room, true);
    expect(upgrade({ ...checkpoint, version: 99 })).toBeNull();
    checkpoint.round.paused.version = 'old';
    party.move(true, serialize(checkpoint));
    expect(party.room.phase.interruption).toBe('restarted');
  });
});

test('a single process carries a race over its own restart, and reports on itself', async ({
  onTestFinished,
}) => {
  let server = await startBuiltServer();
  onTestFinished(() => server.stop());
  const { code } = await openRoom(server.url, { customMaze: linkOf(`S${'.'.repeat(29)}E`) });
  const player = await enter(server.url, code);
  await setOff(player);
  await eventually(() => player.session.race.prediction.confirmed.tick).toBeGreaterThan(10);

  const read = async (path) => (await fetch(server.url + path)).text();
  expect([await read('healthz'), await read('readyz')]).toEqual(['ok\n', 'ready\n']);
  const metrics = await read('metrics');
  expect(metrics).toMatch(/^mazerush_rooms 1$[^]*^mazerush_players 1$/m);
  expect(metrics).toMatch(/^mazerush_tick_lateness_seconds_count [1-9]/m);
  expect(metrics).not.toContain(code);

  const secondSignal = setInterval(() => server.child.kill('SIGTERM'), 1);
  await server.stop('SIGTERM');
  clearInterval(secondSignal);

  server = await startBuiltServer({ port: server.port, dataDir: server.dataDir });
  await eventually(() => player.session.race?.snapshot.goTick).toBeGreaterThan(10);
  await savedReplay(player);
  expect(player.session.results.rows[0].steps).toBe(30);
  player.leave();
});

test('rooms wait for a database that comes up after the server', async () => {
  const [dataDir, later] = [scratchFolder(), scratchFolder()];
  const first = await startTestServer({ dataDir });
  const { code } = await first.createRoom();
  await first.close();
  const [file, kept] = [dataDir, later].map((folder) => join(folder, SQLITE_FILE));
  renameSync(file, kept);
  writeFileSync(file, 'not yet '.repeat(500));

  const second = await startTestServer({ dataDir });
  const find = () => post(second.url, 'api/rooms/find', JSON.stringify({ code }));
  expect((await find()).error).toBe('unavailable');
  renameSync(kept, file);
  await eventually(find).toMatchObject({ code });
  await second.close();
});
