import { describe, expect, test } from 'vitest';
import { keptRoomOf, reopen } from '../../server/engine/checkpoints/kept-room.js';
import { handicapsIn } from '../../shared/formats/cup/cup.js';
import { streakIn } from '../../shared/formats/streak.js';
import { holdersOf, isGroupHost } from '../../shared/protocol/group.js';
import { isWin } from '../../shared/race/standings.js';
import { CORRIDOR, linkOf } from '../support/levels.js';
import { CODE, Party, partyOf, START } from '../support/party.js';

const KEYS = linkOf('S.K.K.K.K.E');
const change = (guest, name, rest) => guest.ask({ type: 'group', change: { name, ...rest } });
const groupOf = ({ session }) => session.room.group;
const recordOf = (guest) => groupOf(guest).regulars.map((each) => [each.name, each.cupsWon, each.roundsWon]);
const keysOf = (guest, { id }) => handicapsIn(guest.session.room.format)[id].keys;

/** The winner sets off at once, and the others when the winner is out. */
function playRound(party, host, winner) {
  // A plain round, whatever twist was offered.
  party.room.format = { ...party.room.format, vote: null, twist: null };
  host.ask(START);
  party.runUntil(
    () => party.room.phase.race?.inGrace ?? true,
    () => winner.drive(),
  );
  return party.finish(party.guests.filter(({ isConnected }) => isConnected));
}

/** Ann hosts, and Bo has just won a cup of two rounds. */
function afterCup(settings = {}) {
  const party = new Party({
    mode: 'party',
    rounds: 2,
    keys: 2,
    powers: false,
    customMaze: KEYS,
    ...settings,
  });
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => party.join({ name }));
  for (const _ of [1, 2]) playRound(party, ann, bo);
  return { party, ann, bo, cy };
}

/** Closes the room, and opens it again from what would be stored. */
function nextWeek(party) {
  const { room } = party;
  const stored = JSON.stringify(keptRoomOf(room, room.group));
  party.manager.evict(room, 'left');
  party.run(100);
  party.manager.add(reopen(JSON.parse(stored), { ...room.group, code: CODE, opener: '' }, party.nowMs));
  return stored;
}

const back = (party, { name, profile }) => party.join({ name, profile });

describe('a group', () => {
  test('begins with the first finished race, of everyone who had a seat, and never in a room for playing alone', () => {
    const [party, host, watcher] = partyOf(2);
    watcher.ask({ type: 'role', role: 'spectator' });
    party.join({ profile: host.profile }).ask({ type: 'role', role: 'spectator' });
    host.ask(START);
    expect(groupOf(host)).toBeNull();
    party.finish([host]);
    party.join();
    expect(groupOf(host).regulars.map(({ id }) => id)).toEqual([host.id, watcher.id]);

    const [solo, player] = partyOf(1, {}, { opening: { isSolo: true } });
    solo.race(player);
    expect(groupOf(player)).toBeNull();
  });

  test('counts cups and rounds, passes the cup on, and follows a change of name', () => {
    const { party, ann, bo, cy } = afterCup();
    expect(holdersOf(groupOf(ann))).toMatchObject([{ id: bo.id }]);
    for (const _ of [1, 2]) playRound(party, ann, cy);
    bo.ask({ type: 'appearance', name: 'Bob', look: bo.me.look });
    expect(recordOf(ann)).toEqual([
      ['Ann', 0, 0],
      ['Bob', 1, 2],
      ['Cy', 1, 2],
    ]);
    expect(groupOf(ann).cups.map(({ champions }) => champions[0].name)).toEqual(['Cy', 'Bob']);
  });

  test("is told nobody's profile, and its cup is recorded with each round and no code", () => {
    const { party, ann, bo } = afterCup();
    const [first, last] = party.records;
    expect(first.cup).toBeUndefined();
    expect(last.cup.record).toMatchObject({
      standings: [{ entrant: { name: 'Bo' }, place: 1, hasWon: true }, { hasWon: false }, { hasWon: false }],
      rounds: [first, last].map(({ id }, index) => ({ number: index + 1, replayId: id, winnerIds: [bo.id] })),
      awards: ann.session.results.awards,
    });
    const hidden = [CODE, ...party.room.members.map(({ player }) => player)];
    expect(hidden.filter((text) => JSON.stringify(last.cup.record).includes(text))).toEqual([]);
    expect(hidden.filter((text) => JSON.stringify(ann.received).includes(text))).toEqual([CODE]);
  });
});

