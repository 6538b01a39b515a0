import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Driver } from '../../bot/room/driver.js';
import { resultLine } from '../../bot/room/news.js';
import { keptRoomOf, reopen } from '../../server/engine/checkpoints/kept-room.js';
import { MODE_NAMES } from '../../shared/modes/settings.js';
import { Party, partyOf, START } from '../support/party.js';
import { plainAnswer, solverFrom } from './solvers.js';

const joinProgram = (party, options) => party.join({ name: 'solver', isProgram: true, ...options });

/** A program at the controls of a real session, in a room whose host watches. */
function roomWithProgram(settings, { solver = solverFrom(), ...link } = {}) {
  const party = new Party({ size: 'small', rivals: ['normal'], ...settings });
  const host = party.join();
  host.ask({ type: 'role', role: 'spectator' });
  const program = joinProgram(party, link);
  const lines = [];
  const driver = new Driver(solver, (line) => lines.push(line));
  const driveUntil = async (isDone) => {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 60_000) throw new Error('It never happened.');
      party.run(10);
      if (program.isConnected) driver.drive(program.session);
      // An answer comes between two steps.
      await Promise.resolve()
        .then(() => {})
        .then(() => {});
    }
  };
  host.ask(START);
  const ownRow = () => host.session.results?.rows.find(({ entrant }) => entrant.id === program.id);
  return { party, host, program, lines, driveUntil, ownRow };
}

describe('a program in a room', () => {
  test.each([false, true])('is never corrected at 300 ms, and finishes (fog: %s)', async (fog) => {
    const { program, driveUntil, ownRow, lines } = roomWithProgram({ fog }, { roundTripMs: 300 });
    await driveUntil(() => program.session.race);
    const { prediction } = program.session.race;
    await driveUntil(ownRow);
    expect([ownRow().finishTick, prediction.corrections, lines]).toEqual([expect.any(Number), 0, []]);
  });

  test('plays every mode, and hears only words that the docs explain', async () => {
    const solver = solverFrom((question) => ({ ...plainAnswer(question), power: '' }), true);
    for (const mode of MODE_NAMES) {
      const { driveUntil, ownRow, lines } = roomWithProgram(
        { mode, rivals: ['normal', 'hard', 'easy'] },
        { solver },
      );
      await driveUntil(ownRow);
      expect([mode, ownRow().steps > 20, lines]).toEqual([mode, true, []]);
    }
    const words = new Set(solver.questions.flatMap(({ lines }) => Object.keys(lines)));
    expect([...words]).toEqual(
      expect.arrayContaining(['rival', 'teammate', 'chaser', 'warning', 'power', 'claimed']),
    );
    const docs = readFileSync('docs/bot-protocol.md', 'utf8');
    expect([...words].filter((word) => !new RegExp(`\`${word}[ \`]`).test(docs))).toEqual([]);
  });

  test('goes on from where it was after a deploy, in fog', async () => {
    const { party, program, driveUntil, ownRow, lines } = roomWithProgram({ fog: true });
    await driveUntil(() => program.session.race?.tick > 200);
    party.move(true);
    await driveUntil(ownRow);
    expect([ownRow().finishTick, lines]).toEqual([expect.any(Number), []]);
  });

  test("stands still through the host's pause, and then goes on", async () => {
    const solver = solverFrom(plainAnswer, true);
    const { party, host, program, driveUntil, ownRow, lines } = roomWithProgram(
      {},
      { solver, roundTripMs: 300 },
    );
    await driveUntil(() => program.session.race?.tick > 100);
    host.session.pause();
    await driveUntil(() => party.room.phase.isPaused);
    const [asked, untilMs] = [solver.questions.length, party.nowMs + 5000];
    await driveUntil(() => party.nowMs > untilMs);
    expect(solver.questions).toHaveLength(asked);
    host.ask({ type: 'unpause' });
    await driveUntil(ownRow);
    expect([ownRow().finishTick, lines, program.refusals]).toEqual([expect.any(Number), [], []]);
  });

  test.each([
    ['race', plainAnswer, /^Race 1: place \d of 4, in \d+\.\d\d s\.$/],
    ['teams', plainAnswer, /its side (won|did not win)/],
    ['teams', () => ({ path: '' }), /took no part/],
  ])('is told truly how it did, in %s', async (mode, answer, words) => {
    const settings = { mode, rivals: ['easy', 'easy', 'easy'] };
    const { host, program, driveUntil, ownRow } = roomWithProgram(settings, { solver: solverFrom(answer) });
    await driveUntil(ownRow);
    expect(resultLine(host.session.results, program.id)).toMatch(words);
  });

  test('hears of a mistake once in a race, and is not asked at full speed', async () => {
    const solver = solverFrom(({ you }) => ({ path: `${you} 0 0` }));
    const { program, driveUntil, lines } = roomWithProgram({}, { solver });
    await driveUntil(() => program.session.race?.tick > 300);
    expect(lines).toEqual([expect.stringMatching(/^Race 1: Step 1 of the path jumps/)]);
    expect(solver.questions.length).toBeLessThanOrEqual(1 + 300 / 12);
  });
});

