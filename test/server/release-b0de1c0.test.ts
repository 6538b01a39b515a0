import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { loadRoom } from '../../server/cluster/directory.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { playerOf } from '../../server/store/players.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { paths } from '../../shared/protocol/urls.js';
import { CODE, Party, START } from '../support/party.js';
import { scratchFolder } from '../support/server/process.js';
import { post, startTestServer } from '../support/server/server.js';
import { playPresses, unpackPresses } from '../support/stages.js';
import KEPT_PRESSES from '../support/tour-presses.json' with { type: 'json' };
import { streakIn } from '../../shared/formats/streak.js';
import { handicapsIn } from '../../shared/formats/cup/cup.js';

const FOLDER = 'test/fixtures/b0de1c0';
const [REPLAYS, CHECKPOINTS, DATABASE] = ['replays', 'checkpoints', 'database'].map((name) =>
  JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8')),
);
const profileOf = (name) => `fixture-profile-${name}`;

const HASHED_FIELDS = [
  'tile',
  'heading',
  'progress',
  'moving',
  'keys',
  'stunnedUntil',
  'protectedUntil',
  'dashUntil',
  'catches',
  'steps',
  'finishTick',
  'retired',
];

function play(text) {
  const playback = new Playback(parseReplay(text));
  const hash = createHash('sha256');
  for (let tick = 0; tick <= playback.endTick; tick++) {
    const { racers } = playback.stateAt(tick);
    hash.update(JSON.stringify(racers.map((racer) => HASHED_FIELDS.map((field) => racer[field]))));
  }
  return { endTick: playback.endTick, hash: hash.digest('hex'), standings: playback.results() };
}

test.each(Object.keys(REPLAYS))(
  'the replay "%s" plays the same on every tick, to the same standings',
  (name) => {
    const { holds: _, ...expected } = REPLAYS[name];
    expect(play(readFileSync(`${FOLDER}/replays/${name}.json`, 'utf8'))).toMatchObject(expected);
  },
);

/** What a player is told of the room's format, in that release's terms. Nothing else here reads those parts. */
function formatOf({ room: { format, isSolo }, results }) {
  const { name, stage, day, terms, twist = null, vote } = format;
  const kinds = { stage: { name: 'tour', stage }, daily: { name, day, terms } };
  const kind = kinds[name] ?? { name: isSolo ? 'solo' : 'friends' };
  return { kind, twist, ...vote, streak: streakIn(format), maze: results?.streakMaze };
}

/** The same, from what that release told a player. Escape is no longer a twist, and its one vote was for what is now the final. */
function storedFormatOf({ room: { kind, twist, streak }, results }) {
  return { kind, twist: twist === 'escape' ? null : twist, streak, maze: results?.stretch };
}

const keysIn = (handicaps) => new Map(Object.entries(handicaps).map(([id, { keys }]) => [id, keys]));

function commonInfo({ members, rivals, settings, playlist, match, scores, sides }) {
  const people = members.map(({ id, name, look, role }) => ({ id, name, look, role }));
  return { members: people, rivals, settings, playlist, match, scores, sides };
}

function restored(name, ...players) {
  const party = new Party({}, { stepMs: 50 });
  party.manager.evict(party.room, 'moving');
  loadRoom(party.manager, readFileSync(`${FOLDER}/checkpoints/${name}.bin`));
  return [party, ...players.map((player) => party.join({ name: player, profile: profileOf(player) }))];
}

const untilRacing = (party, { session }) =>
  party.runUntil(() => session.room.phase.name === 'race' && session.race && !session.results);

