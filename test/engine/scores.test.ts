import { describe, expect, test } from 'vitest';
import { headline } from '../../client/ui/results/headline.js';
import { outcomeOf } from '../../shared/formats/match.js';
import { seconds } from '../../shared/race/rules.js';
import { FRAME_TICKS } from '../../shared/race/timing.js';
import { speakIn } from '../support/language.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

speakIn('en');

const pointsOf = ({ session }) => session.results.rows.map(({ entrant, points }) => [entrant.id, points]);
const tableOf = ({ session }) => session.room.scores.map(({ id, matchPoints }) => [id, matchPoints]);
const titleOf = ({ id, session: { results, room } }) =>
  headline(outcomeOf(results.rows, room.scores, room.match), results.rows.length, id).replace(
    /[\u2068\u2069]/g,
    '',
  );
const LONG_CORRIDOR = linkOf(`S${'.'.repeat(89)}E`);

function endNow(party, host) {
  party.runUntil(
    () => host.session.room.phase.inGrace,
    () => host.drive(),
  );
  host.ask({ type: 'end-grace' });
  party.runUntil(() => host.session.results);
}

describe('points', () => {
  test('are not scored for a tie', () => {
    const [party, host, guest] = partyOf(3);
    host.ask(START);
    endNow(party, host);
    expect(pointsOf(host)).toEqual([
      ['p1', 5],
      ['p2', 1],
      ['p3', 1],
    ]);
    expect(guest.alerts).toEqual(['ended-early']);
  });

  test('hold no win bonus when nobody finishes, and nobody is called the winner', () => {
    const [party, host] = partyOf(3, { rounds: 2 }, { stepMs: 100 });
    const titles = [1, 2].map(
      () => (party.race(host, [{ session: host.session, drive() {} }]), titleOf(host)),
    );
    expect(pointsOf(host)).toEqual([
      ['p1', 1],
      ['p2', 1],
      ['p3', 1],
    ]);
    expect(titles).toEqual(['Nobody finished', 'Nobody wins the match']);
  });

  test('count for a leader who finishes the last round and leaves', () => {
    const [party, host, leader, third] = partyOf(3, { rounds: 2 });
    party.race(host, [leader]);
    host.ask(START);
    party.runUntil(
      () => host.session.room.phase.inGrace,
      () => leader.drive(),
    );
    leader.ask({ type: 'leave' });
    party.finish([host, third]);
    expect([pointsOf(host)[0], tableOf(host)[0], titleOf(host)]).toEqual([
      ['p2', 5],
      ['p2', 10],
      'Guest 2 wins the match',
    ]);
  });

  test('stay in the table when their owner leaves, and wait for that profile alone', () => {
    const [party, host, leaver] = partyOf(2, { rounds: 3 });
    party.race(host, [leaver]);
    leaver.ask({ type: 'leave' });
    const stranger = party.join({ name: 'Guest 2' });
    party.race(host);
    const back = party.join({ profile: leaver.profile });
    expect([stranger.me.name, back.id]).toEqual(['Guest 2 2', leaver.id]);
    party.race(host, [back]);
    expect(tableOf(host)).toEqual([
      ['p2', 4 + 5],
      ['p1', 1 + 4 + 1],
      ['p3', 1 + 1],
    ]);
  });

  test('wait unseen through later matches, also after a kick or an expired seat', () => {
    const [party, host, kicked, expired] = partyOf(3, {}, { stepMs: 50, limits: { seatSeconds: 20 } });
    party.race(host, [host, kicked, expired]);
    host.ask({ type: 'kick', member: kicked.id, ban: false });
    expired.drop();
    party.run(21_000);
    party.race(host);
    expect(tableOf(host)).toEqual([['p1', 3]]);
    for (const guest of [kicked, expired]) guest.connect();
    party.run(100);
    expect(host.session.room.scores.map(({ totalPoints }) => totalPoints)).toEqual([6, 3, 3]);
  });

  test.each(['is closed', 'leaves'])('come back to a browser whose second tab %s', (fate) => {
    const [party, host, first] = partyOf(2, { rounds: 3 });
    party.race(host, [host, first]);
    const second = party.join({ profile: first.profile });
    first.ask({ type: 'leave' });
    if (fate === 'leaves') second.ask({ type: 'leave' });
    else second.drop();
    expect(party.join({ profile: first.profile }).id).toBe(first.id);
  });

  test('win no match for someone who never finished', () => {
    const [party, idler, leaver] = partyOf(2, { rounds: 6 }, { stepMs: 100 });
    party.race(idler, [leaver]);
    leaver.ask({ type: 'leave' });
    while (party.room.match.roundsPlayed < 6) party.race(idler, [{ session: idler.session, drive() {} }]);
    expect([tableOf(idler)[0], titleOf(idler)]).toEqual([['p1', 6], 'Nobody wins the match']);
  });

  test('go to nobody when everyone leaves the race', () => {
    const [party, watcher, near, far] = partyOf(3);
    watcher.ask({ type: 'role', role: 'spectator' });
    watcher.ask(START);
    party.run(3600, () => near.drive());
    for (const guest of [near, far]) guest.ask({ type: 'leave' });
    party.runUntil(() => watcher.session.results);
    expect([pointsOf(watcher), titleOf(watcher)]).toEqual([
      [
        ['p2', 0],
        ['p3', 0],
      ],
      'Nobody finished',
    ]);
  });
});

