import { describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { TRAITS } from '../../server/bots/skills.js';
import { advance, createRace, isOver } from '../../server/race/race.js';
import { buildLevel } from '../../server/levels/build.js';
import { RIGHT } from '../../shared/maze/grid.js';
import { decodeFrame } from '../../shared/protocol/frame.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { requestSchema } from '../../shared/protocol/requests.js';
import { DASH, isEffect, tap } from '../../shared/race/commands.js';
import { COMMIT_TICKS } from '../../shared/race/timing.js';
import { linkOf } from '../support/levels.js';
import { partyOf, Party, START } from '../support/party.js';
import { LAG_SETTINGS, recordPresses, replayPresses } from '../support/scripted-race.js';
import { stunInTurn, withEffects } from '../support/stuns.js';

const LONG_CORRIDOR = linkOf(`S${'.'.repeat(59)}E`);
const stunAt =
  (when, order = {}) =>
  ({ state }) =>
    state.tick === when ? [{ effect: 'stun', target: 0, source: null, amount: 90, ...order }] : [];

describe.each([false, true])('effects (fog: %s)', (fog) => {
  test('give the same race at any fair round trip, with no correction', () => {
    const settings = { ...LAG_SETTINGS, fog };
    const unhindered = recordPresses(2, settings).results;
    withEffects(stunInTurn, () => {
      const { scripts, results } = recordPresses(2, settings);
      expect(results).not.toEqual(unhindered);
      for (const roundTripMs of [0, 100, 300]) {
        const replayed = replayPresses(2, settings, scripts, { roundTripMs, jitterMs: 30 });
        expect(replayed).toMatchObject({ results, corrections: 0 });
      }
    });
  });

  test.each([
    ['long before it lands, speeds the racer up at once', 40, 600 - 24 + 90],
    ['just before it lands, slips through it', 5, 600 - 24],
  ])('leave a dash free while they are pending: one pressed %s', (_, ticksBefore, finishTick) =>
    withEffects(stunAt(100, { delayTicks: 30 }), () => {
      const party = new Party({ fog, customMaze: LONG_CORRIDOR });
      const host = party.join({ roundTripMs: 300 });
      host.ask(START);
      host.session.act(tap(RIGHT));
      const { race } = host.session;
      const landing = 100 + COMMIT_TICKS + 30;
      party.runUntil(() => race.tick >= landing - ticksBefore - 1);
      expect(race.prediction.commands.filter(isEffect)).toMatchObject([{ tick: landing }]);
      host.session.act(DASH);
      expect(race.prediction.at(landing - ticksBefore).racers[0].dashUntil).toBe(landing - ticksBefore + 36);
      party.runUntil(() => host.session.results);
      expect([host.session.results.rows[0].finishTick, race.prediction.corrections]).toEqual([finishTick, 0]);
    }),
  );

  test('reach rivals, whose own prediction stays true', () =>
    withEffects(stunInTurn, () => {
      const level = buildLevel('rivals', { size: 'medium', style: 'prim', keys: 2, lairs: 0 });
      const race = createRace({ level, fog, seed: 'rivals', traits: Object.values(TRAITS) });
      const foreseen = new Map();
      let stunned = 0;
      while (!isOver(race)) {
        foreseen.set(
          race.rivals[0].predicted.tick,
          race.rivals.map(({ predicted, racer }) => predicted.racers[racer]),
        );
        advance(race, race.state.tick + 1);
        const { tick, racers } = race.state;
        if (foreseen.has(tick)) expect(racers).toEqual(foreseen.get(tick));
        stunned += racers.filter(({ stunnedUntil }) => tick < stunnedUntil).length;
      }
      expect(stunned).toBeGreaterThan(200);
      expect(race.state.racers.every(({ finishTick }) => finishTick !== null)).toBe(true);
    }));

  test('that are pending survive a move, and are in the replay', () => {
    const [party, host] = partyOf(1, { fog, customMaze: LONG_CORRIDOR });
    withEffects(stunAt(100), () => {
      host.ask(START);
      host.session.act(tap(RIGHT));
      party.runUntil(() => party.room.phase.race.pending.some(isEffect));
    });
    party.move(true);
    expect(host.session.race.prediction.commands.filter(isEffect)).toHaveLength(1);
    party.runUntil(() => host.session.results);
    const playback = new Playback(parseReplay(JSON.stringify(party.records[0].file)));
    expect(host.session.results.rows[0].finishTick).toBe(690);
    expect(playback.stateAt(playback.endTick).racers[0].finishTick).toBe(690);
  });
});

test('in fog, nobody hears of an effect on a racer whom they cannot see', () =>
  withEffects(stunAt(300), () => {
    const [party, runner, idler] = partyOf(2, { fog: true, customMaze: LONG_CORRIDOR });
    party.race(runner);
    const effectsHeardBy = ({ received }) =>
      received.flatMap((message) =>
        typeof message === 'string' ? decodeFrame(message).commands.filter(isEffect) : [],
      );
    expect([runner, idler].map((guest) => effectsHeardBy(guest).length)).toEqual([1, 0]);
  }));

test('a mode cannot shorten the fuse, and a client cannot send an effect', () =>
  withEffects(stunAt(10, { delayTicks: -50 }), () => {
    const [party, host] = partyOf(1);
    host.ask(START);
    const { log } = party.room.phase.race;
    party.finish([host]);
    const [effect] = log.filter(isEffect);
    expect(effect.tick).toBe(10 + COMMIT_TICKS);
    expect(requestSchema.safeParse({ type: 'act', action: 0, ...effect }).success).toBe(false);
  }));