describe('a room', () => {
  test.each(Object.keys(CHECKPOINTS))('"%s" shows a player what it showed before', (name) => {
    const stored = CHECKPOINTS[name];
    const [party, { session }] = restored(name, stored.room.members[0].name);
    expect(session.room).toMatchObject({
      ...commonInfo(stored.room),
      phase: { name: stored.room.phase.name },
      // A race of another release starts again, and that counts as one more.
      raceCount: stored.room.raceCount + Number(stored.room.phase.name === 'race'),
    });
    expect(formatOf(session)).toEqual(storedFormatOf(stored));
    const { format } = name === 'cup-interval' ? party.room : session.room;
    expect(keysIn(handicapsIn(format))).toEqual(keysIn(stored.room.handicaps));
    const { stretch: _, awards: _awards, ...results } = stored.results ?? {};
    expect(session.results ?? {}).toMatchObject(results);
  });

  test("in a cup's interval keeps its vote, less Escape, if the host makes the cup longer", () => {
    const [, ann] = restored('cup-interval', 'Ann');
    ann.ask({ type: 'configure', settings: { rounds: 4 } });
    expect(ann.session.room.format.vote).toEqual({ choices: ['fog', 'swarm'], votes: {} });
  });

  test("in a cup's interval goes on to a final, and its awards count the earlier rounds", () => {
    const { room, tallies } = CHECKPOINTS['cup-interval'];
    const [party, ann, bo, cy] = restored('cup-interval', 'Ann', 'Bo', 'Cy');
    expect(ann.session.chat).toMatchObject([{ text: 'Good luck' }]);
    cy.ask({ type: 'role', role: 'spectator' });
    untilRacing(party, ann);
    const { mode, rows, awards } = party.finish([ann, bo]);
    expect([mode, formatOf(ann.session).twist]).toEqual(['party', null]);
    expect(party.records.at(-1).file.racers.some(({ waitTicks }) => waitTicks > 0)).toBe(true);
    expect(ann.session.room.match).toMatchObject({ rounds: 3, roundsPlayed: 3 });
    for (const { id, matchPoints } of room.scores) {
      const points = rows.find(({ entrant }) => entrant.id === id)?.points ?? 0;
      expect(ann.session.room.scores.find((score) => score.id === id).matchPoints).toBe(matchPoints + points);
    }
    const feats = awards.filter(({ against }) => !against);
    expect(feats.length).toBeGreaterThan(2);
    for (const { entrant, feat, count } of feats)
      expect(count).toBeGreaterThanOrEqual(tallies[entrant.id][feat]);
    // Cy sat the last round out, so her award is from the stored tallies alone.
    const { feat, count } = awards.find(({ entrant }) => entrant.id === cy.id);
    expect(count).toBe(tallies[cy.id][feat]);
  });

  test("in a cup's race runs that round on its maze, with its twist and handicaps, and then lines up its final", () => {
    const { room, level } = CHECKPOINTS['cup-race'];
    const [party, ...players] = restored('cup-race', 'Ann', 'Bo', 'Cy');
    const results = party.finish(players);
    expect(results.level).toMatchObject({ tiles: level.tiles, rules: { dashRechargeTicks: 180 } });
    for (const { entrant, keysNeeded } of results.rows)
      expect(keysNeeded).toBe(room.handicaps[entrant.id].keys);
    expect(players[0].session.room.match).toMatchObject({ rounds: 3, roundsPlayed: 2 });
    expect(Object.keys(players[0].session.room.format.waits)).toHaveLength(5);
  });

  test("on a cup's awards saves the last replay, and starts a new cup with no twist", () => {
    const [party, ann] = restored('cup-awards', 'Ann', 'Bo', 'Cy');
    const { awards } = CHECKPOINTS['cup-awards'].results;
    expect(ann.session.results.awards).toEqual(awards.filter(({ feat }) => feat !== 'guides'));
    expect(parseReplay(JSON.stringify(party.records[0].file)).mode).toBe('escape');
    party.run(30_000);
    expect(ann.session.room.phase.name).toBe('results');
    ann.ask(START);
    expect(ann.session.room).toMatchObject({
      phase: { name: 'race' },
      match: { rounds: 3, roundsPlayed: 0 },
    });
    expect(formatOf(ann.session).twist).toBeNull();
  });

  test("in Escape's break goes on by itself to the streak's third maze", () => {
    const [party, ann, bo] = restored('escape-break', 'Ann', 'Bo');
    untilRacing(party, ann);
    const { lairs, keys } = party.finish([ann, bo]).level;
    expect({ chasers: lairs.length, keys: keys.length }).toEqual(CHECKPOINTS['escape-break'].next);
    expect(formatOf(ann.session).maze.maze).toBe(3);
  });

  test('on a paused stage waits for its player, who then earns the same medal', () => {
    const { stageRun } = CHECKPOINTS['stage-paused'];
    const [party, ann] = restored('stage-paused', 'Ann');
    party.run(20_000);
    // A race of another release is not resumed, so the stage waits at its start.
    expect(ann.session.room.phase).toMatchObject({ name: 'race', pausedAt: 0 });
    ann.ask({ type: 'unpause' });
    expect(playPresses(party, ann, unpackPresses(KEPT_PRESSES[stageRun.stage])).stageRun).toEqual(stageRun);
    expect(party.records[0].tour).toMatchObject({ ...stageRun, player: playerOf(profileOf('Ann')) });
  });

  test("for the daily race keeps the day's maze and rules, and enters its run on the board", () => {
    const [party, cy] = restored('daily', 'Cy');
    const { tiles } = CHECKPOINTS.daily.level;
    expect(party.finish([cy]).level).toMatchObject({ tiles, world: 'cosmos', rules: { strideTicks: 11 } });
    expect(party.records[0].daily).toMatchObject({ day: '2030-02-01', player: playerOf(profileOf('Cy')) });
  });

  test('for one player tries the same maze again, and can be paused', () => {
    const [party, ann] = restored('solo', 'Ann');
    ann.ask({ ...START, sameMaze: true });
    party.run(3000);
    ann.session.pause();
    party.run(200);
    expect(ann.session.room.phase.pausedAt).toBeGreaterThan(0);
    ann.ask({ type: 'unpause' });
    expect(party.finish([ann]).level.tiles).toBe(CHECKPOINTS.solo.results.level.tiles);
  });

  test("in Hunt's lobby races on the sides that the host swapped", () => {
    const [party, ...players] = restored('hunt-lobby', 'Ann', 'Bo', 'Cy');
    const { rows } = party.race(players[0], players);
    const sides = Object.fromEntries(rows.map(({ entrant, deeds }) => [entrant.id, deeds.side]));
    expect(sides).toEqual(CHECKPOINTS['hunt-lobby'].room.sides);
  });

  test("in Hunt's lobby still knows whose turn it is to hunt, once the swaps are undone", () => {
    const [, ann] = restored('hunt-lobby', 'Ann', 'Bo', 'Cy');
    ann.ask({ type: 'undo-swaps' });
    expect(ann.session.room.sides).toEqual(CHECKPOINTS['hunt-lobby'].sidesBeforeSwaps);
  });

  test('whose host is away lends the controls again, and gives them back', () => {
    const [party, bo] = restored('hunt-lobby', 'Bo', 'Cy');
    party.run(40_000);
    expect(bo.session.room.hostId).toBe(bo.id);
    const ann = party.join({ name: 'Ann', profile: profileOf('Ann') });
    expect([ann.id, bo.session.room.hostId]).toEqual(['p1', 'p1']);
  });
});

