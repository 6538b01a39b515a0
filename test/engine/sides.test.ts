import { describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { recordingOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { TWIST_NAMES, TWISTS } from '../../shared/formats/cup/twists.js';
import { LEFT } from '../../shared/maze/grid.js';
import { HUNTERS } from '../../shared/mechanics/hunt/hunt.js';
import { MODES } from '../../shared/modes/index.js';
import { balancedTeams } from '../../shared/modes/seating.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { standingsAtEnd } from '../../shared/protocol/replay-file.js';
import { tap } from '../../shared/race/commands.js';
import { isWin } from '../../shared/race/standings.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';
import { streakIn } from '../../shared/formats/streak.js';

const LONG = linkOf(`S${'.'.repeat(59)}E`);
const sidesOf = ({ session: { room } }) => [...room.members, ...room.rivals].map(({ id }) => room.sides[id]);
const huntersIn = (rows) =>
  rows.filter(({ deeds }) => deeds.side === HUNTERS).map(({ entrant }) => entrant.id);

describe('teams', () => {
  test('are even in size, and set the best with the weakest', () => {
    const teamsOf = (forms, count) =>
      balancedTeams(
        forms.map((form) => ({ form })),
        count,
      );
    expect(teamsOf([0.9, 0.8, 0.3, 0.1], 2)).toEqual([0, 1, 1, 0]);
    expect(teamsOf([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5], 3)).toEqual([0, 1, 2, 0, 1, 2, 0]);
  });

  test("are balanced by the room's results, whatever was played", () => {
    const [party, ...guests] = partyOf(4);
    guests[0].ask(START);
    party.run(3000);
    for (const index of [2, 0, 3, 1]) party.run(300, () => guests[index].drive());
    party.finish(guests);
    guests[0].ask({ type: 'configure', settings: { mode: 'teams' } });
    expect(sidesOf(guests[0])).toEqual([1, 0, 0, 1]);
  });

  test("keep the host's swaps through races and arrivals, until they are undone", () => {
    const [party, host, ...others] = partyOf(4, { mode: 'teams' });
    const racers = [others[0].id, others[1].id];
    others[0].ask({ type: 'swap', racers });
    expect([others[0].refusals, sidesOf(host)]).toEqual([['not-host'], [0, 1, 0, 1]]);
    host.ask({ type: 'swap', racers: [host.id, 'toString'] });
    host.ask({ type: 'swap', racers });
    party.race(host, [host, ...others]);
    party.join();
    expect([host.refusals, sidesOf(host)]).toEqual([['no-such-member'], [0, 0, 1, 1, 0]]);
    host.ask({ type: 'undo-swaps' });
    expect(host.session.room.hasSwaps).toBe(false);
  });
});

describe('a hunt', () => {
  test('gives everyone a turn, and a swap lasts for one round', () => {
    const [party, host] = partyOf(1, { mode: 'hunt', rivals: ['hard', 'hard'], customMaze: LONG });
    const [first, second] = party.room.rivals.map(({ id }) => id);
    host.ask({ type: 'swap', racers: [host.id, second] });
    expect(range(4).flatMap(() => huntersIn(party.race(host).rows))).toEqual([
      second,
      host.id,
      first,
      second,
    ]);
  });

  test('needs three racers, and has twelve places', () => {
    const [party, host, guest] = partyOf(2, { mode: 'hunt' });
    host.ask(START);
    expect([host.refusals, party.room.phase.name]).toEqual([['too-few-racers'], 'lobby']);
    const late = range(11)
      .map(() => party.join())
      .at(-1);
    expect([guest.me.role, late.me.waiting]).toEqual(['racer', true]);
    host.ask({ type: 'configure', settings: { mode: 'teams' } });
    expect(late.me.role).toBe('racer');
  });
});

describe('Escape', () => {
  const streakOf = ({ session }) => streakIn(session.room.format);

  test('leads from a win straight to a harder maze, and keeps the record after a loss', () => {
    const [party, host] = partyOf(1, { mode: 'escape', customMaze: LONG });
    const clockOf = ({ level }) => level.rules.teams.clockTicks;
    const first = party.race(host);
    party.runUntil(() => host.session.race);
    const second = party.finish([host]);
    expect([first.streakMaze, second.streakMaze]).toEqual([1, 2].map((maze) => ({ maze, isRecord: true })));
    expect(clockOf(second)).toBeLessThan(clockOf(first));
    party.runUntil(() => host.session.race);
    party.runUntil(() => host.session.results);
    party.run(20_000);
    expect(host.session.results.streakMaze).toEqual({ maze: 3, isRecord: false });
    expect(streakOf(host)).toEqual({ wins: 0, records: { easy: 2 } });
  });

  test.each([START, { type: 'lobby' }])('ends a streak whose maze is abandoned by $type', (request) => {
    const [party, host] = partyOf(1, { mode: 'escape' });
    party.race(host);
    party.runUntil(() => host.session.race);
    host.ask(request);
    expect(streakOf(host)).toEqual({ wins: 0, records: { easy: 1 } });
  });

  test.each([{ mode: 'race' }, { mode: 'party' }, { difficulty: 'hard' }])(
    'starts no race unasked after a change to %j in its break',
    (settings) => {
      const [party, host] = partyOf(1, { mode: 'escape' });
      party.race(host);
      expect(host.session.room.phase.nextAtMs).toBeGreaterThan(party.nowMs);
      host.ask({ type: 'configure', settings });
      party.run(40_000);
      expect(host.session.room).toMatchObject({ phase: { name: 'results' }, raceCount: 1 });
      host.ask({ type: 'configure', settings: { mode: 'escape' } });
      expect(streakOf(host)).toEqual({ wins: 0, records: { easy: 1 } });
    },
  );

  test('has more chasers at each difficulty, and as a streak goes on', () => {
    const chasersAt = (difficulty, streak) => MODES.escape.lineUp({ difficulty, streak }, 4).chasers;
    expect([chasersAt('easy', 0), chasersAt('hard', 0), chasersAt('easy', 4), chasersAt('hard', 40)]).toEqual(
      [2, 4, 4, 6],
    );
  });
});

describe('someone who drops', () => {
  test('is steered home by a bot, so that their team is not stranded', () => {
    const [party, host, guest] = partyOf(2, { mode: 'escape', customMaze: LONG });
    host.ask(START);
    party.run(3500, () => guest.drive());
    guest.session.act(tap(LEFT));
    party.run(100);
    guest.drop();
    expect(party.finish([host]).rows.map((row) => [isWin(row), row.points])).toEqual([
      [true, 3],
      [true, 3],
    ]);
  });

  test('scores nothing for a round that a bot ran from the start', () => {
    const [party, host, guest] = partyOf(2, { mode: 'escape', customMaze: LONG });
    guest.drop();
    expect(party.race(host).rows.map(({ entrant, points }) => [entrant.id, points])).toEqual([
      [host.id, 3],
      [guest.id, 0],
    ]);
  });

  test('takes over again on their return, with no correction', () => {
    const [party, host] = partyOf(1, { mode: 'hunt', rivals: ['easy', 'easy'], customMaze: null });
    host.ask(START);
    host.drop();
    party.run(7000);
    Object.assign(host, { roundTripMs: 300 }).connect();
    party.run(2000);
    const { race } = party.room.phase;
    expect([race.rivals.length, host.racer.steps > 10]).toEqual([2, true]);
    const { corrections } = host.session.race.prediction;
    party.run(3000, () => host.drive());
    expect(host.session.race.prediction.corrections).toBe(corrections);
  });
});

describe.each(['teams', 'escape', 'hunt'])('a round of %s', (mode) => {
  function underWay() {
    const [party, host] = partyOf(1, {
      mode,
      size: 'small',
      fog: true,
      rivals: ['normal', 'hard', 'easy'],
      customMaze: null,
    });
    host.ask(START);
    party.run(8000, () => host.drive());
    return [party, host];
  }

  test('goes on after a move to another server, and replays to the same results', () => {
    const [party, host] = underWay();
    const { state } = party.room.phase.race;
    party.move(true);
    expect(host.session.race.prediction.confirmed).toEqual(state);
    const { rows, fog } = party.finish([host]);
    const file = parseReplay(JSON.stringify(party.records[0].file));
    const playback = new Playback(file);
    const replayed = standingsAtEnd(file, playback.recording, playback.stateAt(playback.endTick));
    expect([fog, rows]).toMatchObject([false, replayed]);
  });

  test('starts again on the same sides after a crash, and its replay is refused under another mode', () => {
    const [party, host] = underWay();
    const sides = recordingOf(party.room.phase.race).sides;
    party.move(false);
    expect(recordingOf(party.room.phase.race).sides).toEqual(sides);
    party.finish([host]);
    const { file } = party.records[0];
    for (const other of ['race', mode === 'hunt' ? 'teams' : 'hunt'])
      expect(() => parseReplay(JSON.stringify({ ...file, mode: other }))).toThrow('damaged');
  });
});

describe("a cup's draw", () => {
  test.each([
    [2, []],
    [3, ['hunt']],
    [4, ['teams', 'hunt']],
    [12, ['teams', 'hunt']],
    [13, ['teams']],
  ])('for %i racers has %j', (count, modes) => {
    expect(
      TWIST_NAMES.filter(
        (name) => TWISTS[name].settings?.mode && TWISTS[name].suits(DEFAULT_SETTINGS, count),
      ),
    ).toEqual(modes);
  });

  test.each(['teams', 'hunt'])(
    'plays a round of %s, which pays by place as a race does, and neither moves the keys nor counts as leading',
    (mode) => {
      const [party, host] = partyOf(1, {
        mode: 'party',
        rounds: 4,
        keys: 1,
        rivals: ['easy', 'normal', 'hard'],
        customMaze: linkOf('S.K...K...K.E'),
      });
      party.race(host);
      const { handicaps: before, tallies } = party.room.format;
      expect(Object.values(before).map(({ reason }) => reason)).toContain('front');
      const handicaps = Object.fromEntries(
        Object.entries(before).map(([id, { keys }]) => [id, { keys, reason: 'kept' }]),
      );
      party.room.format.vote = { ...party.room.format.vote, choices: [mode] };
      const { rows, mode: raced } = party.race(host);
      expect(raced).toBe(mode);
      const losers = rows.filter(({ deeds }) => !deeds.hasWon).length;
      expect(rows.map(({ place, points }) => [place, points])).toEqual(
        rows.map(({ deeds }) => (deeds.hasWon ? [1, 3 + losers] : [5 - losers, 1])),
      );
      expect(host.session.room).toMatchObject({
        format: { name: 'cup', handicaps, vote: { choices: { length: 3 } } },
        match: { roundsPlayed: 2 },
      });
      for (const [id, { secondsInLead, placesGained, pipped }] of Object.entries(tallies))
        expect(party.room.format.tallies[id]).toMatchObject({ secondsInLead, placesGained, pipped });
    },
  );
});