describe("a program's seat", () => {
  test('is marked in the lobby, the results and the replay', () => {
    const [party, host] = partyOf(1);
    const program = joinProgram(party);
    const { rows } = party.race(host, [host, program]);
    const marks = (people) => people.map(({ isProgram }) => isProgram === true);
    expect(marks(host.session.room.members)).toEqual([false, true]);
    expect(marks(rows.map(({ entrant }) => entrant))).toEqual([false, true]);
    expect(marks(party.records[0].file.racers)).toEqual([false, true]);
  });

  test('never has the controls', () => {
    const party = new Party();
    const program = joinProgram(party);
    const person = party.join();
    person.ask({ type: 'promote', member: program.id });
    expect([party.room.hostId, person.refusals]).toEqual([person.id, ['not-now']]);
    person.ask({ type: 'leave' });
    expect(program.session.room.hostId).toBeNull();
  });

  test('joins no group, and does not hold a kept room open for strangers', () => {
    const [party, host] = partyOf(1);
    party.race(host, [host, joinProgram(party)]);
    expect(party.room.group.regulars.map(({ id }) => id)).toEqual([host.id]);
    host.ask({ type: 'leave' });
    expect([party.join().closedFor, party.join({ isScreen: true }).closedFor]).toEqual([
      'nobody-here',
      'nobody-here',
    ]);
  });

  test('does not keep a cup or a race going while everyone is away', () => {
    const [party, host] = partyOf(1, { mode: 'party', rounds: 3 });
    party.race(host, [host, joinProgram(party)]);
    host.drop();
    party.run(100_000);
    expect(party.room.raceCount).toBe(1);
    host.connect();
    party.runUntil(() => host.session.race);
    host.drop();
    party.run(40_000);
    expect(party.room.phase.race.givenUpOn).toEqual([]);
  });

  test('waits for a person after a deploy, and is still its own', () => {
    const [party, host] = partyOf(1);
    const program = joinProgram(party);
    const { id } = program;
    host.ask(START);
    party.guests = [program];
    party.move(true);
    expect([program.closedFor, party.room.phase.isPaused]).toEqual(['paused', true]);
    host.connect();
    program.connect();
    party.run(50);
    expect([program.closedFor, program.id, party.room.phase.isPaused]).toEqual([null, id, false]);
  });

  test('can be refused by the host alone, for good', () => {
    const [party, host, guest] = partyOf(2);
    party.race(host, [host, guest]);
    const program = joinProgram(party);
    guest.ask({ type: 'allow-programs', allowed: false });
    expect([guest.refusals, program.closedFor]).toEqual([['not-host'], null]);
    host.ask({ type: 'allow-programs', allowed: false });
    expect([program, joinProgram(party), party.join()].map(({ closedFor }) => closedFor)).toEqual([
      'no-programs',
      'no-programs',
      null,
    ]);
    const { room } = party;
    expect(reopen(keptRoomOf(room, room.group), { ...room.group, ...room }, 0).refusesPrograms).toBe(true);
    host.drop();
    party.run(31_000);
    guest.ask({ type: 'allow-programs', allowed: true });
    expect([room.deputyId, room.refusesPrograms]).toEqual([guest.id, true]);
    host.connect();
    party.run(50);
    host.ask({ type: 'allow-programs', allowed: true });
    expect(joinProgram(party).closedFor).toBeNull();
  });

  test('is refused on a stage', () => {
    const party = new Party({}, { opening: { format: { name: 'stage', stage: 0 }, isSolo: true } });
    expect(joinProgram(party).closedFor).toBe('people-only');
  });

  test("does not hold up a cup's vote", () => {
    const [party, host] = partyOf(1, { mode: 'party', rounds: 3 });
    party.race(host, [host, joinProgram(party)]);
    const { nextAtMs } = party.room.phase;
    host.ask({ type: 'vote', twist: party.room.format.vote.choices[0] });
    expect(party.room.phase.nextAtMs).toBeLessThan(nextAtMs - 5000);
  });
});
