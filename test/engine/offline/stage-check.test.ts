import { describe, expect, test } from 'vitest';
import { checkingStageRun } from '../../../server/engine/formats/stage-check.js';
import { range } from '../../../shared/base/lists.js';
import { between, seedRandom } from '../../../shared/base/random.js';
import { allAtOnce } from '../../../shared/base/steps.js';
import { STAGES } from '../../../shared/formats/tour/stages.js';
import {
  DASH,
  isPress,
  isPressBy,
  isStride,
  LAST_ACTION,
  POWER,
  RETIRE,
} from '../../../shared/race/commands.js';
import { quicker, withCommands } from '../../support/offline/doctoring.js';
import { START } from '../../support/party.js';
import { feedPresses, stageRoom, unpackPresses } from '../../support/stages.js';
import KEPT_PRESSES from '../../support/tour-presses.json' with { type: 'json' };

const LIMITS = { maxMembers: 64 };
const stageCalled = (wanted) => STAGES.findIndex(({ name }) => name === wanted);
const copyOf = (data) => JSON.parse(JSON.stringify(data));

function check({ id, file, tour, finishedMs }, changes = {}, limits = LIMITS) {
  const claim = {
    id,
    file: copyOf(file),
    stage: tour.stage,
    player: tour.player,
    finishedMs,
    isOfThisBuild: true,
  };
  return allAtOnce(checkingStageRun({ ...claim, ...changes }, limits));
}

function keptRun(stage) {
  const [party, player] = stageRoom(stage);
  feedPresses(party, player, unpackPresses(KEPT_PRESSES[stage]));
  return party.records[0];
}

test.each(STAGES.map(({ name }, stage) => [name, stage]))(
  'an untidy run of "%s" is taken, with lag, pauses, a lost link and any helps',
  (_, stage) => {
    const random = seedRandom(`untidy ${stage}`);
    const [party, player] = stageRoom(stage, { roundTripMs: between(random, 0, 700), jitterMs: 40 });
    party.run(1000);
    player.ask({ type: 'pace', relaxed: stage % 5 === 1 });
    player.ask({ type: 'helps', helps: [[], [], ['wait'], ['arrow', 'wait']][stage % 4] });
    player.ask(START);
    party.runUntil(
      () => party.records.length > 0,
      () => {
        const { race, room } = player.session;
        const luck = between(random, 0, 400);
        if (!player.isConnected) player.connect();
        else if (room.phase.pausedAt !== undefined) player.send({ type: 'unpause' });
        else if (room.phase.inGrace && luck < 4) player.send({ type: 'end-grace' });
        else if (!race?.ownRacer || race.isPaused) return;
        else if (luck === 0) player.drop();
        else if (luck === 1) player.session.pause();
        else if (luck < 12) player.session.act([DASH, POWER, LAST_ACTION, between(random, 0, 8)][luck % 4]);
        else player.drive();
      },
    );
    const [record] = party.records;
    const checked = check(record);
    expect([checked.tour, checked.runs, checked.file.results]).toEqual([
      record.tour,
      record.runs,
      record.file.results,
    ]);
  },
);

describe('a doctored replay', () => {
  const stage = stageCalled('zigzag');
  const record = keptRun(stage);
  const { file } = record;
  const isOwn = (command) => isPressBy(0, command);
  const DOCTORED = {
    'lists a better time': quicker(file, 30),
    'ends before the race does': { ...file, endTick: 100 },
    'has every press made sooner': withCommands(file, (all) =>
      all.map((each) => (isOwn(each) ? { ...each, tick: Math.ceil(each.tick / 2) } : each)),
    ),
    'has none of its presses': withCommands(file, (all) => all.filter((each) => !isOwn(each))),
    "is another stage's": keptRun(0).file,
    'has an action that no client can send': withCommands(file, (all) => [
      ...all,
      { tick: file.endTick, racer: 0, action: RETIRE },
    ]),
    'has a flood of presses': withCommands(file, (all) => [
      ...range(20_000).map(() => ({ tick: 1, racer: 0, action: 8 })),
      ...all,
    ]),
    'has nonsense for commands': { ...file, commands: '?!' },
    'has no chasers': withCommands(file, (all) => all.filter((each) => !isStride(each))),
    'has a rival that stands still': withCommands(file, (all) =>
      all.filter((each) => !isPress(each) || isOwn(each)),
    ),
    'has other rules': { ...file, rules: { ...file.rules, speed: 1 } },
    'needs fewer keys': { ...file, racers: file.racers.map((racer) => ({ ...racer, keysNeeded: 0 })) },
    'is in fog': { ...file, fog: true },
  };

  test.each(Object.entries(DOCTORED))('is refused if it %s', (_, doctored) => {
    expect(() => check(record, { file: doctored })).toThrow('bad-replay');
  });

  test.each(['lists a better time', 'ends before the race does', 'has no chasers', 'has other rules'])(
    "is stored as what its presses really earn, if it is another build's and %s",
    (fault) => {
      expect(check(record, { file: DOCTORED[fault], isOfThisBuild: false })).toEqual(check(record));
    },
  );

  test("wins nothing as another build's with no presses, and is refused on another maze", () => {
    const asOld = (fault) => check(record, { file: DOCTORED[fault], isOfThisBuild: false });
    expect(asOld('has none of its presses').tour).toMatchObject({ medal: 0, ticks: null });
    expect(() => asOld("is another stage's")).toThrow('bad-replay');
  });
});

test('a classroom server stores a sent run with a made-up name', () => {
  const record = keptRun(0);
  const nameOn = (limits) => check(record, {}, limits).file.racers[0].name;
  expect(nameOn(LIMITS)).toBe('Guest');
  expect(nameOn({ ...LIMITS, classroom: true })).not.toBe('Guest');
});

test('a stage gives its replay to its player, until that is stored, and to no watcher', () => {
  const [party, player] = stageRoom(0);
  const watcher = party.join();
  feedPresses(party, player, unpackPresses(KEPT_PRESSES[0]));
  player.drop();
  player.connect();
  party.run(100);
  const [{ id, file, tour }] = party.records;
  const racesOf = ({ received }) =>
    received.filter(({ type }) => type === 'own-race').map(({ race }) => race);
  const race = {
    file: copyOf(file),
    run: expect.objectContaining({ replayId: id }),
    stageRun: { stage: 0, medal: 4, ticks: tour.ticks },
  };
  expect([racesOf(player), racesOf(watcher)]).toEqual([[race, race], []]);
});
