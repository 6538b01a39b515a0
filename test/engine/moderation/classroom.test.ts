import { describe, expect, test } from 'vitest';
import { keptRoomOf, reopen } from '../../../server/engine/checkpoints/kept-room.js';
import { isMadeUp, madeUpName } from '../../../server/engine/room/moderation/made-up-names.js';
import { playerOf } from '../../../server/store/players.js';
import { range } from '../../../shared/base/lists.js';
import { MAX_NAME_LENGTH } from '../../../shared/protocol/people.js';
import { CORRIDOR, linkOf } from '../../support/levels.js';
import { CODE, Party, START } from '../../support/party.js';

const LOOK = { shape: 3, colour: 3 };
const ON = { type: 'classroom', isOn: true };
const OFF = { type: 'classroom', isOn: false };
const CUP = { mode: 'party', rounds: 2, keys: 1, powers: false, customMaze: linkOf('S.K.E') };

function lesson(settings = {}, options = {}) {
  const party = new Party({ customMaze: CORRIDOR, ...settings }, options);
  return [party, ...['Teacher', 'Rude', 'Kim'].map((name) => party.join({ name, profile: name }))];
}

const namesSeenBy = ({ session }) => session.room.members.map(({ name }) => name);
const linesSeenBy = ({ session }) => session.chat.map(({ text }) => text);
const heldBy = ({ session: { room, results, chat, race } }) =>
  JSON.stringify([room, results, chat, race?.scenery.entrants, race?.snapshot.entrants]);

/** The room as it opens next week, from what was kept of it. */
function nextWeek(party) {
  const { room, manager } = party;
  const kept = JSON.parse(JSON.stringify(keptRoomOf(room, room.group)));
  manager.evict(room, 'left');
  manager.add(reopen(kept, { id: 'group', revision: 1, code: CODE, opener: '' }, party.nowMs));
}

