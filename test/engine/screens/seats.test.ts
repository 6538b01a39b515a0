import { describe, expect, test } from 'vitest';
import { keptRoomOf, reopen } from '../../../server/engine/checkpoints/kept-room.js';
import { range } from '../../../shared/base/lists.js';
import { PRESETS } from '../../../shared/modes/settings.js';
import { linkOf } from '../../support/levels.js';
import { CODE, Party, partyOf, START } from '../../support/party.js';

const SCREEN = { isScreen: true };
const SEAT_MS = 300_000;

const screensSeenBy = ({ session }) => session.room.screens;

function comeBack(party, guest) {
  guest.connect();
  party.run(20);
  return guest.closedFor;
}

describe('a screen has no part in the room', () => {
  test('it takes no place, even as the first to arrive, and is never the host', () => {
    const party = new Party({ maxRacers: 1 }, { limits: { maxMembers: 1 }, stepMs: 100 });
    const screen = party.join(SCREEN);
    expect(screen.session.room).toMatchObject({ hostId: null, members: [] });
    const host = party.join();
    expect(host.me.role).toBe('racer');
    expect(host.session.room).toMatchObject({ hostId: host.id, screens: [{ id: screen.id, away: false }] });
    host.drop();
    party.run(60_000);
    expect(screen.session.room.hostId).not.toBe(screen.id);
    expect(screen.session.room.members.map(({ id }) => id)).toEqual([host.id]);
  });

  test('neither a race nor a vote waits for it, and it does not join the group', () => {
    const cup = { ...PRESETS['Party cup'], customMaze: linkOf('S.K.K.K.E') };
    const [party, ann, bo] = partyOf(2, cup, { stepMs: 20 });
    const screen = party.join(SCREEN);
    const { rows } = party.race(ann, [ann, bo]);
    expect(rows.map(({ finishTick }) => finishTick !== null)).toEqual([true, true]);
    expect(screen.session.results.rows).toEqual(rows);
    const [twist] = party.room.format.vote.choices;
    for (const racer of [ann, bo]) racer.ask({ type: 'vote', twist });
    const { phase, group, scores, format } = screen.session.room;
    expect(phase.nextAtMs - party.nowMs).toBeLessThanOrEqual(5000);
    expect(format.vote.votes).toEqual({ [ann.id]: twist, [bo.id]: twist });
    for (const people of [group.regulars, scores])
      expect(people.map(({ id }) => id)).toEqual([ann.id, bo.id]);
  });

  test('it follows a race as the server has it', () => {
    const party = new Party({ rivals: ['hard', 'easy'] });
    const [host, screen] = [party.join(), party.join(SCREEN)];
    host.ask(START);
    party.run(8000, () => host.drive());
    expect(screen.session.race.self).toBeNull();
    expect(screen.session.race.prediction.confirmed).toEqual(host.session.race.prediction.confirmed);
  });

  test('it keeps no room open', () => {
    const [party, host] = partyOf(1);
    const screen = party.join(SCREEN);
    host.ask({ type: 'leave' });
    expect([party.room, screen.closedFor]).toEqual([undefined, 'nobody-here']);
  });

  test('it is sent emotes, and no chat from before or after it came', () => {
    const [party, host] = partyOf(1);
    host.ask({ type: 'chat', text: 'an early secret' });
    const screen = party.join(SCREEN);
    host.ask({ type: 'chat', text: 'a late secret' });
    host.ask({ type: 'emote', emote: 2 });
    screen.ask({ type: 'resync' });
    expect(JSON.stringify(screen.received)).not.toMatch(/(early|late) secret/);
    expect(screen.received).toContainEqual({ type: 'emote', from: host.id, emote: 2 });
  });

  test.each([
    START,
    { type: 'chat', text: 'hello' },
    { type: 'emote', emote: 0 },
    { type: 'role', role: 'racer' },
    { type: 'lock', locked: true },
    { type: 'hide-code', hidden: true },
  ])('it may not ask for $type, even from the host’s browser', (request) => {
    const [party, host] = partyOf(1);
    const screen = party.join({ ...SCREEN, profile: host.profile });
    const before = JSON.stringify(party.room);
    screen.ask(request);
    expect([screen.refusals, JSON.stringify(party.room)]).toEqual([['not-now'], before]);
  });
});