describe('a racer who is away', () => {
  test('from the lobby on is not waited for, scores nothing, and is no one to beat', () => {
    const [party, host, guest] = partyOf(2);
    guest.drop();
    party.run(10_000);
    host.ask(START);
    const { race } = party.room.phase;
    const { rows } = party.finish([host]);
    expect(race.state.tick).toBeLessThanOrEqual(120 + FRAME_TICKS);
    expect([rows[1].absent, pointsOf(host)]).toEqual([
      true,
      [
        ['p1', 3],
        ['p2', 0],
      ],
    ]);
  });

  test('since just before the start is waited for a few seconds only', () => {
    const [party, host, guest] = partyOf(2);
    guest.drop();
    host.ask(START);
    const { race } = party.room.phase;
    party.finish([host]);
    expect(race.state.tick).toSatisfy((tick) => tick > seconds(4) && tick < seconds(5));
    expect(pointsOf(host)[1]).toEqual(['p2', 0]);
  });

  test.each([
    ['across the start', 0],
    ['after the winner is home', 5500],
  ])('for a quick reload %s keeps the race', (_, afterMs) => {
    const [party, host, guest] = partyOf(2);
    host.ask(START);
    party.run(afterMs, () => host.drive());
    guest.drop();
    party.run(5000, () => host.drive());
    guest.connect();
    expect(party.finish([host, guest]).rows.map(({ steps }) => steps)).toEqual([12, 12]);
  });

  test('after running part of the way keeps the place that they reached', () => {
    const [party, host, guest] = partyOf(3, { customMaze: linkOf('S....#', '#.####', '#....E') });
    host.ask(START);
    guest.session.act(4);
    party.run(4000, () => host.drive());
    guest.drop();
    endNow(party, host);
    expect(host.session.results.rows.find(({ racer }) => racer === 1)).toMatchObject({
      absent: false,
      points: 1,
    });
  });

  test('is no one to beat either when their seat expires during the race', () => {
    const [party, host, guest] = partyOf(2, {}, { limits: { seatSeconds: 2 } });
    guest.drop();
    party.race(host);
    expect(pointsOf(host)).toEqual([
      ['p1', 3],
      ['p2', 0],
    ]);
  });

  test('is waited for longer when only a watcher is there, but not for ever', () => {
    const [party, watcher, racer] = partyOf(2);
    watcher.ask({ type: 'role', role: 'spectator' });
    watcher.ask(START);
    racer.drop();
    party.run(29_000);
    expect(party.room.phase.name).toBe('race');
    party.run(2000);
    watcher.ask(START);
    expect([party.room.phase.name, watcher.refusals]).toEqual(['results', ['no-racers']]);
  });

  test('does not hold up a watcher once the bots are home, or cut the bots short', () => {
    const [party, host, guest] = partyOf(2, { customMaze: LONG_CORRIDOR, rivals: ['easy'] });
    host.ask({ type: 'role', role: 'spectator' });
    guest.drop();
    party.run(20_000);
    host.ask(START);
    const { race } = party.room.phase;
    const [bot] = party.finish([host]).rows;
    expect(race.state.tick).toBe(bot.finishTick);
  });
});