describe('the class switch', () => {
  test('gives everyone a made-up name, tells them so, and gives their own back', () => {
    const [party, teacher, rude, kim] = lesson({ rivals: ['easy'] });
    rude.ask({ type: 'chat', text: 'boo' });
    teacher.ask(ON);
    const names = namesSeenBy(kim);
    expect(names.filter(isMadeUp)).toHaveLength(3);
    expect(kim.session.room.rivals[0].name).toBe('Bolt');
    expect([linesSeenBy(kim), rude.alerts]).toEqual([[], ['class-on']]);

    rude.ask({ type: 'chat', text: 'boo again' });
    rude.ask({ type: 'appearance', name: 'Ruder', look: LOOK });
    expect([rude.refusals, namesSeenBy(kim), rude.me.look]).toEqual([['chat-off'], names, LOOK]);
    expect(party.join({ name: 'Late' }).alerts).toEqual(['class-on']);

    teacher.ask(OFF);
    expect([namesSeenBy(kim), linesSeenBy(kim)]).toEqual([['Teacher', 'Ruder', 'Kim', 'Late'], []]);
  });

  test.each(['race', 'results'])('takes the name of someone who has left off the %s on screen', (phase) => {
    const [party, teacher, rude, kim] = lesson();
    const screen = party.join({ isScreen: true });
    if (phase === 'race') teacher.ask(START);
    else party.race(teacher, [rude, teacher, kim]);
    teacher.ask({ type: 'kick', member: rude.id, ban: true });
    for (const tab of [kim, screen]) expect(heldBy(tab)).toContain('Rude');
    teacher.ask(ON);
    expect(kim.session.room.phase.name).toBe(phase);
    for (const tab of [kim, screen]) expect(heldBy(tab)).not.toContain('Rude');
  });

  test('leads to no replay or cup page that was stored before it, and stores made-up names from then on', () => {
    const [party, teacher, rude, kim] = lesson(CUP);
    const round = () => party.race(teacher, [rude, teacher, kim]);
    range(3).forEach(round);
    const earlier = party.records.at(-1).id;
    teacher.ask(ON);
    expect(kim.session.room.phase.replay).toEqual({ name: 'failed', reason: 'before-class' });
    round();
    const record = party.records.at(-1);
    expect(JSON.stringify(record)).not.toMatch(/Rude|Kim|Teacher/);
    expect(record.file.racers.map(({ name }) => name)).toEqual(namesSeenBy(kim));
    expect(JSON.stringify(record.cup.record)).not.toContain(earlier);
    expect(kim.session.room.group.cups.map(({ id }) => id)).toEqual([record.id, null]);
    expect(heldBy(kim)).not.toContain('Rude');
    teacher.ask(OFF);
    expect(kim.session.room.group.cups.map(({ id }) => id)).toEqual([record.id, party.records[1].id]);
  });

  test('keeps two people with one first choice apart, through a restart and a week, even once the first has gone', () => {
    const firstChoice = (profile) => madeUpName(playerOf(profile));
    const twin = range(50_000).find((number) => firstChoice(`twin ${number}`) === firstChoice('Rude'));
    const [party, teacher, rude, kim] = lesson();
    teacher.ask(ON);
    const second = party.join({ profile: `twin ${twin}` });
    const { name } = second.me;
    expect([rude.me.name, isMadeUp(name)]).toEqual([firstChoice('Rude'), true]);
    expect(name).not.toBe(rude.me.name);
    party.race(teacher, [teacher, rude, kim, second]);
    party.move(false);
    expect(second.me.name).toBe(name);
    rude.ask({ type: 'group', change: { name: 'leave' } });
    nextWeek(party);
    expect(party.join({ profile: `twin ${twin}` }).me.name).toBe(name);
  });

  test('shows only what the present host typed, and is not for a deputy to turn off', () => {
    const [party, teacher, rude, kim] = lesson();
    party.race(teacher, [teacher, rude, kim]);
    teacher.ask({ type: 'add-maze', maze: linkOf('S..E'), title: 'Homework' });
    teacher.ask({ type: 'promote', member: rude.id });
    rude.ask({ type: 'group', change: { name: 'rename', to: 'Rude room' } });
    rude.ask({ type: 'rename', member: kim.id, name: 'Rude nickname' });
    rude.ask({ type: 'promote', member: teacher.id });
    expect(heldBy(kim)).toMatch(/Rude nickname.*Rude room/);
    teacher.ask(ON);
    teacher.ask({ type: 'leave' });
    rude.ask({ type: 'add-maze', maze: linkOf('S...E'), title: 'Rude maze' });
    rude.ask({ type: 'rename', member: kim.id, name: 'Rude again' });
    rude.ask(OFF);
    expect(rude.refusals).toEqual(['not-host', 'not-host']);
    expect(kim.session.room.playlist.mazes.map(({ title }) => title)).toEqual(['', 'Homework', '']);
    expect(heldBy(kim)).not.toContain('Rude');
  });

  test('is fixed on a classroom server, and the room is as it was once the server is not one', () => {
    const [party, teacher, , kim] = lesson({}, { limits: { classroom: true } });
    teacher.ask(OFF);
    expect([teacher.refusals, kim.session.room.classroom]).toEqual([['not-now'], 'fixed']);
    expect(namesSeenBy(kim).every(isMadeUp)).toBe(true);
    party.manager.platform.limits.classroom = false;
    party.move(false);
    expect(namesSeenBy(kim)).toEqual(['Teacher', 'Rude', 'Kim']);
  });

  test('has a different name for each of 2,304 people, and each fits', () => {
    const taken = new Set();
    for (const _ of range(2304)) taken.add(madeUpName('one seed', taken));
    expect([...taken].filter((name) => name.length <= MAX_NAME_LENGTH)).toHaveLength(2304);
  });
});

