import { describe, expect, test } from 'vitest';
import { Ghost } from '../../client/picture/ghost.js';
import { playerOf } from '../../server/store/players.js';
import { TRAITS } from '../../shared/race/skills.js';
import TOUR_COURSES from '../../server/engine/levels/tour-courses.json' with { type: 'json' };
import { range } from '../../shared/base/lists.js';
import { kindsIn } from '../../shared/maze/features.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { checkLevel } from '../../shared/race/level.js';
import { worldOfStage } from '../../shared/formats/tour/progress.js';
import { STAGES } from '../../shared/formats/tour/stages.js';
import { WORLD_FEATURES } from '../../shared/maze/worlds.js';
import { CARELESS } from '../support/bot-races.js';
import { partyOf, START } from '../support/party.js';
import { botOnStage, feedPresses, stageRoom, unpackPresses } from '../support/stages.js';
import KEPT_PRESSES from '../support/tour-presses.json' with { type: 'json' };
import { Playback } from '../../client/picture/playback.js';
import { isWin } from '../../shared/race/standings.js';

const stageCalled = (title) =>
  STAGES.findIndex(({ name }) => name === title.toLowerCase().replaceAll(' ', '-'));
const keptRun = (stage, party, player, eachStep) =>
  feedPresses(party, player, unpackPresses(KEPT_PRESSES[stage]), eachStep);
const RETRY = { ...START, sameMaze: true };

/** A stage whose player's own screen has just shown them crossing the line. */
function atFinishLine(stage) {
  const [party, player] = stageRoom(stage, { roundTripMs: 100 }, { stepMs: 10 });
  player.ask(START);
  party.runUntil(
    () => player.session.race && player.racer.finishTick !== null,
    () => player.drive(),
  );
  expect(party.records).toEqual([]);
  return [party, player];
}

test.each(STAGES.map(({ name }, stage) => [name, stage]))(
  '"%s" is a proved maze of its world, where the kept presses win the top medal',
  (_, stage) => {
    const { features } = checkLevel(decodeLayout(TOUR_COURSES[stage].maze));
    expect(kindsIn(features)).toEqual(
      expect.arrayContaining(WORLD_FEATURES[worldOfStage(stage)].slice(0, 1)),
    );
    const [party, player] = stageRoom(stage);
    expect(keptRun(stage, party, player).stageRun).toMatchObject({ stage, medal: 4 });
    expect(party.records[0].tour).toMatchObject({ stage, medal: 4, player: playerOf(player.profile) });
    // The results, the list of replays and the replay itself all call it a win.
    const [{ runs, file }] = party.records;
    const rows = [player.session.results.rows, new Playback(parseReplay(JSON.stringify(file))).results()];
    expect([
      runs[0].summary.hasWon,
      ...rows.map((each) => isWin(each.find(({ racer }) => racer === 0))),
    ]).toEqual([true, true, true]);
  },
);

test('nobody who takes no wrong turn loses the first stage, even five seconds late and with no dash', () => {
  const runs = range(10).map((seed) => botOnStage(0, { ...CARELESS, reactionTicks: 300 }, seed));
  expect(runs.map(({ medal }) => medal)).not.toContain(0);
  expect(botOnStage(0, { ...TRAITS.easy, reactionTicks: 1500 }, 0)).toMatchObject({ medal: 0 });
});

describe.each(['Marsh mist', 'Jailbreak', 'Lure', 'Hunted'])(
  'the same presses give the same "%s"',
  (title) => {
    const stage = stageCalled(title);
    const commandsOf = ({ file }) =>
      new Ghost(file, 0).playback.recording.commands.map((each) => JSON.stringify(each)).toSorted();

    test('on a retry, in another room at 300 ms, and through pauses', () => {
      const [party, player] = stageRoom(stage);
      keptRun(stage, party, player);
      keptRun(stage, party, player);

      const [other, distant] = stageRoom(stage, { roundTripMs: 300 }, { seed: 2, stepMs: 25 });
      const pauses = new Set();
      let steps = 0;
      keptRun(stage, other, distant, () => {
        const { race, room } = distant.session;
        if (race?.ownRacer && race.countdownMs < 0 && !race.isPaused && ++steps % 170 === 0)
          distant.session.pause();
        if (room.phase.pausedAt === undefined || pauses.has(room.phase.pausedAt)) return;
        pauses.add(room.phase.pausedAt);
        distant.send({ type: 'unpause' });
      });
      expect(pauses.size).toBeGreaterThan(1);
      const [first, ...others] = [...party.records, ...other.records];
      expect(others.map(commandsOf)).toEqual([commandsOf(first), commandsOf(first)]);
      expect(others.map(({ tour }) => tour.ticks)).toEqual([first.tour.ticks, first.tour.ticks]);
    });
  },
);

