import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { describe, expect, test } from 'vitest';
import { checkpointOf, upgrade } from '../../server/engine/checkpoints/checkpoint.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { tap } from '../../shared/race/commands.js';
import { CORRIDOR } from '../support/levels.js';
import { Party, partyOf, START } from '../support/party.js';
import { eventually } from '../support/players.js';
import { scratchFolder } from '../support/server/process.js';
import { post, startTestServer } from '../support/server/server.js';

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
      return party.records.map(({ finishedMs: _laterByThePause, ...record }) => record);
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

describe.each([
  ['the process is frozen', (party) => (party.nowMs += 600_000)],
  ['the machine sleeps with its monotonic clock stopped', (party) => (party.sleptMs += 600_000)],
])('when %s for ten minutes', (_, freeze) => {
  test('the race waits for someone to come back, counts down, and loses no time', () => {
    const [party, host, guest] = partyOf(2);
    host.ask(START);
    for (const { session } of [host, guest]) session.act(tap(RIGHT));
    party.run(4000);
    const { tick } = party.room.phase.race.state;
    // On its way as the server stops, so it is the first thing that the server hears on waking.
    guest.session.act(tap(LEFT));
    freeze(party);
    party.run(20_000);
    expect([host.closedFor, guest.closedFor, party.room.phase.race.state.tick]).toEqual([
      'paused',
      'paused',
      tick,
    ]);

    host.connect();
    party.run(3000);
    guest.connect();
    party.run(100);
    expect(guest.session.race.countdownMs).toBeGreaterThan(1500);
    expect(guest.session.room).toMatchObject({ hostId: host.id, phase: { interruption: 'paused' } });
    party.runUntil(() => host.session.results);
    expect(host.session.results.rows.map(({ finishTick }) => finishTick)).toEqual([120, 120]);
  });

  test('nobody who was away loses their seat for it', () => {
    const [party, host] = partyOf(2);
    host.drop();
    freeze(party);
    party.run(290_000);
    expect(party.room.members).toHaveLength(2);
    party.run(20_000);
    expect(party.room).toBeUndefined();
  });
});

test('a short hitch, or a small correction of the date, pauses nothing', () => {
  const [party, host] = partyOf(1);
  host.ask(START);
  party.nowMs += 1500;
  party.sleptMs += 3000;
  party.run(100);
  expect([host.closedFor, host.session.room.phase.interruption]).toEqual([null, null]);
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
