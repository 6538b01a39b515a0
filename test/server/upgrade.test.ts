import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { describe, expect, test } from 'vitest';
import { loadRoom } from '../../server/cluster/directory.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { playerOf } from '../../server/store/players.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { RELEASED } from '../support/fixtures.js';
import { CODE, Party, START } from '../support/party.js';
import { scratchFolder } from '../support/server/process.js';
import { DAY } from '../support/server/records.js';
import { startTestServer } from '../support/server/server.js';

const SCORES = [
  { name: 'Pixel', look: { shape: 3, colour: 3 }, matchPoints: 6, totalPoints: 6 },
  { name: 'Ann', matchPoints: 3, totalPoints: 3 },
  { name: 'Bo', matchPoints: 2, totalPoints: 2 },
  { name: 'Bolt', look: { shape: 2, colour: 2 }, matchPoints: 1, totalPoints: 1 },
];
const KEPT = {
  hostId: 'p2',
  locked: true,
  members: [
    { id: 'p1', name: 'Ann', role: 'racer' },
    { id: 'p2', name: 'Bo', role: 'racer' },
    { id: 'p3', name: 'Cy', role: 'spectator' },
  ],
  rivals: [
    { name: 'Bolt', skill: 'easy' },
    { name: 'Pixel', skill: 'expert' },
  ],
  format: { name: 'match' },
  isSolo: false,
  match: { rounds: 3, roundsPlayed: 1 },
  scores: SCORES,
};

const stored = (name) => readFileSync(`${RELEASED}/checkpoint-${name}.bin`);
const upgraded = (name, ...players) => restored(stored(name), ...players);

function restored(checkpoint, ...players) {
  const party = new Party();
  party.manager.evict(party.room, 'moving');
  loadRoom(party.manager, checkpoint);
  return [party, ...players.map((player) => party.join({ profile: `fixture-profile-${player}` }))];
}

test('a room that had chosen a style, or was on a maze of its own, keeps to it', () => {
  const [, ann] = upgraded('results', 'Ann');
  expect(ann.session.room).toMatchObject({
    settings: { world: 'mixed' },
    playlist: { mazes: [{ cols: 13 }] },
  });
  const styled = deserialize(stored('results'));
  styled.room.settings.style = 'prim';
  const [, bo] = restored(serialize(styled), 'Bo');
  expect(bo.session.room.settings).toMatchObject({ world: 'neon', style: 'prim' });
});

describe('a room from release 0.1.0', () => {
  test('in mid-race keeps its members, bans, chat and scores, and plays the round again', () => {
    const [party, ann, bo, banned] = upgraded('race', 'Ann', 'Bo', 'Di');
    expect(ann.session.room).toMatchObject({ ...KEPT, phase: { name: 'race', interruption: 'restarted' } });
    expect([banned.closedFor, ann.session.chat[0].text]).toEqual(['banned', 'Good luck']);
    bo.ask({ type: 'unban', member: bo.session.room.banned[0].id });
    expect([bo.refusals, bo.session.room.banned, party.room.bans]).toEqual([[], [], []]);
    const { rows } = party.finish([ann, bo]);
    for (const { name, matchPoints } of SCORES) {
      const { points } = rows.find(({ entrant }) => entrant.name === name);
      expect(ann.session.room.scores.find((score) => score.name === name).matchPoints).toBe(
        matchPoints + points,
      );
    }
    expect(party.records.map(({ id }) => id)).toEqual(['secret-6-9__________']);
  });

  test('on its results shows them, saves their replay, and races on', () => {
    const [party, ann, bo] = upgraded('results', 'Ann', 'Bo');
    expect(ann.session.room).toMatchObject(KEPT);
    expect(ann.session.results).toMatchObject({
      level: { parTicks: 120 },
      rows: SCORES.map(({ name }) => ({ entrant: { name } })),
    });
    expect(parseReplay(JSON.stringify(party.records[0].file)).format).toBe(1);
    bo.ask({ type: 'add-rival', skill: 'hard' });
    bo.ask({ ...START, sameMaze: true });
    expect(party.finish([ann, bo]).rows).toHaveLength(5);
    expect(ann.session.room.scores).toHaveLength(5);
  });

  test.each(['party', 'teams', 'escape', 'hunt'])(
    'can go on to %s, which that release did not have',
    (mode) => {
      const [party, ann, bo] = upgraded('results', 'Ann', 'Bo');
      bo.ask({ type: 'configure', settings: { mode, size: 'small', customMaze: null }, endMatch: true });
      expect(party.race(bo, [bo, ann])).toMatchObject({ mode, rows: { length: 4 } });
    },
  );

  test('for the daily race still enters its run on the board', () => {
    const [party, cy] = upgraded('daily', 'Cy');
    party.finish([cy]);
    expect(party.records[0].daily).toMatchObject({ day: DAY, player: playerOf('fixture-profile-Cy') });
  });

  test('on a ladder stage races on, on the stage of the tour with that number', () => {
    const [party, ann] = upgraded('ladder', 'Ann');
    expect(ann.session.room).toMatchObject({
      format: { name: 'stage', stage: 2 },
      phase: { name: 'race', pausedAt: 0 },
    });
    ann.ask({ type: 'unpause' });
    expect(party.finish([ann])).toMatchObject({ stageRun: { stage: 2 }, rows: { length: 2 } });
  });

  test('is picked up from its database by a server, for a tab that still has its seat token', async () => {
    const dataDir = scratchFolder();
    copyFileSync(`${RELEASED}/database.sqlite`, join(dataDir, SQLITE_FILE));
    const server = await startTestServer({ dataDir, seatSeconds: 1e9 });
    const tab = await server.join(
      { code: CODE, socketPath: 'socket/main/' },
      { seat: 'secret-6-1__________', profile: 'fixture-profile-Bo' },
    );
    expect(tab.greeting.seat).toBe('secret-6-1__________');
    expect([tab.greeting.id, (await tab.next('room')).room]).toMatchObject(['p2', KEPT]);
    await server.close();
  });
});
