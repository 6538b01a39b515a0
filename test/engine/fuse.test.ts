import { describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { advance, createRace, isOver } from '../../server/engine/race/race.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { deckFor } from '../../shared/mechanics/powers/dealing.js';
import { heldPower } from '../../shared/mechanics/powers/meter.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { withPowers } from '../../shared/mechanics/powers/powers.js';
import { partyMode } from '../../shared/modes/party.js';
import { decodeFrame } from '../../shared/protocol/frame.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { requestSchema } from '../../shared/protocol/requests.js';
import { DASH, isBarrier, isEffect, POWER, RETIRE, tap } from '../../shared/race/commands.js';
import { RULES } from '../../shared/race/rules.js';
import { TRAITS } from '../../shared/race/skills.js';
import { COMMIT_TICKS } from '../../shared/race/timing.js';
import { buildLevel, linkOf } from '../support/levels.js';
import { Party, START } from '../support/party.js';
import { statesOf } from '../support/racers.js';
import {
  exchangesIn,
  PARTY_LAG_SETTINGS,
  recordPresses,
  replayPresses,
} from '../support/server/scripted-race.js';

const POWER_RULES = withPowers(RULES).powers;

const LONG_CORRIDOR = linkOf(`S${'.'.repeat(119)}E`);
const isStrike = (command) => isEffect(command) && command.effect === 'strike';

/** A runner on a 300 ms link sets off down a corridor, and the player who stays behind is dealt only this power. */
function duel(fog, power = 'strike') {
  const party = new Party({ mode: 'party', fog, customMaze: LONG_CORRIDOR });
  const [runner, attacker] = [party.join({ roundTripMs: 300 }), party.join()];
  runner.ask(START);
  const { race } = party.room.phase;
  race.deck = [power];
  const waitForPower = () => party.runUntil(() => heldPower(attacker.racer));
  // Nobody at the back is dealt a Barrier.
  if (power === 'barrier') waitForPower();
  runner.session.act(tap(RIGHT));
  party.run(3000);
  waitForPower();
  return { party, runner, attacker, race };
}

describe.each([false, true])('powers (fog: %s)', (fog) => {
  test('give the same race at any fair round trip, with no correction and warnings of full length', () => {
    const settings = { ...PARTY_LAG_SETTINGS, fog };
    const used = new Set();
    const seen = { hits: 0, hitsTaken: 0, warnings: 0 };
    for (const seed of [2, 4, 6, 8]) {
      const { scripts, results, race } = recordPresses(seed, settings);
      const [near, far] = [0, 300].map((roundTripMs) =>
        replayPresses(seed, settings, scripts, { roundTripMs, jitterMs: 30 }),
      );
      expect([near, far]).toMatchObject([0, 300].map(() => ({ results, corrections: 0 })));
      expect(far.warningTicks).toEqual(near.warningTicks);
      for (const ticks of far.warningTicks)
        expect([POWER_RULES.strikeWarningTicks, POWER_RULES.lureTicks]).toContain(ticks);
      for (const { effect, amount } of race.log) if (effect === 'deal') used.add(POWER_NAMES[amount]);
      seen.hits += exchangesIn(race).hits;
      seen.hitsTaken += exchangesIn(race).hitsTaken;
      seen.warnings += far.warningTicks.length;
    }
    expect(used).toEqual(new Set(deckFor(fog, false)));
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });

  test.each([
    ['before the warning, is spent too soon', 50, 1200 - 24 + 90],
    ['on seeing the warning, slips through', 25, 1200 - 24],
  ])('leave a dash free while a Strike is pending: one pressed %s', (_, ticksBefore, finishTick) => {
    const { party, runner, attacker, race } = duel(fog);
    attacker.session.act(POWER);
    party.runUntil(() => race.pending.some(isStrike));
    const landing = race.pending.find(isStrike).tick + POWER_RULES.strikeWarningTicks;
    const live = runner.session.race;
    party.runUntil(() => live.tick >= landing - ticksBefore - 1);
    runner.session.act(DASH);
    expect(live.prediction.at(landing - ticksBefore).racers[0].dashUntil).toBe(landing - ticksBefore + 36);
    party.runUntil(() => race.state.racers[0].finishTick);
    expect([race.state.racers[0].finishTick, live.prediction.corrections]).toEqual([finishTick, 0]);
  });

  test('reach rivals, whose own prediction stays true', () => {
    const course = buildLevel('rivals', { world: 'neon', size: 'medium', style: 'prim', keys: 6, lairs: 2 });
    const level = { ...course, rules: partyMode.rules({ powers: true }) };
    const traits = Object.values(TRAITS);
    const race = createRace({
      mode: 'party',
      level,
      fog,
      seed: 'rivals',
      traits,
      deck: deckFor(fog, false),
      keepsStats: true,
    });
    const foreseen = new Map();
    while (!isOver(race)) {
      foreseen.set(
        race.rivals[0].predicted.tick,
        race.rivals.map(({ predicted, racer }) => predicted.racers[racer]),
      );
      advance(race, race.state.tick + 1);
      const { tick, racers } = race.state;
      if (foreseen.has(tick)) expect(racers).toEqual(foreseen.get(tick));
    }
    expect(race.stats.reduce((sum, { tally }) => sum + tally.hits, 0)).toBeGreaterThan(2);
    expect(race.state.racers.every(({ finishTick }) => finishTick !== null)).toBe(true);
  });

  test('that are pending survive a move, and are in the replay', () => {
    const { party, runner, attacker, race } = duel(fog);
    attacker.session.act(POWER);
    party.runUntil(() => race.pending.some(isStrike));
    party.move(true);
    party.run(300);
    expect(runner.session.race.prediction.commands.filter(isStrike)).toHaveLength(1);
    party.runUntil(() => runner.session.results);
    const playback = new Playback(parseReplay(JSON.stringify(party.records[0].file)));
    expect(runner.session.results.rows[0].finishTick).toBe(1290);
    const [last] = playback.stateAt(playback.endTick).racers;
    expect([last.finishTick, statesOf(last).hit.by]).toEqual([1290, 1]);
  });

  test('leave a standing Barrier in the snapshot of someone who reloads', () => {
    const { party, attacker, race } = duel(fog, 'barrier');
    attacker.session.act(POWER);
    party.runUntil(() => race.state.barriers.length > 0);
    attacker.drop();
    attacker.connect();
    party.run(500);
    expect(attacker.session.race.state.barriers).toEqual([expect.objectContaining({ owner: 1, tile: 0 })]);
  });
});

test.each([
  ['strike', isStrike, [1, 0]],
  ['barrier', isBarrier, [0, 1]],
])('in fog, nobody hears of a %s that is out of their sight', (power, isIt, heard) => {
  const { party, runner, attacker } = duel(true, power);
  attacker.session.act(POWER);
  party.run(5000);
  const heardBy = ({ received }) =>
    received.flatMap((message) =>
      typeof message === 'string' ? decodeFrame(message, []).commands.filter(isIt) : [],
    );
  expect([runner, attacker].map((guest) => heardBy(guest).length)).toEqual(heard);
});

test('a client cannot give itself a power, use one twice or shorten its fuse', () => {
  const { party, attacker, race } = duel(false);
  const dealtAt = race.pending
    .concat(race.log)
    .find(({ effect, target }) => effect === 'deal' && target === 1).tick;
  party.run(2000);
  const settledAt = race.state.tick;
  for (const tick of [dealtAt, dealtAt, 0, settledAt + 5])
    attacker.send({ type: 'act', tick, action: POWER });
  party.run(3000);
  const strikes = race.log.filter(isStrike);
  expect(strikes).toHaveLength(1);
  expect(strikes[0].tick).toBeGreaterThan(settledAt + COMMIT_TICKS);
  const forged = [
    { ...strikes[0], action: POWER },
    { tick: 1, action: POWER, power: 'guide' },
    { tick: 1, action: RETIRE },
  ];
  expect(forged.filter((each) => requestSchema.safeParse({ type: 'act', ...each }).success)).toEqual([]);
});