describe('a room that is opened again', () => {
  test('has its host, settings, mazes, rivals, lock, bans, handicaps and record, and no chat, seat or secret', () => {
    const { party, ann, bo, cy } = afterCup();
    const pest = party.join({ name: 'Pest' });
    ann.ask({ type: 'kick', member: pest.id, ban: true });
    ann.ask({ type: 'add-maze', maze: CORRIDOR, title: 'Mine' });
    ann.ask({ type: 'add-rival', skill: 'hard' });
    ann.ask({ type: 'set-handicap', racer: cy.id, keys: 5 });
    ann.ask({ type: 'lock', locked: true });
    ann.ask({ type: 'chat', text: 'Between us' });
    change(ann, 'rename', { to: 'Fridays' });
    const { hostId, settings, playlist, rivals, banned, group, format } = ann.session.room;

    const stored = nextWeek(party);
    expect(
      ['Between us', ann.seat, ann.profile, 'an address'].filter((text) => stored.includes(text)),
    ).toEqual([]);
    const again = [cy, bo, ann].map((guest) => back(party, guest));
    expect(again.map(({ id }) => id)).toEqual([cy.id, bo.id, ann.id]);
    expect(again[0].session.room).toMatchObject({
      hostId,
      settings,
      playlist,
      rivals,
      banned,
      group,
      locked: true,
      hostIsDeputy: false,
      phase: { name: 'lobby' },
      match: { rounds: 2, roundsPlayed: 0 },
    });
    expect([ann, bo, cy].map((each) => again[0].session.room.format.handicaps[each.id])).toEqual(
      [ann, bo, cy].map(({ id }) => format.handicaps[id]),
    );
    expect([back(party, pest).closedFor, party.join().closedFor]).toEqual(['banned', 'room-locked']);
  });

  test('keeps the handicap of someone who misses whole evenings', () => {
    const { party, ann, bo, cy } = afterCup();
    const keys = keysOf(ann, bo);
    expect(keys).toBeGreaterThan(2);
    nextWeek(party);
    const [host, other] = [back(party, ann), back(party, cy)];
    for (const _ of [1, 2, 3]) playRound(party, host, other);
    nextWeek(party);
    expect(keysOf(back(party, bo), bo)).toBe(keys);
  });

  test('keeps what a format had while another was being played', () => {
    const { party, ann, bo } = afterCup();
    const keys = keysOf(ann, bo);
    ann.ask({ type: 'configure', settings: { mode: 'escape', rounds: 1 } });
    party.race(ann, party.guests);
    nextWeek(party);
    const [host] = [back(party, ann), back(party, bo)];
    expect(streakIn(host.session.room.format)).toEqual({ wins: 0, records: { easy: 1 } });
    host.ask({ type: 'configure', settings: { mode: 'party' } });
    expect(keysOf(host, bo)).toBe(keys);
  });

  test("is run by the first to arrive, who cannot do what is the host's, until the host comes", () => {
    const { party, ann, bo, cy } = afterCup();
    nextWeek(party);
    const [deputy, other] = [back(party, cy), back(party, bo)];
    expect(deputy.session.room).toMatchObject({
      hostId: cy.id,
      hostIsDeputy: true,
      group: { hostId: ann.id },
    });
    const before = groupOf(deputy);
    change(deputy, 'rename', { to: 'Mine now' });
    change(deputy, 'remove', { regular: bo.id });
    change(deputy, 'give-place', { member: cy.id, regular: ann.id });
    for (const name of ['reset', 'new-code', 'delete']) change(deputy, name);
    deputy.ask({ type: 'promote', member: cy.id });
    deputy.ask({ type: 'kick', member: bo.id, ban: true });
    expect(deputy.refusals).toEqual(Array(8).fill('not-host'));
    expect(groupOf(deputy)).toEqual(before);

    playRound(party, deputy, other);
    back(party, ann);
    expect(deputy.session.room).toMatchObject({ hostId: ann.id, hostIsDeputy: false });
  });

  test("has the host's mazes and bans, whatever a deputy did to them", () => {
    const { party, ann, bo, cy } = afterCup();
    ann.ask({ type: 'kick', member: cy.id, ban: true });
    const { playlist } = ann.session.room;
    ann.ask({ type: 'leave' });
    const pest = party.join();
    bo.ask({ type: 'kick', member: pest.id, ban: true });
    for (const { id } of [pest, cy]) bo.ask({ type: 'unban', member: id });
    bo.ask({ type: 'configure', settings: { customMaze: null } });
    expect([bo.refusals, bo.session.room.playlist.mazes]).toEqual([['not-host'], []]);
    nextWeek(party);
    expect(back(party, bo).session.room).toMatchObject({
      playlist,
      banned: [{ name: 'Cy' }],
      settings: { customMaze: 'withheld' },
    });
  });

  test("is still the host's when they have closed their first tab and kept a second", () => {
    const { party, ann, bo } = afterCup();
    const tab = party.join({ profile: ann.profile });
    ann.ask({ type: 'leave' });
    change(tab, 'rename', { to: 'Fridays' });
    expect(bo.session.room).toMatchObject({
      hostId: tab.id,
      hostIsDeputy: false,
      group: { name: 'Fridays' },
    });
    expect([tab, bo].map(({ me }) => isGroupHost(groupOf(bo), me))).toEqual([true, false]);
  });

  test('gives a host with two tabs the one that is host', () => {
    const { party, ann } = afterCup();
    const tab = party.join({ profile: ann.profile });
    ann.ask({ type: 'promote', member: tab.id });
    nextWeek(party);
    expect(back(party, ann).session.room).toMatchObject({ hostId: tab.id, hostIsDeputy: false });
  });
});

