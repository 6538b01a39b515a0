import { describe, expect, test } from 'vitest';
import { photoFinishIn } from '../../client/picture/photo-finish.js';
import { Playback } from '../../client/picture/playback.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { DASH, tap } from '../../shared/race/commands.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

const TRACK = linkOf(`S${'.'.repeat(40)}E`);
const CUP = { mode: 'party', rounds: 2, powers: false, customMaze: TRACK };

/** Each sets off on the tick given, or never. */
function run(party, guests, startTicks) {
  guests[0].ask(START);
  const lives = guests.map(({ session }) => session.race);
  const due = new Map(guests.map((guest, at) => [guest, startTicks[at]]));
  party.runUntil(
    () => guests.every(({ session }) => session.results),
    () => {
      for (const [guest, tick] of due) {
        if (!(guest.session.race?.tick >= tick - 20 && guest.session.race.countdownMs < 500)) continue;
        guest.session.act(tap(RIGHT), tick);
        due.delete(guest);
      }
    },
  );
  party.run(400);
  return { lives, ...guests[0].session.results };
}

/** Three racers have 5, 2 and 1 points. */
function beforeFinal(settings = {}) {
  const [party, ...guests] = partyOf(3, { ...CUP, ...settings });
  run(party, guests, [1, 60, 120]);
  return [party, ...guests];
}

describe('a final', () => {
  test('has no vote, and lets the field go by the waits that the break showed', () => {
    const [party, ...guests] = beforeFinal();
    expect(guests[1].session.room.format).toMatchObject({ vote: null, waits: { p1: 0, p2: 228, p3: 300 } });
    const { rows } = run(party, guests, [1, 1, 1]);
    expect(rows.map(({ finishTick }) => finishTick - rows[0].finishTick)).toEqual([0, 227, 299]);
  });

  test('gives the cup to whoever is out first, whatever the points, and its replay runs true', () => {
    const [party, ...guests] = beforeFinal({ rounds: 3 });
    party.room.format = { ...party.room.format, vote: null };
    run(party, guests, [1, 60, 120]);
    const { rows } = run(party, guests, [400, 500, 1]);
    const { cup, file } = party.records.at(-1);
    expect(cup.record.standings.map(({ entrant, points, hasWon }) => [entrant.id, points, hasWon])).toEqual([
      ['p3', 2, true],
      ['p1', 10, false],
      ['p2', 4, false],
    ]);
    expect(guests[0].session.room.group.cups[0].champions).toMatchObject([{ id: 'p3' }]);
    const replayed = new Playback(parseReplay(JSON.stringify(file))).results();
    expect(replayed.map(({ finishTick }) => finishTick)).toEqual(rows.map(({ finishTick }) => finishTick));
    const racers = file.racers.map((racer) => ({ ...racer, waitTicks: undefined }));
    expect(() => parseReplay(JSON.stringify({ ...file, racers }))).toThrow('damaged');
    guests[0].ask(START);
    expect(guests[0].session.room.scores.filter(({ final }) => final)).toEqual([]);
  });

  test('is won by nobody if nobody gets out, so giving up never keeps a lead', () => {
    const [party, ...guests] = beforeFinal();
    guests[0].ask(START);
    for (const guest of guests) guest.ask({ type: 'role', role: 'spectator' });
    party.runUntil(() => guests[0].session.results);
    expect(party.records.at(-1).cup.record.standings.filter(({ hasWon }) => hasWon)).toEqual([]);
  });

  test('goes on to a winner among the bots when the last person gives up', () => {
    const [party, host] = beforeFinal({ rivals: ['easy'] });
    host.ask(START);
    for (const guest of party.guests) guest.ask({ type: 'role', role: 'spectator' });
    party.runUntil(() => host.session.results);
    expect(host.session.room.group.cups[0].champions).toMatchObject([{ skill: 'easy' }]);
  });

  test('gives no place for lining up and taking no part, so those follow on points', () => {
    const [party, first, second, third] = beforeFinal();
    second.ask({ type: 'role', role: 'spectator' });
    first.ask(START);
    third.ask({ type: 'leave' });
    party.finish([first]);
    const { standings } = party.records.at(-1).cup.record;
    expect(standings.map(({ entrant, place }) => `${place} ${entrant.id}`)).toEqual(['1 p1', '2 p2', '3 p3']);
  });

  test('spends no dash of someone who is waiting, and keeps its waits across a crash', () => {
    const [party, host, , last] = beforeFinal();
    host.ask(START);
    party.move(false);
    party.runUntil(() => last.session.race.tick > 100);
    for (const action of [tap(RIGHT), DASH]) last.session.act(action);
    party.run(1000);
    expect(party.room.phase.race.state.racers[2]).toMatchObject({
      steps: 0,
      dashUntil: 0,
      stunnedUntil: 300,
    });
  });

  test('has no fog, even in a room that has, and a plain match has no final', () => {
    const lastRound = (settings) => {
      const [party, host] = beforeFinal(settings);
      host.ask(START);
      const { fog, level } = party.room.phase.race;
      return [fog, 'pursuit' in level.rules];
    };
    expect([lastRound({ fog: true }), lastRound({ fog: true, mode: 'race' })]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test('moves with the length of the cup', () => {
    const [, host] = beforeFinal();
    host.ask({ type: 'configure', settings: { rounds: 3 } });
    expect(host.session.room.format).toMatchObject({ vote: { choices: { length: 3 } }, waits: null });
  });
});

describe('a close finish', () => {
  const replayed = (startTicks, settings = {}, link = {}) => {
    const [party] = partyOf(0, { ...CUP, rounds: 1, ...settings });
    const guests = startTicks.map(() => party.join(link));
    party.run(1500);
    const { lives, rows } = run(party, guests, startTicks);
    return lives.map((live) => photoFinishIn(live, rows));
  };

  test.each([
    ['on a perfect link', {}, {}],
    ['at 300 ms', {}, { roundTripMs: 300, jitterMs: 30 }],
    ['in fog', { fog: true }, {}],
  ])('is played again from what each client was sent, long after it happened, %s', (_, settings, link) => {
    for (const finish of replayed([39, 30, 600], settings, link).slice(0, 2)) {
      expect(finish).toMatchObject({ first: { racer: 1 }, second: { racer: 0 }, gapTicks: 9 });
      const [before, after] = [finish.picture(0).racers, finish.picture(1).racers];
      expect([
        before[0].x < before[1].x,
        before[1].x < 41,
        after[0].x < 40.5,
        Math.round(after[1].x),
      ]).toEqual([true, true, true, 41]);
    }
  });

  test('over a bot is timed and played again in a plain race too', () => {
    const [party, host] = partyOf(1, { customMaze: linkOf('S....E'), rivals: ['easy'] });
    host.ask(START);
    const { busyUntil } = party.room.phase.race.rivals[0];
    const live = host.session.race;
    party.runUntil(() => live.countdownMs < 0);
    host.session.act(tap(RIGHT), busyUntil - 5);
    party.runUntil(() => host.session.results);
    expect(photoFinishIn(live, host.session.results.rows)).toMatchObject({
      first: { racer: 0 },
      gapTicks: 5,
    });
  });

  test('for a lower place is played only to those who were in it, and a clear win to nobody', () => {
    expect(replayed([30, 200, 210]).map((finish) => finish?.gapTicks)).toEqual([undefined, 10, 10]);
    expect(replayed([30, 61])).toEqual([null, null]);
  });
});