describe('who may open one', () => {
  test('the lock keeps out all but the host’s own browser, and one that has its seat', () => {
    const [party, host, regular] = partyOf(2);
    party.race(host, [host, regular]);
    const seated = party.join(SCREEN);
    host.ask({ type: 'lock', locked: true });
    const stranger = party.join(SCREEN);
    expect(stranger.closedFor).toBe('room-locked');
    expect(party.join({ ...SCREEN, profile: regular.profile }).closedFor).toBe('room-locked');
    expect(party.join({ ...SCREEN, profile: host.profile }).closedFor).toBeNull();
    seated.drop();
    expect(comeBack(party, seated)).toBeNull();
    host.ask({ type: 'lock', locked: false });
    expect(comeBack(party, stranger)).toBeNull();
  });

  test('a member’s token is no screen’s, and a screen’s is no member’s', () => {
    const [party, host, guest] = partyOf(2);
    const screen = party.join(SCREEN);
    host.ask({ type: 'lock', locked: true });
    expect(party.join({ ...SCREEN, seat: guest.seat }).closedFor).toBe('room-locked');
    expect(party.join({ seat: screen.seat }).closedFor).toBe('room-locked');
  });

  test('a ban takes that browser’s screens too, and keeps them out', () => {
    const [party, host, guest] = partyOf(2);
    const [theirs, other] = [party.join({ ...SCREEN, profile: guest.profile }), party.join(SCREEN)];
    host.ask({ type: 'kick', member: guest.id, ban: true });
    expect([theirs.closedFor, comeBack(party, theirs)]).toEqual(['banned', 'banned']);
    expect(screensSeenBy(host)).toEqual([{ id: other.id, away: false }]);
  });

  test('only the host removes one, and the lock then keeps it out', () => {
    const [party, host, guest] = partyOf(2);
    const screen = party.join(SCREEN);
    guest.ask({ type: 'remove-screen', screen: screen.id });
    expect([guest.refusals, screen.closedFor]).toEqual([['not-host'], null]);
    host.ask({ type: 'lock', locked: true });
    host.ask({ type: 'remove-screen', screen: screen.id });
    expect([screen.closedFor, screensSeenBy(guest)]).toEqual(['kicked', []]);
    expect(comeBack(party, screen)).toBe('room-locked');
  });

  test('one that is removed while away is told when it comes back', () => {
    const [party, host] = partyOf(1);
    const screen = party.join(SCREEN);
    screen.drop();
    party.run(20);
    expect(screensSeenBy(host)).toEqual([{ id: screen.id, away: true }]);
    host.ask({ type: 'remove-screen', screen: screen.id });
    expect([comeBack(party, screen), screensSeenBy(host)]).toEqual(['kicked', []]);
  });

  test('a room takes four, and one that is lost gives up its seat', () => {
    const [party, host] = partyOf(1, {}, { stepMs: 100 });
    const screens = range(5).map(() => party.join(SCREEN));
    expect(screens.map(({ closedFor }) => closedFor)).toEqual([null, null, null, null, 'room-full']);
    screens[0].drop();
    party.run(SEAT_MS + 1000);
    expect(screensSeenBy(host)).toHaveLength(3);
    expect(comeBack(party, screens[4])).toBeNull();
  });

  test('a browser that has lost its token gets the seat that it left empty', () => {
    const [party, host] = partyOf(1);
    const first = party.join(SCREEN);
    first.drop();
    party.join({ ...SCREEN, profile: first.profile });
    expect(screensSeenBy(host)).toEqual([{ id: first.id, away: false }]);
  });
});

describe('through an outage', () => {
  test.each([true, false])(
    'one that is back before anyone else gets the race’s new clock (kept: %s)',
    (withRace) => {
      const party = new Party({ rivals: ['easy'] });
      const [screen, host] = [party.join(SCREEN), party.join()];
      const { id } = screen;
      host.ask({ type: 'lock', locked: true });
      host.ask(START);
      party.run(6000);
      party.move(withRace);
      expect([screen.closedFor, comeBack(party, screen), screen.id]).toEqual(['paused', null, id]);
      expect(screen.session.race.snapshot.startsAtMs).toBe(host.session.race.snapshot.startsAtMs);
      party.run(7000);
      expect(screen.session.race.prediction.confirmed).toEqual(host.session.race.prediction.confirmed);
    },
  );

  test('a kept room lets none in until one of its group is there, and still hides its code', () => {
    const [party, host] = partyOf(1);
    const screen = party.join(SCREEN);
    party.race(host);
    host.ask({ type: 'hide-code', hidden: true });
    const { room } = party;
    const stored = JSON.stringify(keptRoomOf(room, room.group));
    party.manager.evict(room, 'left');
    party.run(100);
    expect(screen.closedFor).toBe('nobody-here');
    party.manager.add(reopen(JSON.parse(stored), { ...room.group, code: CODE, opener: '' }, party.nowMs));
    expect(comeBack(party, screen)).toBe('nobody-here');
    comeBack(party, host);
    expect([comeBack(party, screen), screen.session.room.hidesCode]).toEqual([null, true]);
  });

  test('it is told when its room is deleted', () => {
    const [party, host] = partyOf(1);
    const screen = party.join(SCREEN);
    party.race(host);
    host.ask({ type: 'group', change: { name: 'delete' } });
    expect(screen.closedFor).toBe('room-deleted');
  });
});