describe('a name that the host gave', () => {
  test('sticks through every way of changing it, until the host lets go', () => {
    const [party, teacher, rude, kim] = lesson();
    const rename = (member, name) => teacher.ask({ type: 'rename', member: member.id, name });
    rude.ask({ type: 'chat', text: 'hello' });
    rename(rude, 'Sam');
    expect([rude.alerts, kim.session.chat[0].from.name]).toEqual([['renamed'], 'Sam']);
    rude.ask({ type: 'appearance', name: 'Ruder', look: LOOK });
    rude.connect();
    party.run(50);
    const otherTab = party.join({ name: 'Rudest', profile: 'Rude' });
    expect(namesSeenBy(kim)).toEqual(['Teacher', 'Sam', 'Kim', 'Sam 2']);
    for (const tab of [rude, otherTab]) tab.ask({ type: 'leave' });
    const back = party.join({ name: 'Rude', profile: 'Rude' });
    party.race(teacher, [back, teacher, kim]);
    expect(heldBy(kim) + JSON.stringify(party.records)).not.toContain('Rude');

    nextWeek(party);
    const [host, pupil] = ['Teacher', 'Rude'].map((name) => party.join({ name, profile: name }));
    expect(pupil.me).toMatchObject({ name: 'Sam', isRenamed: true });
    host.ask({ type: 'rename', member: pupil.id, name: null });
    expect(namesSeenBy(host)).toEqual(['Teacher', 'Rude']);
  });

  test('belongs to nobody else, and is not for a guest to give', () => {
    const [party, teacher, rude, kim] = lesson();
    teacher.ask({ type: 'rename', member: rude.id, name: 'Kim' });
    party.join({ name: 'Kim' });
    kim.ask({ type: 'rename', member: rude.id, name: 'Rude' });
    expect([namesSeenBy(kim), kim.refusals]).toEqual([['Teacher', 'Kim', 'Kim 2', 'Kim 3'], ['not-host']]);
  });

  test('shows in a class, and stays out of its replays', () => {
    const [party, teacher, rude, kim] = lesson();
    teacher.ask(ON);
    const madeUp = rude.me.name;
    teacher.ask({ type: 'rename', member: rude.id, name: 'Sam' });
    const { rows } = party.race(teacher, [rude, teacher, kim]);
    expect(rows.map(({ entrant }) => entrant.name)).toContain('Sam');
    expect(party.records[0].file.racers[1].name).toBe(madeUp);
  });
});

describe('silence', () => {
  test('takes earlier lines away, and covers emotes, other tabs, the sofa and a return', () => {
    const [party, teacher, rude, kim] = lesson();
    kim.ask({ type: 'chat', text: 'hello' });
    rude.ask({ type: 'chat', text: 'boo' });
    teacher.ask({ type: 'silence', member: rude.id, silenced: true });
    expect([linesSeenBy(kim), rude.alerts, rude.me.isSilenced]).toEqual([['hello'], ['silenced'], true]);
    rude.ask({ type: 'leave' });
    party.move(false);
    for (const hello of [{}, {}, { sofa: 1 }]) {
      const tab = party.join({ profile: 'Rude', ...hello });
      tab.ask({ type: 'chat', text: 'boo' });
      tab.ask({ type: 'emote', emote: 0 });
      expect(tab.refusals).toEqual(['silenced', 'silenced']);
    }
    expect(kim.received.filter(({ type }) => type === 'emote')).toEqual([]);
    teacher.ask({ type: 'silence', member: rude.id, silenced: false });
    party.guests.at(-2).ask({ type: 'chat', text: 'sorry' });
    expect(linesSeenBy(kim)).toEqual(['hello', 'sorry']);
  });

  test("is kept for next week, and a deputy can lift their own but not the host's", () => {
    const [party, teacher, rude, kim] = lesson();
    party.race(teacher, [teacher, rude, kim]);
    teacher.ask({ type: 'silence', member: rude.id, silenced: true });
    nextWeek(party);
    const [deputy, silenced, other] = ['Kim', 'Rude', 'Lee'].map((profile) => party.join({ profile }));
    deputy.ask({ type: 'silence', member: other.id, silenced: true });
    expect(other.me.isSilenced).toBe(true);
    for (const { id } of [silenced, other]) deputy.ask({ type: 'silence', member: id, silenced: false });
    expect([deputy.refusals, silenced.me.isSilenced, other.me.isSilenced]).toEqual([
      ['not-host'],
      true,
      undefined,
    ]);
  });

  test('is not needed for a program, which cannot speak', () => {
    const [party, , , kim] = lesson();
    const program = party.join({ isProgram: true });
    program.ask({ type: 'chat', text: 'boo' });
    expect([program.refusals, linesSeenBy(kim)]).toEqual([['not-now'], []]);
  });
});
