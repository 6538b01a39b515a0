import { describe, expect, test } from 'vitest';
import { Playback } from '../../../client/picture/playback.js';
import { keptRoomOf, reopen } from '../../../server/engine/checkpoints/kept-room.js';
import { playerOf } from '../../../server/store/players.js';
import { Store } from '../../../server/store/store.js';
import { PLAIN_TERMS } from '../../../shared/formats/daily.js';
import { withRun } from '../../../shared/formats/tour/progress.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import { RIGHT } from '../../../shared/maze/grid.js';
import { parseReplay } from '../../../shared/protocol/replay-check.js';
import { tap } from '../../../shared/race/commands.js';
import { RULES_VERSION } from '../../../shared/race/rules.js';
import { linkOf } from '../../support/levels.js';
import { partyOf, START } from '../../support/party.js';
import { scratchFolder } from '../../support/server/process.js';
import { archiveOn, NOON_MS } from '../../support/server/records.js';
import { feedPresses, stageRoom, unpackPresses } from '../../support/stages.js';
import KEPT_PRESSES from '../../support/tour-presses.json' with { type: 'json' };

const LONG = linkOf(`S${'.'.repeat(100)}E`);
const FORK = linkOf('S...........E', '######.######');
const RELAXED = { type: 'pace', relaxed: true };
const helps = (...names) => ({ type: 'helps', helps: names });

/** How many ticks the screen and the server each get through in two seconds of racing. */
function ticksInTwoSeconds(party, { session }) {
  party.runUntil(() => session.race.countdownMs < -1000);
  const ticks = () => [session.race.tick, party.room.phase.race.state.tick];
  const before = ticks();
  party.run(2000);
  return ticks().map((tick, index) => Math.round((tick - before[index]) / 20) * 20);
}

describe('Relaxed', () => {
  test('is the same race at two thirds speed', () => {
    const [usual, relaxed] = [false, true].map((isOn) => {
      const [party, player] = stageRoom(4);
      player.ask({ type: 'pace', relaxed: isOn });
      const startMs = party.nowMs + 3000;
      feedPresses(party, player, unpackPresses(KEPT_PRESSES[4]));
      return { ms: party.nowMs - startMs, ...party.records[0].file };
    });
    expect(relaxed.ms / usual.ms).toBeCloseTo(1.5, 1);
    expect([relaxed.commands, relaxed.results]).toEqual([usual.commands, usual.results]);
    expect([usual.relaxed, parseReplay(JSON.stringify(relaxed)).relaxed]).toEqual([undefined, true]);
  });

  test('goes on from the tick of a pause, at the same pace', () => {
    const [party, player] = partyOf(1, { customMaze: LONG, relaxed: true }, { opening: { isSolo: true } });
    player.ask(START);
    party.run(8000);
    player.session.pause();
    party.run(5000);
    const { pausedAt } = player.session.race;
    player.ask({ type: 'unpause' });
    party.runUntil(() => player.session.race.countdownMs <= 0);
    expect(player.session.race.tick).toBeCloseTo(pausedAt + 0.2, 0);
    expect(ticksInTwoSeconds(party, player)).toEqual([80, 80]);
  });

  test.each([true, false])(
    'lasts through a change of server (with its race: %s), as the helps do',
    (withRace) => {
      const [party, host] = partyOf(2, { customMaze: LONG, relaxed: true });
      host.ask(helps('wait'));
      host.ask(START);
      party.run(8000);
      party.move(withRace);
      expect(ticksInTwoSeconds(party, host)).toEqual([80, 80]);
      expect(host.session.race.scenery.entrants.map((each) => each.helps)).toEqual([['wait'], undefined]);
    },
  );

  test("is the host's setting, which a kept room keeps", () => {
    const [party, host, guest] = partyOf(2);
    guest.ask(RELAXED);
    host.ask(RELAXED);
    expect([guest.refusals, host.refusals]).toEqual([['not-host'], ['not-now']]);
    host.ask({ type: 'configure', settings: { relaxed: true } });
    expect(party.race(host, [host, guest]).relaxed).toBe(true);
    const { room } = party;
    const kept = JSON.parse(JSON.stringify(keptRoomOf(room, room.group)));
    expect(reopen(kept, { ...room.group, code: room.code, opener: '' }, 0).settings.relaxed).toBe(true);
  });
});