describe('the database', () => {
  let server;
  const ask = (path, rest) => post(server.url, path, JSON.stringify({ profile: profileOf('Ann'), ...rest }));

  beforeAll(async () => {
    const dataDir = scratchFolder();
    copyFileSync(`${FOLDER}/database.sqlite`, join(dataDir, SQLITE_FILE));
    server = await startTestServer({ dataDir }, { dateMs: () => DATABASE.dateMs });
  });
  afterAll(() => server.close());

  test('has its tour bests', async () => {
    expect(await ask(paths.progress, { ladderWins: 0 })).toEqual({ status: 200, ...DATABASE.progress });
  });

  test("has each day's board, with the streak and the medals", async () => {
    expect(await ask(paths.board)).toMatchObject(DATABASE.board);
    expect(await ask(paths.board, { day: DATABASE.earlierBoard.day })).toMatchObject(DATABASE.earlierBoard);
  });

  test('has its recent runs', async () => {
    expect(await server.services.archive.runs(playerOf(profileOf('Ann')))).toEqual(DATABASE.runs);
  });

  test('has the ghosts of the tour and the board, which run as they did', async () => {
    for (const [id, expected] of Object.entries(DATABASE.ghosts)) {
      const response = await fetch(server.url + paths.replayFile(id));
      expect(play(await response.text())).toMatchObject(expected);
    }
  });

  test('has its room, for a tab that still has its seat token', async () => {
    const tab = await server.join(
      { code: CODE, socketPath: 'socket/main/' },
      { seat: DATABASE.seat, profile: profileOf('Bo') },
    );
    expect(tab.greeting).toMatchObject({ id: 'p2', seat: DATABASE.seat });
    expect((await tab.next('room')).room).toMatchObject(commonInfo(CHECKPOINTS['cup-interval'].room));
  });
});
