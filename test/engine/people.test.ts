import { describe, expect, test } from 'vitest';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

const LOOK = { shape: 5, colour: 5 };

function rename(guest, name) {
  guest.name = name;
  guest.ask({ type: 'appearance', name, look: LOOK });
}

describe('a ban', () => {
  test('is listed by name, outlives a restart, and can be lifted by the host alone', () => {
    const [party, host, other] = partyOf(2);
    const pest = party.join({ name: 'Pest' });
    party.race(host, [host, other, pest]);
    const { id } = pest;
    host.ask({ type: 'kick', member: id, ban: true });
    party.move(false);
    expect(host.session.room.banned).toEqual([{ id, name: 'Pest', look: expect.anything() }]);
    other.ask({ type: 'unban', member: id });
    expect([other.refusals, pest.connect().closedFor]).toEqual([['not-host'], 'banned']);
    host.ask({ type: 'unban', member: id });
    pest.connect();
    party.run(50);
    expect([host.session.room.banned, pest.closedFor, pest.id]).toEqual([[], null, id]);
  });
});

test('every tab of a profile is known by its first id, in chat too, even after that tab has left', () => {
  const [party, host, first] = partyOf(2);
  const second = party.join({ profile: first.profile });
  first.ask({ type: 'leave' });
  second.ask({ type: 'leave' });
  const later = [party.join({ profile: first.profile }), party.join({ profile: first.profile })];
  later.push(party.join({ profile: first.profile }));
  for (const tab of later) tab.ask({ type: 'chat', text: 'Hello' });
  const known = ({ id, firstId }) => firstId ?? id;
  expect(host.session.room.members.map(known)).toEqual(['p1', 'p2', 'p2', 'p2']);
  expect(host.session.chat.map(({ from }) => known(from))).toEqual(['p2', 'p2', 'p2']);
});

describe('a new name', () => {
  const namesOf = (id, people) => people.filter((each) => each.id === id).map(({ name }) => name);

  test('replaces the old in the table, the results and the chat, and stays after its owner leaves', () => {
    const [party, host, guest] = partyOf(2, { rounds: 3 });
    party.race(host, [host, guest]);
    guest.ask({ type: 'chat', text: 'Hello' });
    rename(guest, 'Newt');
    const shownTo = ({ session: { room, results, chat } }) =>
      namesOf(guest.id, [
        ...room.scores,
        ...results.rows.map(({ entrant }) => entrant),
        ...chat.map(({ from }) => from),
      ]);
    expect(shownTo(host)).toEqual(['Newt', 'Newt', 'Newt']);
    guest.ask({ type: 'leave' });
    expect(shownTo(party.join())).toEqual(['Newt', 'Newt', 'Newt']);
  });

  test('brings its look to the results and the chat of those who were there already', () => {
    const [party, host, guest] = partyOf(2);
    party.race(host, [host, guest]);
    guest.ask({ type: 'chat', text: 'Hello' });
    rename(guest, guest.name);
    const { results, chat } = host.session;
    const { entrant } = results.rows.find((row) => row.entrant.id === guest.id);
    expect([entrant.look, chat[0].from.look]).toEqual([LOOK, LOOK]);
  });

  test('that is taken during a race is on the board at once, and in its table and replay', () => {
    const [party, host, guest] = partyOf(2, { rounds: 3 });
    host.ask(START);
    rename(guest, 'Newt');
    expect(namesOf(guest.id, host.session.race.scenery.entrants)).toEqual(['Newt']);
    party.finish([host, guest]);
    expect(namesOf(guest.id, host.session.room.scores)).toEqual(['Newt']);
    expect(party.records[0].file.racers[1].name).toBe('Newt');
  });

  test('that was chosen on another page comes back with the seat', () => {
    const [party, host, guest] = partyOf(2);
    const { look } = guest.me;
    guest.drop();
    guest.name = 'Newt';
    guest.connect();
    party.run(50);
    expect(host.session.room.members[1]).toMatchObject({ name: 'Newt', look });
  });

  test('is not forced on the other player of a browser with two tabs', () => {
    const [party, first] = partyOf(1);
    rename(party.join({ profile: first.profile }), 'Newt');
    first.name = 'Newt';
    first.connect();
    party.run(50);
    expect(first.session.room.members.map(({ name }) => name)).toEqual(['Guest', 'Newt']);
  });
});

test.each(['race', 'party'])(
  'whoever follows a racer who leaves a %s in fog is told once, and shown another',
  (mode) => {
    const settings = { mode, fog: true, watchInFog: true, customMaze: linkOf('S.K.........E') };
    const [party, host, leaver] = partyOf(2, settings);
    host.ask(START);
    const watcher = party.join();
    party.run(4000);
    watcher.ask({ type: 'follow', racer: 1 });
    leaver.ask({ type: 'leave' });
    party.run(2000);
    expect([watcher.session.race.snapshot.viewer, watcher.alerts]).toEqual([0, ['racer-left']]);
  },
);
