import { describe, expect, test } from 'vitest';
import { keptRoomOf, reopen } from '../../../server/engine/checkpoints/kept-room.js';
import { range } from '../../../shared/base/lists.js';
import { handicapsIn } from '../../../shared/formats/cup/cup.js';
import { linkOf } from '../../support/levels.js';
import { CODE, Party, partyOf, START } from '../../support/party.js';

const CUP = { mode: 'party', rounds: 3, keys: 2, powers: false, customMaze: linkOf('S.K.K.K.K.E') };
const beside = (owner, sofa, options) => owner.party.join({ profile: owner.profile, sofa, ...options });
const idsIn = ({ room }) => room.members.map(({ id }) => id);

test('someone on a sofa has a seat, points, a handicap and a vote of their own', () => {
  const [party, owner, friend] = partyOf(2, CUP);
  const mate = beside(owner, 2, { name: 'Mate' });
  expect(friend.session.room.members.at(-1)).toMatchObject({
    name: 'Mate',
    role: 'racer',
    sofa: { ownerId: owner.id, number: 2 },
  });
  owner.ask(START);
  party.runUntil(
    () => party.room.phase.race.inGrace,
    () => mate.drive(),
  );
  party.finish([owner, friend]);
  const { scores, format } = owner.session.room;
  expect(scores[0].id).toBe(mate.id);
  expect(handicapsIn(format)[mate.id].keys).toBeGreaterThan(handicapsIn(format)[owner.id].keys);
  [owner, mate].forEach((each, at) => each.ask({ type: 'vote', twist: format.vote.choices[at] }));
  expect(Object.keys(party.room.format.vote.votes)).toEqual([owner.id, mate.id]);
});

test('a kept room knows each by their number, in whatever order they come back', () => {
  const [party, owner] = partyOf(1, CUP);
  const mates = [1, 2].map((number) => beside(owner, number));
  party.race(owner, [owner, ...mates]);
  const { room } = party;
  const stored = JSON.parse(JSON.stringify(keptRoomOf(room, room.group)));
  const handicaps = handicapsIn(owner.session.room.format);
  party.manager.evict(room, 'left');
  party.manager.add(reopen(stored, { ...room.group, code: CODE, opener: '' }, party.nowMs));
  expect(beside(owner, 1).closedFor).toBe('nobody-here');
  const back = party.join({ profile: owner.profile });
  expect(back.session.room.group.regulars.map(({ sofa }) => sofa?.number)).toEqual([undefined, 1, 2]);
  expect([2, 1].map((number) => beside(owner, number).id)).toEqual([mates[1].id, mates[0].id]);
  expect(handicapsIn(back.session.room.format)).toEqual(handicaps);
});

test('a number has one seat, which a second tab takes over', () => {
  const [party, owner] = partyOf(1);
  const [first, second] = range(2).map(() => beside(owner, 1));
  expect([first.closedFor, idsIn(party)]).toEqual(['replaced', [owner.id, second.id]]);
});

describe('they go', () => {
  test.each([
    ['leaves', (owner) => owner.ask({ type: 'leave' })],
    ['is kicked', (owner, host) => host.ask({ type: 'kick', member: owner.id, ban: false })],
    ['is banned', (owner, host) => host.ask({ type: 'kick', member: owner.id, ban: true })],
    ['loses their seat', (owner) => (owner.drop(), owner.party.run(301_000))],
  ])("when their screen's owner %s", (_, go) => {
    const [party, host, owner] = partyOf(2, {}, { stepMs: 100 });
    const mates = [1, 2].map((number) => beside(owner, number));
    go(owner, host);
    expect([idsIn(party), ...mates.map(({ closedFor }) => closedFor)]).toEqual([[host.id], 'left', 'left']);
    expect(beside(owner, 3).closedFor).toBe('nobody-here');
  });

  test('when the owner says so, even if they are away, and when nobody else does', () => {
    const [party, host, owner] = partyOf(2);
    const mate = beside(owner, 1);
    mate.drop();
    host.ask({ type: 'sofa-leave', member: mate.id });
    owner.ask({ type: 'sofa-leave', member: host.id });
    expect([...host.refusals, ...owner.refusals]).toEqual(['no-such-member', 'no-such-member']);
    owner.ask({ type: 'sofa-leave', member: mate.id });
    expect(idsIn(party)).toEqual([host.id, owner.id]);
  });

  test('out of the group with the owner, and cannot inherit the room', () => {
    const [party, owner] = partyOf(1);
    const mate = beside(owner, 1);
    const friend = party.join();
    party.race(owner, [owner, mate, friend]);
    owner.ask({ type: 'group', change: { name: 'leave' } });
    expect(friend.session.room.group).toMatchObject({ hostId: friend.id, regulars: [{ id: friend.id }] });
  });
});

test("a ban is for the owner, and hides their sofa's record too", () => {
  const [party, host, owner] = partyOf(2, { ...CUP, rounds: 2 });
  const mate = beside(owner, 1);
  for (const _ of [1, 2]) {
    host.ask(START);
    party.runUntil(
      () => party.room.phase.race.inGrace,
      () => mate.drive(),
    );
    party.finish([host, owner]);
  }
  const group = () => host.session.room.group;
  expect(group().cups[0].champions).toMatchObject([{ id: mate.id }]);
  for (const { id } of [mate, owner]) host.ask({ type: 'kick', member: id, ban: true });
  expect(host.refusals).toEqual(['not-now']);
  expect(group()).toMatchObject({ regulars: [{ id: host.id }], cups: [{ champions: [] }] });
});

test('they never get the controls, which they would have no menus for', () => {
  const [party, host, owner] = partyOf(2);
  const mate = beside(owner, 1);
  owner.ask({ type: 'role', role: 'spectator' });
  host.ask({ type: 'promote', member: mate.id });
  expect(host.refusals).toEqual(['not-now']);
  host.ask({ type: 'leave' });
  expect(party.room.hostId).toBe(owner.id);
});

test("a lock keeps out a guest's sofa, and not the host's own", () => {
  const [, host, guest] = partyOf(2);
  host.ask({ type: 'lock', locked: true });
  expect([guest, host].map((owner) => beside(owner, 1).closedFor)).toEqual(['room-locked', null]);
});

test('a room for playing alone has no sofa', () => {
  const party = new Party({}, { opening: { format: { name: 'stage', stage: 0 }, isSolo: true } });
  expect(beside(party.join(), 1).closedFor).toBe('not-now');
});

describe('while a screen is shared', () => {
  test('fog goes off with a word to everyone, and can be had again afterwards', () => {
    const [party, host, owner] = partyOf(2, { fog: true });
    const mate = beside(owner, 1);
    const askForFog = () => host.ask({ type: 'configure', settings: { fog: true } });
    askForFog();
    expect([party.room.settings.fog, host.alerts, host.refusals]).toEqual([
      false,
      ['fog-lifted'],
      ['screen-shared'],
    ]);
    mate.ask({ type: 'leave' });
    askForFog();
    expect(party.room.settings.fog).toBe(true);
  });

  test('a cup neither offers fog, nor races it for a vote from before', () => {
    const [party, owner] = partyOf(1, { ...CUP, rounds: 4 });
    party.race(owner);
    party.room.format = { ...party.room.format, vote: { choices: ['fog', 'turbo'], votes: {} } };
    owner.ask({ type: 'vote', twist: 'fog' });
    const mate = beside(owner, 1);
    party.race(owner, [owner, mate]);
    expect(party.room.format).toMatchObject({ twist: 'turbo', vote: { choices: ['turbo'] } });
  });
});