describe('helps', () => {
  test('are seen by everyone, in the lobby, the race, its results and its replay', () => {
    const [party, host, guest] = partyOf(2, { customMaze: FORK });
    guest.ask(helps('wait', 'arrow'));
    const expected = [undefined, ['arrow', 'wait']];
    expect(host.session.room.members.map((each) => each.helps)).toEqual(expected);
    const { rows } = party.race(host, [host, guest]);
    expect(rows.toSorted((a, b) => a.racer - b.racer).map(({ entrant }) => entrant.helps)).toEqual(expected);
    const { file } = party.records[0];
    expect(
      new Playback(parseReplay(JSON.stringify(file))).scenery.entrants.map((each) => each.helps),
    ).toEqual(expected);
    const { junctions: _, ...rules } = file.rules;
    expect(() => parseReplay(JSON.stringify({ ...file, rules }))).toThrow('damaged');
  });

  test('stay as the race began, whichever way they are switched', () => {
    const [party, host, guest] = partyOf(2, { customMaze: FORK });
    host.ask(helps('wait'));
    host.ask(START);
    host.ask(helps());
    guest.ask(helps('arrow', 'wait'));
    guest.ask({ type: 'resync' });
    party.run(3000);
    for (const { session } of [host, guest]) session.act(tap(RIGHT));
    party.run(3000);
    expect(party.room.phase.race.state.racers.map(({ tile }) => tile)).toEqual([6, 12]);
    expect(guest.session.race.scenery.entrants.map((each) => each.helps)).toEqual([['wait'], undefined]);
  });
});

describe('on the tour', () => {
  test.each([RELAXED, helps('arrow'), helps('wait')])('a win with %j is a bronze with no time', (request) => {
    const [party, player] = stageRoom(0);
    player.ask(request);
    player.ask(START);
    player.ask(request.type === 'pace' ? { ...request, relaxed: false } : helps());
    const { stageRun } = party.finish([player]);
    expect(stageRun).toEqual({ stage: 0, medal: 1, ticks: null, isAssisted: true });
    expect(party.records[0].runs[0].summary).toMatchObject({ hasWon: true, ticks: null, isAssisted: true });
    expect(party.race(player).stageRun.ticks).toBeGreaterThan(0);
  });

  test('the arrow is not given in fog, and so costs nothing there', () => {
    const stage = STAGES.findIndex(({ settings }) => settings.fog);
    const [party, player] = stageRoom(stage);
    player.ask(helps('arrow'));
    const { stageRun, rows } = feedPresses(party, player, unpackPresses(KEPT_PRESSES[stage]));
    expect([stageRun.medal, rows[0].entrant.helps]).toEqual([4, undefined]);
  });

  test('an assisted win is stored with no ghost, and harms no best, here or in the browser', async () => {
    const [party, player] = stageRoom(0);
    const archive = archiveOn(
      new Store({ dataDir: scratchFolder() }),
      () => NOON_MS,
      () => 'seed',
    );
    let own = {};
    const bestAfter = async (relaxed) => {
      player.ask({ type: 'pace', relaxed });
      own = withRun(own, feedPresses(party, player, unpackPresses(KEPT_PRESSES[0])).stageRun);
      await archive.save(party.records.at(-1));
      const { 0: best } = await archive.progress(playerOf(player.profile));
      expect(own[0]).toEqual({ ...best, replayId: null });
      return best;
    };
    try {
      expect(await bestAfter(true)).toEqual({ medal: 1, ticks: null, replayId: null });
      const best = await bestAfter(false);
      expect(best).toMatchObject({ medal: 4, replayId: party.records[1].id });
      expect(await bestAfter(true)).toEqual(best);
    } finally {
      await archive.close();
    }
  });
});

describe('in the daily race', () => {
  const format = { name: 'daily', day: '1970-01-01', terms: PLAIN_TERMS };
  const dailyRoom = () => partyOf(1, {}, { opening: { format, isSolo: true } });

  test.each([RELAXED, helps('arrow'), helps('wait')])('a run with %j is practice', (request) => {
    const [party, player] = dailyRoom();
    player.ask(request);
    player.ask(START);
    player.ask(request.type === 'pace' ? { ...request, relaxed: false } : helps());
    expect([party.finish([player]).practice, party.records[0].daily]).toEqual(['assisted', null]);
    expect([party.race(player).practice, party.records[1].daily?.day]).toEqual([undefined, format.day]);
  });

  test("an earlier release's day keeps its numbers, in a replay that that release knows to be too new", () => {
    const [party, player] = dailyRoom();
    player.ask(helps('wait'));
    party.race(player);
    expect(parseReplay(JSON.stringify(party.records[0].file))).toMatchObject({
      rules: PLAIN_TERMS.rules,
      rulesVersion: RULES_VERSION,
    });
  });
});