describe('a stranger', () => {
  test.each([
    ['while the seats wait', ({ ann, bo, cy }) => [ann, bo, cy].forEach((guest) => guest.drop())],
    ['once it has closed', ({ party }) => nextWeek(party)],
  ])('hears nothing of an empty room %s, and gets in when a regular is there', (_, empty) => {
    const evening = afterCup();
    const { party, bo } = evening;
    empty(evening);
    const stranger = party.join({ name: 'Bo' });
    expect([stranger.closedFor, stranger.received]).toEqual(['nobody-here', []]);
    back(party, bo);
    stranger.connect();
    party.run(50);
    expect(stranger.me.name).toBe('Bo 2');
  });

  test('who is left alone in the room does not become its host', () => {
    const { party, ann, bo, cy } = afterCup();
    const stranger = party.join();
    for (const guest of [ann, bo, cy]) guest.ask({ type: 'leave' });
    party.race(stranger);
    change(stranger, 'delete');
    expect([stranger.refusals, groupOf(stranger).hostId]).toEqual([['not-host'], ann.id]);
  });

  test('who brings their own profile into the same tab is themself again, and leaves no seat behind', () => {
    const { party, ann, bo } = afterCup();
    bo.ask({ type: 'leave' });
    const stranger = party.join({ name: 'Bo' });
    stranger.drop();
    expect(party.join({ name: 'Bo', profile: bo.profile, seat: stranger.seat }).id).toBe(bo.id);
    expect(ann.session.room.members.map(({ name }) => name)).toEqual(['Ann', 'Cy', 'Bo']);
  });

  test('can be given an old place, with its cup, record, points, handicap and name', () => {
    const { party, ann, bo } = afterCup();
    const [keys, { totalPoints }] = [keysOf(ann, bo), ann.session.room.scores.find(({ id }) => id === bo.id)];
    const stranger = party.join({ name: 'Bo' });
    const give = () => change(ann, 'give-place', { member: stranger.id, regular: bo.id });
    give();
    expect(ann.refusals).toEqual(['place-in-use']);
    bo.drop();
    give();
    expect(stranger.alerts).toContain('old-place');
    expect(ann.session.room.scores[0]).toMatchObject({ id: stranger.id, name: 'Bo', totalPoints });

    nextWeek(party);
    expect(back(party, bo).closedFor).toBe('nobody-here');
    const again = back(party, stranger);
    expect(recordOf(again)).toContainEqual(['Bo', 1, 2]);
    expect([groupOf(again).regulars.length, keysOf(again, again)]).toEqual([3, keys]);
    expect(holdersOf(groupOf(again))).toMatchObject([{ id: again.id, name: 'Bo' }]);
  });
});

