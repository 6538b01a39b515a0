import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { resultsCsv } from '../../client/ui/results/csv.js';
import { passScoreOn } from '../../server/engine/room/round/scores.js';
import { speakIn } from '../support/language.js';
import { partyOf } from '../support/party.js';

speakIn('en');

const csvFor = ({ session }) => resultsCsv(session.room, session.results);
const tableFor = (guest) => Papa.parse(csvFor(guest), { dynamicTyping: true, skipEmptyLines: true }).data;

function named(party, ...names) {
  party.guests.forEach((guest, index) =>
    guest.ask({ type: 'appearance', name: names[index], look: guest.me.look }),
  );
}

test('a single race has a row for each racer, with a time only for a finish', () => {
  const [party, host, guest, watcher] = partyOf(3, { rivals: ['easy'] });
  named(party, 'Ana', 'Solver', 'Watcher');
  party.room.members[1].isProgram = true;
  watcher.ask({ type: 'role', role: 'spectator' });
  const { rows } = party.race(host);
  const [heading, first, bot, last, ...rest] = tableFor(guest);
  expect(heading).toEqual(['Place', 'Name', 'Kind', 'Points', 'Time (s)']);
  expect(first).toEqual([1, 'Ana', 'person', rows[0].points, 2]);
  expect(bot.slice(1, 3)).toEqual([party.room.rivals[0].name, 'bot']);
  expect([last, rest]).toEqual([[3, 'Solver', 'program', rows[2].points, null], []]);
});

describe('a match', () => {
  function afterOneRound() {
    const [party, ana, ben] = partyOf(2, { rounds: 3 });
    const first = party.race(ana);
    const late = party.join();
    named(party, 'Ana', 'Ben', 'Cy');
    return { party, ana, ben, late, first };
  }

  test('has every round for someone who came late, under the names of now, through a crash', () => {
    const { party, ana, ben, late, first } = afterOneRound();
    party.move(false);
    const second = party.race(ana, [ana, late]);
    named(party, 'Ann', 'Ben', 'Cy');
    ben.ask({ type: 'leave' });
    const [won, lost] = first.rows.map(({ points }) => points);
    const [shared, , third] = second.rows.map(({ points }) => points);
    const rounds = [1, 2].flatMap((round) =>
      ['place', 'time (s)', 'points'].map((it) => `Round ${round} ${it}`),
    );
    expect(tableFor(late)).toEqual([
      ['Place', 'Name', 'Kind', 'Points', ...rounds],
      [1, 'Ann', 'person', won + shared, 1, 2, won, 1, 2, shared],
      [2, 'Cy', 'person', shared, null, null, null, 1, 2, shared],
      [3, 'Ben', 'person', lost + third, 2, null, lost, 3, null, third],
    ]);
    expect(JSON.stringify(late.session.room)).not.toMatch(/roundMarks|earlierRounds/);
  });

  test('numbers its rounds rightly in a room that was stored without them, and the next starts afresh', () => {
    const { party, ana } = afterOneRound();
    delete party.room.roundMarks;
    party.race(ana);
    expect(tableFor(ana)[0].slice(4)).toEqual(['Round 2 place', 'Round 2 time (s)', 'Round 2 points']);
    party.race(ana);
    party.race(ana);
    expect(tableFor(ana)[0].slice(4)).toEqual(['Round 1 place', 'Round 1 time (s)', 'Round 1 points']);
  });

  test('keeps the rounds of someone who turns out to have two ids', () => {
    const { party, ana, ben, late } = afterOneRound();
    ben.ask({ type: 'leave' });
    passScoreOn(party.room, ben.id, late.id);
    party.race(ana);
    expect(tableFor(ana).find((row) => row[1] === 'Cy')[4]).toBe(2);
  });
});

test.each(['party', 'teams', 'hunt', 'escape'])(
  "in %s, each racer's rounds add up to their points",
  (mode) => {
    const settings = { mode, rounds: 2, customMaze: null, size: 'small', rivals: ['hard', 'hard', 'hard'] };
    const [party, host] = partyOf(1, settings, { stepMs: 50 });
    do party.race(host);
    while (party.room.match.roundsPlayed < party.room.match.rounds);
    const [heading, ...rows] = tableFor(host);
    expect([heading.length, rows.length]).toEqual([10, 4]);
    for (const [place, name, , points, ...rounds] of rows) {
      const score = party.room.scores.find((each) => each.name === name);
      expect([place, points]).toEqual([score.final?.place ?? place, score.matchPoints]);
      expect(rounds[2] + rounds[5]).toBe(points);
    }
  },
);

describe('a name', () => {
  const [party, host] = partyOf(1);
  beforeAll(() => void party.race(host));
  const lineFor = (name) => {
    const { room, results } = host.session;
    return resultsCsv({ ...room, scores: [{ ...room.scores[0], name, matchPoints: 7 }] }, results).split(
      '\r\n',
    )[1];
  };

  const formulas = [
    '=1+1',
    '+A1',
    '-A1',
    '@SUM(A1)',
    '\t=A1',
    '\r=A1',
    ' =A1',
    '＝A1',
    '＋A',
    '－A',
    '＠A',
    '#N/A',
  ];
  const values = ['007', '1/2', '1e5', '50%', '１２', 'May 5', '十月', 'TRUE', 'false', 'Verdadero'];

  test.each([...formulas, ...values, 'Sept 5', 'Monday, June 3', 'kr 5', 'USD 5'])(
    'that a spreadsheet would not leave as text is marked as text: %j',
    (name) => {
      expect(lineFor(name)).toBe(`1,"'${name}",person,7,2`);
    },
  );

  test.each([
    ['Trudy', '"Trudy"'],
    ['Sam 2', '"Sam 2"'],
    ['solver2', '"solver2"'],
    ['Lee, "Ace"', '"Lee, ""Ace"""'],
    ['小明', '"小明"'],
    ['نور', '"نور"'],
    ['a;=B;', `"a;'=B;"`],
  ])('%s is written as %s', (name, cell) => {
    expect(lineFor(name)).toBe(`1,${cell},person,7,2`);
  });

  test('is read as UTF-8, by the mark that starts the file', () => {
    expect([...Buffer.from(csvFor(host)).subarray(0, 4)]).toEqual([0xef, 0xbb, 0xbf, 'P'.charCodeAt(0)]);
  });
});

test("a stand-in's time is not put down to someone who never played", () => {
  const [party, host, idle] = partyOf(2, { mode: 'escape' });
  named(party, 'Ana', 'Idle');
  const { rows } = party.race(host);
  expect(rows.find(({ entrant }) => entrant.id === idle.id)).toMatchObject({
    absent: true,
    finishTick: expect.any(Number),
  });
  expect(tableFor(host).find(([, name]) => name === 'Idle')[4]).toBeNull();
});

test('someone who is given their old place has every round at once, under the name that the host gave', () => {
  const [party, ana, ben] = partyOf(2, { rounds: 3 });
  named(party, 'Ana', 'Rude');
  party.race(ana, [ana, ben]);
  ana.ask({ type: 'rename', member: ben.id, name: 'Ben' });
  ben.drop();
  const again = party.join({ name: 'Ben again' });
  party.race(ana, [again]);
  ana.ask({ type: 'group', change: { name: 'give-place', regular: ben.id, member: again.id } });
  const [, , , points, , firstTime, first, place, time, second] = tableFor(ana).find(
    ([, name]) => name === 'Ben again',
  );
  expect([firstTime, place, time, first + second]).toEqual([2, 1, 2, points]);
  ana.connect();
  party.run(50);
  expect(JSON.stringify(ana.session.results)).not.toContain('Rude');
});
