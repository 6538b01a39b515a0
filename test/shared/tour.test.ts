import { describe, expect, test } from 'vitest';
import { calendarAround, streakOf, weekdayOf } from '../../shared/base/days.js';
import { range } from '../../shared/base/lists.js';
import { judgeRun, stageMedalTicks } from '../../shared/formats/tour/medals.js';
import {
  bestRuns,
  betterOf,
  carriedOver,
  isStageOpen,
  LADDER_STAGES,
  medalCount,
  merged,
  nextStage,
  STAGE_COUNT,
  stagesIn,
} from '../../shared/formats/tour/progress.js';
import { STAGES } from '../../shared/formats/tour/stages.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';

const best = (medal, ticks = 100, replayId = null) => ({ medal, ticks, replayId });
const withMedals = (stages) => Object.fromEntries(stages.map((stage) => [stage, best(1)]));
const openIn = (progress) => range(STAGE_COUNT).filter((stage) => isStageOpen(progress, stage));

test('each world has eight stages, and only its last is a showdown', () => {
  expect(STAGES).toHaveLength(STAGE_COUNT);
  expect(range(STAGE_COUNT).filter((stage) => STAGES[stage].champion)).toEqual(
    WORLD_NAMES.map((world) => stagesIn(world).at(-1)),
  );
});

describe('the way through the tour', () => {
  test('begins with two stages open, and the sixth medal opens the next world', () => {
    expect([openIn({}), nextStage({})]).toEqual([[0, 1], 0]);
    expect(openIn(withMedals(range(5)))).toEqual(range(7));
    expect(openIn(withMedals(range(6)))).toEqual(range(10));
  });

  test.each(range(STAGE_COUNT))('is not blocked by stage %i', (hard) => {
    let progress = {};
    for (const _ of range(STAGE_COUNT))
      progress = withMedals(openIn(progress).filter((stage) => stage !== hard));
    expect([medalCount(progress), nextStage(progress)]).toEqual([STAGE_COUNT - 1, hard]);
  });

  test('does not go back for a stage that was skipped, replayed or lost', () => {
    const progress = withMedals([0, 2, 3]);
    expect(nextStage(progress)).toBe(4);
    expect(nextStage(merged(progress, { 0: best(4, 50), 3: best(0, 900) }))).toBe(4);
  });

  test('goes back for missing medals when a world is still shut', () => {
    expect(nextStage(withMedals([1, 3, 5, 7]))).toBe(0);
  });

  test.each(range(LADDER_STAGES + 1))('goes on from %i wins on the ladder', (wins) => {
    const progress = carriedOver(wins);
    expect([medalCount(progress), nextStage(progress)]).toEqual([wins, wins]);
  });
});

test('a best keeps the better medal and the better time, and a tie keeps its ghost', () => {
  expect(betterOf(best(2, 100, 'old'), best(0, 90, 'new'))).toEqual(best(2, 90, 'new'));
  expect(betterOf(best(1, 100, 'old'), best(1, 100, 'new'))).toEqual(best(1, 100, 'old'));
  expect(betterOf(carriedOver(1)[0], best(0, 900, 'new'))).toEqual(best(1, 900, 'new'));
  expect(betterOf(best(3, 100, 'old'), carriedOver(1)[0])).toEqual(best(3, 100, 'old'));
});

test.each(range(STAGE_COUNT))('on stage %i each medal needs a win, and its time to the tick', (stage) => {
  const medalAt = (finishTick, place = 1) =>
    judgeRun(stage, { place, finishTick }, finishTick, { rules: {} }).medal;
  const times = [2, 3, 4].map((medal) => stageMedalTicks(stage, medal));
  expect(times.flatMap((ticks) => [medalAt(ticks + 1), medalAt(ticks)])).toEqual([1, 2, 2, 3, 3, 4]);
  expect([medalAt(times[2], 2), medalAt(null)]).toEqual([0, 0]);
});

describe('days', () => {
  test.each([
    [[], 0],
    [['2028-03-01'], 1],
    [['2028-02-28', '2028-02-29'], 2],
    [['2028-02-27', '2028-02-29', '2028-03-01'], 2],
    [['2028-02-27', '2028-02-28'], 0],
  ])('%j are a streak of %i on 1 March of a leap year', (raced, streak) => {
    expect(streakOf(new Set(raced), '2028-03-01')).toBe(streak);
  });

  test('fill a calendar of whole weeks, which goes back for an older day', () => {
    const ends = (days) => [days.length, days[0], days.at(-1), weekdayOf(days[0])];
    expect(ends(calendarAround('2030-01-02', '2030-01-31'))).toEqual([35, '2029-12-31', '2030-02-03', 0]);
    expect(ends(calendarAround('2029-12-30', '2030-01-31'))).toEqual([35, '2029-11-26', '2029-12-30', 0]);
  });
});

test("a stage's best runs are its quickest and, if that has less, the one with its best medal", () => {
  const races = [
    [0, 1, 900],
    [0, 3, 700],
    [0, 3, 700],
    [1, 1, null],
    [1, 0, 2000],
    [1, 0, 2500],
    [2, 0, null],
    [3, 1, null],
    [3, 1, 800],
  ].map(([stage, medal, ticks], id) => ({ id, stageRun: { stage, medal, ticks } }));
  expect(bestRuns([{ id: 'no stage' }, ...races]).map(({ id }) => id)).toEqual([1, 8, 4, 3]);
});
