import { describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { range } from '../../shared/base/lists.js';
import { LEFT, RIGHT, UP } from '../../shared/maze/grid.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { hold, RELEASE, tap } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { isWin } from '../../shared/race/standings.js';
import { STAGES } from '../../shared/formats/tour/stages.js';
import { linkOf } from '../support/levels.js';
import { Party, partyOf, START } from '../support/party.js';
import { stageRoom } from '../support/stages.js';
import { statesOf } from '../support/racers.js';

const LONG = linkOf(`S${'.'.repeat(59)}E`);
const runTo = (party, guest, tick) => party.runUntil(() => guest.session.race?.tick >= tick);
const botPresses = ({ log }) => log.filter(({ byStandIn }) => byStandIn);

/** A round of Teams that is long enough to stand about in. */
function teamsOfOne(customMaze = LONG) {
  const [party, host, guest] = partyOf(2, { mode: 'teams', customMaze });
  host.ask(START);
  return { party, host, guest, race: party.room.phase.race };
}

describe('a teammate who never presses', () => {
  test.each(range(3))('does not lose an Escape for the rest, and scores nothing (seed %i)', (seed) => {
    const settings = { mode: 'escape', customMaze: null, rivals: ['normal', 'normal', 'normal'] };
    const [party, idle] = partyOf(1, settings, { seed, stepMs: 50 });
    idle.ask(START);
    party.runUntil(() => idle.session.results);
    const { rows } = idle.session.results;
    expect(rows.every(isWin)).toBe(true);
    expect(rows.find(({ racer }) => racer === 0)).toMatchObject({ absent: true, points: 0 });
  });

  test('is seen to have a bot on every screen and in the replay, until they press', () => {
    const { party, host, guest } = teamsOfOne();
    const seenBy = ({ session }) => statesOf(session.race.state.racers[1]).hasStandIn;
    runTo(party, guest, seconds(3));
    expect([host, guest].map(seenBy)).toEqual([false, false]);
    runTo(party, guest, seconds(5));
    expect([host, guest].map(seenBy)).toEqual([true, true]);
    guest.session.act(tap(RIGHT));
    runTo(party, guest, seconds(6));
    expect([host, guest].map(seenBy)).toEqual([false, false]);

    const { rows } = party.finish([guest]);
    expect(rows.find(({ racer }) => racer === 1).absent).toBe(false);
    const playback = new Playback(parseReplay(JSON.stringify(party.records[0].file)));
    const replayed = [3, 5, 6].map((at) => statesOf(playback.stateAt(seconds(at)).racers[1]).hasStandIn);
    expect(replayed).toEqual([false, true, false]);
  });

  test.each([
    ['escape', 200],
    ['escape', 431],
    ['teams', 377],
    ['hunt', 502],
  ])('takes over in %s on tick %i, in the same way at any fair round trip', (mode, tick) => {
    const outcomes = [0, 100, 300].map((roundTripMs) => {
      const party = new Party({ mode, rivals: ['normal', 'normal'] });
      const player = party.join({ roundTripMs, jitterMs: 30 });
      party.run(1000);
      player.ask(START);
      const { race } = party.room.phase;
      runTo(party, player, tick - 2);
      player.session.act(tap(LEFT), tick);
      party.runUntil(() => race.state.tick > tick + seconds(3));
      const presses = race.log.filter(({ racer }) => racer === 0);
      expect(presses.at(-1)).toEqual({ tick, racer: 0, action: tap(LEFT) });
      expect(presses.length > 1).toBe(tick > seconds(4));
      expect(player.session.race.prediction.corrections).toBe(0);
      return race.log
        .filter((command) => command.tick < tick + seconds(3))
        .map((each) => JSON.stringify(each));
    });
    for (const outcome of outcomes) expect(outcome.toSorted()).toEqual(outcomes[0].toSorted());
  });

  test('keeps their bot through a lost connection and a move to another server', () => {
    const { party, guest } = teamsOfOne();
    runTo(party, guest, seconds(5));
    guest.drop();
    party.run(500);
    party.move(true);
    party.runUntil(() => guest.session.results);
    expect(guest.session.results.rows.find(({ racer }) => racer === 1).finishTick).not.toBeNull();
  });
});

describe('someone who has pressed, and stands still', () => {
  const stepsOf = ({ state }) => state.racers[1].steps;

  test('is left alone for 12 s after each press, and then gets a bot', () => {
    const { party, host, guest, race } = teamsOfOne();
    host.session.act(hold(UP));
    guest.session.act(tap(UP));
    runTo(party, guest, seconds(11));
    guest.session.act(tap(UP));
    runTo(party, guest, seconds(23));
    expect(stepsOf(race)).toBe(0);
    runTo(party, guest, seconds(26));
    expect(stepsOf(race)).toBeGreaterThan(0);
  });

  test('is left alone for as long as they hold a direction, and for 12 s more', () => {
    const { party, host, guest, race } = teamsOfOne();
    for (const { session } of [host, guest]) session.act(hold(UP));
    runTo(party, guest, seconds(30));
    guest.session.act(RELEASE);
    runTo(party, guest, seconds(41));
    expect(botPresses(race)).toEqual([]);
  });

  test("is left to wait on the exit for the team's keys", () => {
    const { party, host, guest, race } = teamsOfOne(linkOf('E.S...K'));
    for (const { session } of [host, guest]) session.act(tap(LEFT));
    runTo(party, guest, seconds(30));
    expect(botPresses(race)).toEqual([]);
  });
});

describe('no bot steers for the idle', () => {
  const stages = range(STAGES.length).filter((stage) =>
    ['escape', 'hunt'].includes(STAGES[stage].settings.mode),
  );

  test('on a stage', () => {
    expect(stages.length).toBeGreaterThan(2);
    for (const stage of stages) {
      const [party, player] = stageRoom(stage);
      player.ask(START);
      const { race } = party.room.phase;
      party.run(15_000);
      expect(race.log.filter(({ racer }) => racer === 0)).toEqual([]);
    }
  });

  test.each([
    ['in a plain race', 2, 'race'],
    ['who are alone', 1, 'escape'],
  ])('%s', (_, count, mode) => {
    const [party, host] = partyOf(count, { mode, customMaze: LONG });
    host.ask(START);
    const { race } = party.room.phase;
    party.run(12_000);
    expect(race.log).toEqual([]);
  });
});