describe('the group changes', () => {
  test.each([
    ['the host removes', ({ ann, bo }) => change(ann, 'remove', { regular: bo.id }), 'kicked'],
    ['takes themself out', ({ bo }) => change(bo, 'leave'), 'left'],
  ])('someone who %s leaves no name behind, and cannot open the room', (_, act, reason) => {
    const evening = afterCup();
    const { party, ann, bo } = evening;
    act(evening);
    expect([bo.closedFor, holdersOf(groupOf(ann))]).toEqual([reason, []]);
    expect(nextWeek(party)).not.toMatch(new RegExp(`"Bo"|"${bo.id}"`));
    expect(back(party, bo).closedFor).toBe('nobody-here');
  });

  test('someone who leaves it as soon as they are out of the final is not named for winning that', () => {
    const { party, ann, bo, cy } = afterCup({ rounds: 3 });
    cy.ask({ type: 'leave' });
    ann.ask(START);
    party.runUntil(
      () => party.room.phase.race.inGrace,
      () => bo.drive(),
    );
    change(bo, 'leave');
    party.finish([ann]);
    expect(party.records.at(-1).cup.record.standings[0]).toMatchObject({
      entrant: { name: 'Bo' },
      hasWon: true,
    });
    expect(groupOf(ann).cups).toMatchObject([{ champions: [] }]);
  });

  test('a round that bots won for the idle is credited to nobody', () => {
    const { party, ann } = afterCup({ rounds: 4 });
    party.join({ name: 'Di' });
    party.room.format = { ...party.room.format, vote: { choices: ['teams'], votes: {} } };
    const before = recordOf(ann);
    ann.ask(START);
    party.runUntil(() => ann.session.results);
    const winners = ann.session.results.rows.filter(isWin);
    expect([winners.length > 0, winners.every(({ absent }) => absent)]).toEqual([true, true]);
    expect([party.room.format.rounds[2].winnerIds, recordOf(ann)]).toEqual([[], [...before, ['Di', 0, 0]]]);
  });

  test('a host who leaves the group hands it to a regular, and not to a guest', () => {
    const { party, ann, bo, cy } = afterCup();
    const guest = party.join();
    for (const each of [bo, cy]) each.ask({ type: 'leave' });
    change(ann, 'leave');
    expect(guest.session.room).toMatchObject({ hostIsDeputy: true, group: { hostId: bo.id } });
  });

  test('a lock lets a regular back in, unless they were kicked', () => {
    const { party, ann, bo, cy } = afterCup();
    ann.ask({ type: 'lock', locked: true });
    ann.ask({ type: 'kick', member: bo.id, ban: false });
    cy.ask({ type: 'leave' });
    expect([back(party, bo).closedFor, back(party, cy).closedFor]).toEqual(['room-locked', null]);
  });

  test('the last regular to leave it deletes the room, though a guest is there', () => {
    const [party, host] = partyOf(1);
    party.race(host);
    const guest = party.join();
    change(host, 'leave');
    expect([host.closedFor, guest.closedFor, party.room]).toEqual(['left', 'room-deleted', undefined]);
  });

  test('a ban hides a record, and lifting it brings that back', () => {
    const { ann, bo } = afterCup();
    const before = recordOf(ann);
    ann.ask({ type: 'kick', member: bo.id, ban: true });
    expect([recordOf(ann).length, holdersOf(groupOf(ann))]).toEqual([2, []]);
    ann.ask({ type: 'unban', member: bo.id });
    expect(recordOf(ann)).toEqual(before);
  });

  test('a fresh record keeps the members and their handicaps', () => {
    const { ann, bo } = afterCup();
    const keys = keysOf(ann, bo);
    change(ann, 'reset');
    expect(recordOf(bo)).toEqual(['Ann', 'Bo', 'Cy'].map((name) => [name, 0, 0]));
    expect([groupOf(bo).cups, keysOf(bo, bo), bo.alerts]).toEqual([[], keys, ['record-reset']]);
  });

  test('deleting the room tells everyone, and lets nobody in while it waits to close', () => {
    const { party, ann, bo } = afterCup();
    party.manager.platform.mayClose = () => false;
    change(ann, 'delete');
    expect([ann.closedFor, bo.closedFor, back(party, ann).closedFor]).toEqual([
      'room-deleted',
      'room-deleted',
      'no-such-room',
    ]);
  });
});