describe('a stage', () => {
  test('has its champion, and is raced alone whoever joins', () => {
    const [party, player] = stageRoom(stageCalled('Zigzag'));
    const guest = party.join();
    player.ask(START);
    guest.ask({ type: 'role', role: 'racer' });
    expect(player.session.race.scenery.entrants).toMatchObject([{ id: player.id }, { name: 'Zigzag' }]);
    guest.ask({ type: 'pause', tick: 0 });
    expect(guest.refusals).toEqual(['racers-full', 'not-host']);
  });

  test('starts again on the same maze within a second, and another stage gets the whole countdown', () => {
    const [party, player] = stageRoom(0, { roundTripMs: 300 }, { stepMs: 10 });
    party.run(2000);
    player.ask(START);
    const { level } = player.session.race.snapshot;
    const askedMs = party.nowMs;
    player.send(RETRY);
    party.runUntil(() => player.session.race.snapshot.serial === 2 && player.session.race.countdownMs <= 0);
    expect(party.nowMs - askedMs).toBeLessThan(1000);
    expect(player.session.race.snapshot.level).toEqual(level);
    player.ask({ ...RETRY, stage: 1 });
    expect(player.session.race.countdownMs).toBeGreaterThan(2000);
    expect(player.session.race.snapshot.level.tiles).not.toBe(level.tiles);
  });

  test('is not cleared by going on to the next, or by leaving', () => {
    const [party, player] = stageRoom(0);
    player.ask(START);
    party.run(5000, () => player.drive());
    player.ask({ ...START, stage: 1 });
    player.ask({ type: 'leave' });
    expect([party.records, party.room]).toEqual([[], undefined]);
  });

  test('cannot be aborted or changed, so a win after trying counts', () => {
    const [party, player] = stageRoom(0);
    player.ask(START);
    player.ask({ type: 'lobby' });
    expect(party.finish([player]).stageRun.medal).toBeGreaterThan(0);
    player.ask({ type: 'configure', settings: { rivals: [] } });
    expect(player.refusals).toEqual(['not-now', 'not-now']);
  });

  test.each([
    ['leaves', (player) => player.ask({ type: 'leave' })],
    ['closes the tab', (player) => player.drop()],
    ['starts again', (player) => player.ask(RETRY)],
  ])('counts when its player %s on the finish line', (_, quit) => {
    const [party, player] = atFinishLine(0);
    quit(player);
    party.run(1000);
    expect(party.records).toMatchObject([{ tour: { stage: 0, medal: 3 } }]);
    expect(parseReplay(JSON.stringify(party.records[0].file)).results[0].finishTick).toBe(
      party.records[0].tour.ticks,
    );
  });

  test('waits for a player who drops out, with no stand-in, and counts a win in a reopened tab', () => {
    const [party, player] = stageRoom(stageCalled('Against the clock'));
    player.ask(START);
    party.run(5000, () => player.drive());
    player.drop();
    party.run(200_000);
    const reopened = party.join({ profile: player.profile });
    expect(reopened.session.race).toMatchObject({ isPaused: true, tick: expect.closeTo(130, -2) });
    reopened.ask({ type: 'unpause' });
    expect(party.finish([reopened]).stageRun.medal).toBeGreaterThan(0);
    party.run(30_000);
    expect(party.room.phase.name).toBe('results');
  });

  test('gives live splits that match those of its ghost', () => {
    const stage = stageCalled('Three keys');
    const [party, player] = stageRoom(stage);
    const splits = [];
    keptRun(stage, party, player, () => {
      const { race } = player.session;
      race?.picture(0);
      if (race?.lastSplit) splits[race.lastSplit.count - 1] = race.lastSplit.tick;
    });
    expect(splits).toHaveLength(3);
    expect(new Ghost(party.records[0].file, 0).splits).toEqual(splits);
  });
});

describe('a pause', () => {
  function paused(link) {
    const [party, player] = stageRoom(3, link, { stepMs: 10 });
    player.ask(START);
    party.run(5000, () => player.drive());
    const { tick } = player.session.race.state;
    player.session.pause();
    party.run(60_000);
    return [party, player, tick];
  }

  test.each([0, 300])('stops the race on the tick that was on screen at %i ms', (roundTripMs) => {
    const [party, player, tick] = paused({ roundTripMs });
    expect([party.room.phase.race.state.tick, player.session.race.tick]).toEqual([tick, tick]);
    expect(player.session.isLinkPoor).toBe(false);
  });

  test('outlasts a deploy, and a double click goes on once', () => {
    const [party, player, tick] = paused();
    party.move(true);
    party.run(10_000);
    expect([player.session.race.isPaused, player.session.race.tick]).toEqual([true, tick]);
    player.ask({ type: 'unpause' });
    party.run(1000);
    player.ask({ type: 'unpause' });
    party.run(1500);
    expect(player.session.race.tick).toBeGreaterThan(tick + 50);
  });

  test('cannot be stamped into the past or far ahead', () => {
    for (const [stamp, least, most] of [
      [0, 90, 120],
      [10_000, 170, 190],
    ]) {
      const [party, player] = stageRoom(0, {}, { stepMs: 10 });
      player.ask(START);
      party.run(5000);
      player.ask({ type: 'pause', tick: stamp });
      expect(party.room.phase.pausedAt).toSatisfy((tick) => tick >= least && tick <= most);
    }
  });

  test.each([
    ['among friends', 1, undefined],
    ['once a second person has joined a solo room', 2, { isSolo: true }],
  ])('is not at once %s, but on the fuse', (_, count, opening) => {
    const [party, host] = partyOf(count, {}, { opening });
    host.ask(START);
    party.run(4000);
    host.session.pause();
    party.run(300);
    expect(host.session.race.isPaused).toBe(false);
    party.run(1200);
    expect([host.refusals, host.session.race.isPaused]).toEqual([[], true]);
  });
});
