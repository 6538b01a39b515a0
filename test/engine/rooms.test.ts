import { describe, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { tap } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { partyOf, START } from '../support/party.js';

describe('a race', () => {
  test('ends when the humans are out, without waiting for bots, and ranks those by what they have left', () => {
    const [party, host] = partyOf(1, { rivals: ['easy'] });
    const { rows } = party.race(host);
    expect(rows.map(({ entrant, finishTick, points }) => [entrant.skill, finishTick, points])).toEqual([
      [null, 120, 4],
      ['easy', null, 1],
    ]);
    expect(rows[1].stepsLeft).toBeGreaterThan(0);
  });

  test("is not cut short by a bot's finish, and stops at the hard limit", () => {
    const [party, host] = partyOf(1, { rivals: ['expert'] });
    host.ask(START);
    const { race } = party.room.phase;
    party.runUntil(() => host.session.results);
    expect(race.state.tick).toBe(4 * 120 + seconds(60));
  });

  test.each([
    [false, 30],
    [true, 60],
  ])('gives the others a grace after the first human (fog: %s)', (fog, grace) => {
    const [party, host] = partyOf(2, { fog });
    host.ask(START);
    const { race } = party.room.phase;
    party.finish([host]);
    expect(race.state.tick).toBe(120 + seconds(grace));
  });

  test('has a grace that the host can end, but only once it has begun', () => {
    const [party, host] = partyOf(2);
    host.ask(START);
    host.ask({ type: 'end-grace' });
    expect(host.refusals).toEqual(['not-now']);
    party.run(6000, () => host.drive());
    host.ask({ type: 'end-grace' });
    party.run(400);
    expect(host.session.results.rows.map(({ finishTick }) => finishTick)).toEqual([120, null]);
  });

  test('of bots alone runs until all have finished', () => {
    const [party, host] = partyOf(1, { rivals: ['easy', 'expert'] });
    host.ask({ type: 'role', role: 'spectator' });
    expect(party.race(host).rows.map(({ finishTick }) => finishTick > 0)).toEqual([true, true]);
  });

  test('gets a fresh maze each time, unless the host retries it', () => {
    const [, host] = partyOf(1, { customMaze: null });
    const mazes = [false, false, true].map((sameMaze) => {
      host.ask({ type: 'start', sameMaze });
      return host.session.race.snapshot.level;
    });
    expect(mazes[1]).not.toEqual(mazes[0]);
    expect(mazes[2]).toEqual(mazes[1]);
  });

  test('takes 32 racers, and the next arrival watches', () => {
    const [party, host, ...guests] = partyOf(33, { rivals: ['hard'] });
    expect(guests.at(-1).me.role).toBe('spectator');
    const { rows } = party.race(host, [host, ...guests]);
    expect(rows.filter(({ finishTick }) => finishTick === 120)).toHaveLength(32);
    expect(new Set(rows.map(({ entrant }) => JSON.stringify(entrant.look))).size).toBe(32);
    expect(new Set(rows.map(({ entrant }) => entrant.name)).size).toBe(32);
  });
});

describe('seats', () => {
  test('a reload keeps the seat, tile, keys and explored map', () => {
    const [party, host] = partyOf(1, { customMaze: null, fog: true, chasers: 0 });
    host.ask(START);
    party.runUntil(
      () => host.racer.keys > 0,
      () => (host.drive(), host.session.race.picture(0)),
    );
    party.runUntil(
      () => !host.racer.moving && host.racer.wish === null,
      () => host.session.race.picture(0),
    );
    party.run(1000, () => host.session.race.picture(0));
    host.drop();
    const again = party.join({ profile: 'another profile', seat: host.seat });
    expect([again.id, again.racer]).toEqual([host.id, host.racer]);
    expect(again.session.race.scenery.explored.tiles).toEqual(host.session.race.scenery.explored.tiles);
  });

  test('a host who is away lends the controls after 30 s, and has them back after two minutes', () => {
    const [party, host, guest] = partyOf(2);
    host.drop();
    party.run(29_000);
    expect(guest.session.room).toMatchObject({ hostId: host.id, members: [{ away: true }, { away: false }] });
    party.run(91_000);
    expect(guest.session.room.hostId).toBe(guest.id);
    guest.ask({ type: 'kick', member: host.id, ban: true });
    guest.ask({ type: 'promote', member: guest.id });
    expect(guest.refusals).toEqual(['is-host', 'not-host']);
    host.connect();
    party.run(20);
    expect(guest.session.room).toMatchObject({ hostId: host.id, members: [{ away: false }, {}] });
  });

  test('after 90 s out of touch, one snapshot brings a tab back with no stale presses', () => {
    const [party, host] = partyOf(1, { customMaze: null, chasers: 0 });
    host.ask(START);
    party.run(4000);
    host.drop();
    host.session.act(tap(RIGHT));
    party.run(90_000);
    expect(host.session.race.tick).toBeLessThan(seconds(4));
    host.received.length = 0;
    host.connect();
    party.run(20);
    expect(host.received.filter(({ type }) => type === 'snapshot')).toHaveLength(1);
    expect(Math.round(host.session.race.tick / 60)).toBe(91);
    expect(host.racer).toMatchObject({ steps: 0, moving: false });
  });

  test("another player's public id is no seat token, and no secret is ever shown to others", () => {
    const [party, host, guest] = partyOf(2);
    party.race(host, [host, guest]);
    host.drop();
    expect(party.join({ seat: host.id, profile: host.id }).id).not.toBe(host.id);
    expect(JSON.stringify(guest.received)).not.toMatch(new RegExp(`${host.seat}|${host.profile}`));
  });

  test("a device's clock that is five minutes off changes nothing", () => {
    const [party, host] = partyOf(1);
    const skewed = party.join({ clockSkewMs: 300_000 });
    host.ask(START);
    expect(skewed.session.race.countdownMs).toBeCloseTo(host.session.race.countdownMs, 0);
    expect(party.finish([host, skewed]).rows.map(({ finishTick }) => finishTick)).toEqual([120, 120]);
  });

  test('two tabs are two players, a reopened tab takes its seat back, and a duplicated one wins it', () => {
    const [party, first] = partyOf(1);
    const second = party.join({ profile: first.profile });
    expect(second.id).not.toBe(first.id);
    second.drop();
    expect(party.join({ profile: first.profile }).id).toBe(second.id);
    expect(party.join({ profile: first.profile, seat: first.seat }).id).toBe(first.id);
    expect(first.closedFor).toBe('replaced');
  });

  test('a tab that was away is told that it was replaced or kicked, instead of slipping back in', () => {
    const [party, host, dropped, kicked] = partyOf(3);
    for (const guest of [dropped, kicked]) guest.drop();
    const reopened = party.join({ profile: dropped.profile });
    host.ask({ type: 'kick', member: kicked.id, ban: false });
    expect([dropped.connect().closedFor, kicked.connect().closedFor]).toEqual(['replaced', 'kicked']);
    for (const guest of [dropped, kicked]) guest.connect();
    party.run(20);
    expect([dropped.id, reopened.closedFor, kicked.me.away]).toEqual([reopened.id, 'replaced', false]);
  });

  test('a winner who leaves stays on the podium until the next race', () => {
    const [party, winner, other] = partyOf(2);
    party.race(winner);
    winner.ask({ type: 'leave' });
    expect(other.session.room.scores.map(({ id }) => id)).toEqual([winner.id, other.id]);
    other.ask(START);
    expect(other.session.room.scores.map(({ id }) => id)).toEqual([other.id]);
  });

  test('a room is freed when its last seat expires, when everyone leaves, or if nobody comes', () => {
    const [away, host] = partyOf(1, {}, { stepMs: 100 });
    host.drop();
    away.run(299_000);
    expect(away.room).toBeDefined();
    away.run(2000);
    const [left, leaver] = partyOf(1);
    leaver.ask({ type: 'leave' });
    const [unused] = partyOf(0, {}, { stepMs: 100 });
    unused.run(61_000);
    expect([away.room, left.room, unused.room]).toEqual([undefined, undefined, undefined]);
  });
});

describe('hosting', () => {
  test('a connected racer inherits, before a spectator or someone away, with every control', () => {
    const [party, host, watcher, away, racer] = partyOf(4, { rivals: ['easy'] });
    watcher.ask({ type: 'role', role: 'spectator' });
    away.drop();
    host.ask({ type: 'leave' });
    racer.ask(START);
    expect([watcher.session.room.hostId, party.room.phase.name]).toEqual([racer.id, 'race']);
  });

  test("the kicked may return, the banned may not, and the host's own profile cannot be banned", () => {
    const [party, host, kicked, banned] = partyOf(3);
    const ownTab = party.join({ profile: host.profile });
    host.ask({ type: 'kick', member: kicked.id, ban: false });
    host.ask({ type: 'kick', member: banned.id, ban: true });
    host.ask({ type: 'kick', member: ownTab.id, ban: true });
    expect([kicked.closedFor, banned.closedFor, host.refusals]).toEqual([
      'kicked',
      'banned',
      ['own-profile'],
    ]);
    expect([kicked.connect().closedFor, banned.connect().closedFor]).toEqual([null, 'banned']);
  });

  test('an aborted race puts everyone in the lobby with nothing scored', () => {
    const [party, host, guest] = partyOf(2);
    host.ask(START);
    party.run(6000, () => host.drive());
    host.ask({ type: 'lobby' });
    expect(guest.session).toMatchObject({
      race: null,
      room: { phase: { name: 'lobby' }, scores: [], match: { roundsPlayed: 0 } },
    });
  });

  test('five races keep the settings and the scores, through a match and into its rematch', () => {
    const [party, host] = partyOf(1, { rounds: 3, rivals: ['easy'] });
    const { settings } = host.session.room;
    const progress = range(5).map(() => {
      party.race(host);
      const { match, scores } = host.session.room;
      return [match.roundsPlayed, scores[0].matchPoints, scores[0].totalPoints];
    });
    expect(progress).toEqual([
      [1, 4, 4],
      [2, 8, 8],
      [3, 12, 12],
      [1, 4, 16],
      [2, 8, 20],
    ]);
    expect(host.session.room.settings).toEqual(settings);
  });

  test('someone who arrives in the countdown, the race or the results watches now and races next', () => {
    const [party, host] = partyOf(1);
    host.ask(START);
    const late = [party.join()];
    party.run(3500, () => host.drive());
    late.push(party.join());
    expect(late.map(({ session }) => session.race.self)).toEqual([null, null]);
    party.finish([host]);
    late.push(party.join());
    expect(late.map(({ session }) => session.results.rows.length)).toEqual([1, 1, 1]);
    host.ask(START);
    expect(late.map(({ session }) => session.race.self)).toEqual([1, 2, 3]);
  });

  test.each(['before', 'after'])('someone who turns spectator just %s the start has one role', (when) => {
    const [party, host, guest] = partyOf(2);
    const moves = [() => guest.ask({ type: 'role', role: 'spectator' }), () => host.ask(START)];
    for (const move of when === 'before' ? moves : moves.toReversed()) move();
    const { rows } = party.finish([host, guest]);
    expect(guest.me.role).toBe('spectator');
    expect(rows.filter(({ retired }) => !retired).map(({ entrant }) => entrant.id)).toEqual([host.id]);
  });

  test('a locked or full room refuses newcomers by name, but lets a seat back in', () => {
    const [party, host, guest] = partyOf(2, {}, { limits: { maxMembers: 2 } });
    expect(party.join().closedFor).toBe('room-full');
    host.ask({ type: 'lock', locked: true });
    guest.drop();
    expect([party.join().closedFor, guest.connect().closedFor]).toEqual(['room-locked', null]);
  });

  test('lowering the cap seats the latest arrivals as spectators, and the role can be handed over', () => {
    const [, host, second, third] = partyOf(3);
    host.ask({ type: 'promote', member: third.id });
    third.ask({ type: 'configure', settings: { maxRacers: 2 } });
    second.ask({ type: 'role', role: 'racer' });
    expect(host.session.room.members.map(({ role }) => role)).toEqual(['racer', 'spectator', 'racer']);
    expect(second.refusals).toEqual(['racers-full']);
  });

  test("a guest has none of the host's controls", () => {
    const [party, host, guest] = partyOf(2);
    const before = structuredClone(party.room);
    const requests = [
      START,
      { type: 'configure', settings: { keys: 0 } },
      { type: 'lobby' },
      { type: 'end-grace' },
      { type: 'lock', locked: true },
      { type: 'kick', member: host.id, ban: true },
      { type: 'promote', member: guest.id },
    ];
    for (const request of requests) guest.ask(request);
    expect(guest.refusals).toEqual(requests.map(() => 'not-host'));
    expect(party.room).toEqual(before);
  });

  test('names and chat keep any script, and lose what could garble a line', () => {
    const [, host, guest] = partyOf(2);
    host.ask({ type: 'appearance', name: ' می‌خواهم\u202E 👨‍👩‍👧\n', look: { shape: 1, colour: 2 } });
    host.ask({ type: 'chat', text: '<b>你好</b>\u0000\r\nthere' });
    expect(guest.session.chat).toMatchObject([{ from: { name: 'می‌خواهم 👨‍👩‍👧' }, text: '<b>你好</b> there' }]);
  });
});
