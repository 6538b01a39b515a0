import { describe, expect, test } from 'vitest';
import { BREAK_MS } from '../../server/engine/formats/format.js';
import { recordingOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { TWIST_NAMES } from '../../shared/formats/cup/twists.js';
import { ATTACKS } from '../../shared/mechanics/powers/index.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { PRESETS } from '../../shared/modes/settings.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { toReplayFile } from '../../shared/protocol/replay-file.js';
import { unpackRoute } from '../../shared/protocol/route-codec.js';
import { RULES } from '../../shared/race/rules.js';
import { playEvening } from '../support/evenings.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

const CUP = { ...PRESETS['Party cup'], customMaze: linkOf('S.K.K.K.K.K.K.E'), rounds: 3 };
const phaseOf = (party) => party.room.phase.name;

/** A cup of two, between its first and second rounds. The guest has been slow. */
function afterFirstRound(settings = {}, options = {}) {
  const [party, host, guest] = partyOf(2, { ...CUP, ...settings }, { stepMs: 20, ...options });
  host.ask(START);
  party.runUntil(
    () => host.session.race.tick > 60,
    () => host.drive(),
  );
  party.finish([host, guest]);
  return [party, host, guest];
}

describe('a cup', () => {
  test('runs from one Start to a ceremony, and the next cup keeps the handicaps', () => {
    const [party, host, guest] = afterFirstRound();
    party.runUntil(
      () => host.session.results?.awards,
      () => [host, guest].forEach((each) => each.drive()),
    );
    party.run(2 * BREAK_MS);
    const { room } = guest.session;
    expect(room).toMatchObject({ phase: { name: 'results' }, raceCount: 3, format: { vote: null } });
    host.ask(START);
    expect(guest.session.room).toMatchObject({ format: { twist: null }, match: { roundsPlayed: 0 } });
    expect(guest.session.race.state.racers.map(({ keysNeeded }) => keysNeeded)).toEqual(
      ['p1', 'p2'].map((id) => room.format.handicaps[id].keys),
    );
    expect(party.room.format.tallies).toEqual({});
  });

  test('races the twist with the most votes, soon after everyone has voted', () => {
    const [party, host, guest] = afterFirstRound();
    const watcher = party.join();
    const { choices } = host.session.room.format.vote;
    expect(new Set(choices).size).toBe(3);
    host.ask({ type: 'vote', twist: choices[0] });
    guest.ask({ type: 'vote', twist: choices[0] });
    guest.ask({ type: 'vote', twist: choices[2] });
    guest.ask({ type: 'vote', twist: TWIST_NAMES.find((name) => !choices.includes(name)) });
    party.run(5500);
    expect([phaseOf(party), guest.refusals]).toEqual(['results', ['not-now']]);
    watcher.ask({ type: 'vote', twist: choices[2] });
    party.run(5200);
    expect(watcher.session.room).toMatchObject({
      phase: { name: 'race' },
      format: { twist: choices[2], vote: null },
    });
  });

  test('waits while the host holds it or is in the lobby, and a guest cannot hold it', () => {
    const [party, host, guest] = afterFirstRound();
    guest.ask({ type: 'hold', held: true });
    host.ask({ type: 'hold', held: true });
    party.move(true);
    party.run(3 * BREAK_MS);
    expect([phaseOf(party), guest.refusals, guest.session.room.phase.nextAtMs]).toEqual([
      'results',
      ['not-host'],
      null,
    ]);
    host.ask({ type: 'hold', held: false });
    const [twist] = host.session.room.format.vote.choices;
    host.ask({ type: 'vote', twist });
    host.ask({ type: 'lobby' });
    party.run(3 * BREAK_MS);
    expect(phaseOf(party)).toBe('lobby');
    host.ask(START);
    expect(host.session.room).toMatchObject({ format: { twist }, raceCount: 2 });
  });

  test('does not play on while everyone is away, and goes on when its host has left', () => {
    const [party, host, guest] = afterFirstRound();
    host.ask({ type: 'leave' });
    guest.drop();
    party.run(3 * BREAK_MS);
    expect(phaseOf(party)).toBe('results');
    guest.connect();
    party.run(BREAK_MS);
    expect(guest.session.race.self).toBe(0);
  });

  test('is put on hold, and says so, when its next round is refused', () => {
    const [party, host, guest] = afterFirstRound();
    for (const each of [host, guest]) each.ask({ type: 'role', role: 'spectator' });
    party.run(BREAK_MS);
    expect([guest.alerts, guest.session.room.phase.nextAtMs]).toEqual([['cup-held'], null]);
  });

  test('keeps its votes across a move, and its twist and keys across a crash', () => {
    const [party, host, guest] = afterFirstRound();
    const [, twist] = host.session.room.format.vote.choices;
    guest.ask({ type: 'vote', twist });
    party.run(BREAK_MS - 2000);
    party.move(true);
    party.run(BREAK_MS - 2000);
    expect(phaseOf(party)).toBe('results');
    party.runUntil(() => phaseOf(party) === 'race');
    const { level, deck, fog, state } = party.room.phase.race;
    party.move(false);
    expect(party.room).toMatchObject({
      format: { twist },
      phase: { race: { level, deck, fog, state: { racers: state.racers } } },
    });
  });

  test('that the host ends has no vote left over', () => {
    const [party, host] = afterFirstRound();
    const [twist] = party.room.format.vote.choices;
    host.ask({ type: 'configure', settings: {}, endMatch: true });
    host.ask({ type: 'vote', twist });
    expect(host.refusals).toEqual(['not-now']);
    host.ask({ type: 'lobby' });
    host.ask(START);
    expect(party.room).toMatchObject({ format: { twist: null, vote: null }, match: { roundsPlayed: 0 } });
  });
});

test.each([
  ['fog', { fog: true, deck: ATTACKS }],
  ['swarm', { chasers: { length: 6 } }],
  ['sprint', { level: { maze: { rows: 17 } } }],
  ['storm', { deck: ['strike'] }],
  ['moles', { deck: ['drill'] }],
  ['turbo', { deck: POWER_NAMES, level: { rules: { dashRechargeTicks: 180 } } }],
])("the %s twist changes one round, after a room's first with two powers and no twist", (twist, changes) => {
  const evening = playEvening(1, ['hard', 'normal'], 3, { twists: true });
  const { room, race: first } = evening.next().value;
  expect(first).toMatchObject({ fog: false, deck: ['guide', 'strike'], level: { keys: { length: 6 } } });
  room.format.vote = { ...room.format.vote, choices: [twist] };
  const { race, rows } = evening.next().value;
  expect(race).toMatchObject(changes);
  expect(room.format.vote.choices).not.toContain(twist);
  expect(room.settings).toMatchObject(PRESETS['Party cup']);
  // Routes still join up where they go through a wall, and the replay runs true.
  for (const { racer, route } of rows)
    expect(unpackRoute(race.level, race.level.start, route)).toEqual(race.trails[racer]);
  expect(parseReplay(JSON.stringify(room.phase.unsaved.file)).mode).toBe('party');
});

describe('handicaps', () => {
  test('move after a race for all to see, wait for someone who leaves, and start a latecomer in the middle', () => {
    const [party, host, guest] = afterFirstRound();
    const moved = { p1: { keys: 4, reason: 'front' }, p2: { keys: 2, reason: 'back' } };
    expect(guest.session.room.format.handicaps).toMatchObject(moved);
    guest.ask({ type: 'leave' });
    guest.connect();
    party.join();
    expect(host.session.room.format.handicaps).toMatchObject({ ...moved, p3: { keys: 3, reason: 'joined' } });
  });

  test('can be set by the host alone, for someone who is here', () => {
    const [party, host, guest] = partyOf(2, CUP);
    guest.ask({ type: 'set-handicap', racer: 'p2', keys: 1 });
    host.ask({ type: 'set-handicap', racer: '__proto__', keys: 1 });
    host.ask({ type: 'set-handicap', racer: 'p1', keys: 6 });
    expect([guest.refusals, host.refusals, guest.alerts]).toEqual([
      ['not-host'],
      ['no-such-member'],
      ['settings-changed'],
    ]);
    host.ask(START);
    expect(party.room.phase.race.state.racers.map(({ keysNeeded }) => keysNeeded)).toEqual([6, 3]);
  });

  test('and powers are switched off separately, and a plain race has neither', () => {
    const [party, host] = afterFirstRound();
    const raceWith = (settings) => {
      host.ask({ type: 'lobby' });
      host.ask({ type: 'configure', settings });
      host.ask(START);
      const { state, level } = party.room.phase.race;
      return state.racers.map(({ keysNeeded }) => [keysNeeded, 'powers' in level.rules]);
    };
    expect(raceWith({ powers: false })).toEqual([
      [4, false],
      [2, false],
    ]);
    expect(raceWith({ powers: true, handicaps: false })).toEqual([
      [3, true],
      [3, true],
    ]);
    expect(raceWith({ mode: 'race', handicaps: true })).toEqual([
      [6, false],
      [6, false],
    ]);
    expect([party.room.phase.race.level.rules, host.session.room.format]).toEqual([RULES, { name: 'match' }]);
  });
});

test('in fog, a finisher is shown someone who is still running', () => {
  const [party, first, second] = partyOf(2, { ...CUP, fog: true, watchInFog: true });
  first.ask(START);
  party.runUntil(
    () => second.racer.steps > 0,
    () => second.drive(),
  );
  second.session.act(2);
  party.runUntil(
    () => first.session.race.snapshot.viewer === 1,
    () => first.session.race.ownRacer && first.drive(),
  );
  expect(party.room.phase.race.state.racers.map(({ finishTick }) => finishTick !== null)).toEqual([
    true,
    false,
  ]);
});

test('over some evenings, every level wins, every attack lands, and better rivals dodge more', () => {
  const skills = ['expert', 'hard', 'normal', 'easy'];
  const races = range(5).flatMap((seed) => [...playEvening(seed, skills, 8)]);
  expect(new Set(races.map(({ rows }) => rows[0].racer)).size).toBe(4);
  const uses = races.flatMap((race) => race.uses);
  expect(new Set(uses.map(({ power }) => power))).toEqual(new Set(POWER_NAMES));
  expect(new Set(uses.filter(({ hasTouched }) => hasTouched).map(({ power }) => power))).toEqual(
    new Set(ATTACKS),
  );
  const [, hard, normal, easy] = skills.map((_, racer) =>
    races.reduce((sum, { race }) => sum + race.stats[racer].tally.dodges, 0),
  );
  expect([hard > normal, easy]).toEqual([true, 0]);
});

test('a replay with more Barriers standing than a race could have is refused', () => {
  const { room, race } = playEvening(1, ['hard', 'normal'], 1).next().value;
  const withBarriers = (count) => {
    const barriers = range(count).map(() => ({ tick: 1, ticks: 2, tile: race.level.start, owner: 0 }));
    const recording = { ...recordingOf(race), commands: [...barriers, ...race.log] };
    const { rows } = room.phase.results;
    return JSON.stringify(toReplayFile(recording, room.rivals, rows));
  };
  expect(parseReplay(withBarriers(4)).mode).toBe('party');
  expect(() => parseReplay(withBarriers(5))).toThrow('damaged');
});

test('a replay whose meters hold nothing is refused', () => {
  const { room } = playEvening(1, ['hard', 'normal'], 1).next().value;
  const { file } = room.phase.unsaved;
  const withMeter = (meterUnits) =>
    JSON.stringify({ ...file, rules: { ...file.rules, powers: { ...file.rules.powers, meterUnits } } });
  expect(parseReplay(withMeter(1)).mode).toBe('party');
  expect(() => parseReplay(withMeter(0))).toThrow('damaged');
});

test('a change of mode between rounds starts no race, and the cup is as it was if the host changes back', () => {
  const [party, host] = partyOf(2, {
    mode: 'party',
    rounds: 3,
    keys: 1,
    customMaze: linkOf('S.K...K...K.E'),
  });
  party.race(host);
  const { format } = party.room;
  host.ask({ type: 'configure', settings: { mode: 'race' } });
  party.run(2 * BREAK_MS);
  expect([phaseOf(party), host.session.room.format]).toEqual(['results', { name: 'match' }]);
  host.ask({ type: 'configure', settings: { mode: 'party' } });
  expect(party.room.format).toEqual(format);
});

test.each(['vote', 'twist'])('a cup’s %s is spent once the room has raced in another mode', (left) => {
  const [party, host] = partyOf(2, { ...CUP, rounds: 5 });
  party.race(host);
  if (left === 'twist') {
    host.ask(START);
    host.ask({ type: 'lobby' });
  }
  expect(host.session.room.format[left]).not.toBeNull();
  host.ask({ type: 'configure', settings: { mode: 'race' } });
  party.race(host);
  host.ask({ type: 'configure', settings: { mode: 'party' } });
  expect(host.session.room.format).toMatchObject({ name: 'cup', vote: null });
  host.ask(START);
  expect([phaseOf(party), host.session.room.format.twist]).toEqual(['race', null]);
});

test('racers who are level all the way have not led', () => {
  const [party, host, guest] = partyOf(2, {
    mode: 'party',
    rounds: 2,
    powers: false,
    customMaze: linkOf(`S${'.'.repeat(30)}E`),
  });
  const { rows } = party.race(host, [host, guest]);
  expect(rows.map(({ place }) => place)).toEqual([1, 1]);
  expect(Object.values(party.room.format.tallies).map(({ secondsInLead }) => secondsInLead)).toEqual([0, 0]);
});