describe('a rival', () => {
  const rivalsOf = ({ session }) =>
    session.room.rivals.map(({ id, name, look }) => {
      const score = session.room.scores.find((each) => each.id === id);
      return { name, look, points: score?.matchPoints, shown: score && [score.name, score.look] };
    });

  test('keeps its name, look and points when another is removed, and a new one starts afresh', () => {
    const [party, host] = partyOf(1, { rounds: 3, rivals: ['expert', 'expert', 'easy'] });
    party.race(host);
    const [first, ...rest] = rivalsOf(host);
    const [{ id }, second] = host.session.room.rivals;
    host.ask({ type: 'remove-rival', rival: id });
    host.ask({ type: 'remove-rival', rival: id });
    host.ask({ type: 'set-rival', rival: second.id, skill: 'normal' });
    host.ask({ type: 'add-rival', skill: 'expert' });
    const now = rivalsOf(host);
    expect(now).toMatchObject([...rest, { points: undefined }]);
    expect([now[2].name, now[2].look]).not.toContainEqual(first.name);
    expect(now[2].look).not.toEqual(first.look);
  });

  test('keeps its name and look when players come and go', () => {
    const [party, host, guest] = partyOf(2, { rounds: 3, rivals: ['easy', 'hard'] });
    party.race(host, [host, guest]);
    const before = rivalsOf(host).map(({ shown }) => shown);
    guest.ask({ type: 'leave' });
    const namesake = party.join({ name: 'Bolt' });
    host.ask({ type: 'appearance', name: 'Pixel', look: before[0][1] });
    party.race(host, [host, namesake]);
    expect(rivalsOf(host).map(({ shown }) => shown)).toEqual(before);
    expect([namesake.me.name, host.me.name]).toEqual(['Bolt 2', 'Pixel 2']);
    expect(host.me.look).not.toEqual(before[0][1]);
  });

  test('makes way for a player of the same name before the first race', () => {
    const [party] = partyOf(0, { rivals: ['easy'] });
    const { me, session } = party.join({ name: 'Bolt' });
    expect([me.name, me.look]).toEqual(['Bolt', { shape: 0, colour: 0 }]);
    expect(session.room.rivals).toMatchObject([{ name: 'Bolt 2', look: { shape: 1, colour: 1 } }]);
  });
});

describe('a match under way', () => {
  function afterTwoOfThree() {
    const [party, host, guest] = partyOf(2, { rounds: 3 });
    for (const _ of [1, 2]) party.race(host, [host, guest]);
    host.ask({ type: 'lobby' });
    return [party, host, guest];
  }

  test('keeps its points through a change of length, and is not ended unasked', () => {
    const [party, host, guest] = afterTwoOfThree();
    for (const rounds of [2, 3, 5, 3]) host.ask({ type: 'configure', settings: { rounds } });
    party.race(host, [host, guest]);
    expect([host.refusals, host.session.room.match, tableOf(host)[0]]).toEqual([
      ['match-under-way'],
      { rounds: 3, roundsPlayed: 3 },
      ['p1', 9],
    ]);
  });

  test.each([{}, { rounds: 2 }])(
    'ends when the host says so along with %j, and totals carry on',
    (settings) => {
      const [party, host, guest] = afterTwoOfThree();
      host.ask({ type: 'configure', settings, endMatch: true });
      host.ask({ type: 'configure', settings: { rounds: 4 } });
      party.race(host, [host, guest]);
      expect(guest.alerts[0]).toBe('match-ended');
      expect(host.session.room).toMatchObject({
        match: { rounds: 4, roundsPlayed: 1 },
        scores: [{ matchPoints: 3, totalPoints: 9 }, {}],
      });
    },
  );
});
