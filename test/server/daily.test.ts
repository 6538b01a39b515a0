import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { shareText } from '../../client/ui/daily/words.js';
import { buildingDailyCourse } from '../../server/engine/levels/daily.js';
import { Archive } from '../../server/store/archive.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { playerOf } from '../../server/store/players.js';
import { Store } from '../../server/store/store.js';
import { PLAIN_TERMS } from '../../shared/formats/daily.js';
import { DAY_MS, daysAfter } from '../../shared/base/days.js';
import { range } from '../../shared/base/lists.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { RULES } from '../../shared/race/rules.js';
import { allAtOnce } from '../../shared/base/steps.js';
import { RELEASED } from '../support/fixtures.js';
import { speakIn } from '../support/language.js';
import { partyOf, START } from '../support/party.js';
import { scratchFolder } from '../support/server/process.js';
import { DAY, NOON_MS } from '../support/server/records.js';
import { newProfile, post, startTestServer } from '../support/server/server.js';

speakIn('en');

const buildDailyCourse = (seed, day) => allAtOnce(buildingDailyCourse(seed, day));

const TODAYS_RULES = { ...RULES };
afterEach(() => void Object.assign(RULES, TODAYS_RULES));

const MONDAY = '2030-01-28';
const RETRY = { ...START, sameMaze: true };

/** A daily room on a short corridor. The party's clock begins on the first day of 1970. */
const dailyRoom = () =>
  partyOf(
    1,
    {},
    { opening: { format: { name: 'daily', day: '1970-01-01', terms: PLAIN_TERMS }, isSolo: true } },
  );

function setDate(party, player, dateMs) {
  party.sleptMs = dateMs - party.nowMs;
  party.run(200);
  player.connect();
  party.run(200);
}

async function dailyLevel(server, rest = {}) {
  const tab = await server.join(await server.createRoom({}, { daily: true, ...rest }));
  tab.send(START);
  return (await tab.next('snapshot')).snapshot;
}

test('each weekday has its own world and twist, and never a power', () => {
  const week = range(7).map((days) => buildDailyCourse('seed', daysAfter(MONDAY, days)));
  const describeDay = ({ maze, terms: { world, twist, fog, rules } }) => {
    const { keys, lairs, maze: grid } = decodeLayout(maze);
    return [
      world,
      twist,
      grid.cols,
      keys.length,
      lairs.length,
      fog,
      rules.dashRechargeTicks,
      rules.strideTicks,
    ].join(' ');
  };
  expect(week.map(describeDay)).toEqual([
    'neon sprint 17 3 2 false 360 14',
    'marsh turbo 31 3 3 false 180 14',
    'speedway swarm 31 3 6 false 360 14',
    'castle hoard 31 6 3 false 360 14',
    'cosmos frenzy 31 3 3 false 360 11',
    'speedway marathon 51 3 4 false 360 14',
    'marsh fog 31 2 1 true 360 14',
  ]);
  expect(week.filter(({ terms }) => terms.rules.powers)).toEqual([]);
});

test('a crowd that asks for a new day at once waits for one maze, which is built in steps', async () => {
  const stepsTaken = [];
  const run = async (steps) => {
    stepsTaken.push([...steps].length);
    return buildDailyCourse('seed', DAY);
  };
  const archive = new Archive(new Store({ dataDir: scratchFolder() }), () => NOON_MS, String, run);
  const courses = await Promise.all(range(10).map(() => archive.todaysCourse()));
  await archive.close();
  expect(new Set(courses.map(({ maze }) => maze))).toEqual(new Set([buildDailyCourse('seed', DAY).maze]));
  expect(stepsTaken).toHaveLength(1);
  expect(stepsTaken[0]).toBeGreaterThan(1);
});

describe('a day keeps its rules through a deploy that changes them', () => {
  const deploy = (dataDir, dateMs) => {
    Object.assign(RULES, { runUnitsPerTick: 60, dashRechargeTicks: 100 });
    return startTestServer({ dataDir }, { dateMs });
  };

  test('and the next day takes the new ones', async () => {
    const dataDir = scratchFolder();
    let dateMs = Date.parse(daysAfter(MONDAY, 1));
    const first = await startTestServer({ dataDir }, { dateMs: () => dateMs });
    const { level, mode } = await dailyLevel(first);
    await first.close();
    const second = await deploy(dataDir, () => dateMs);
    expect([mode, level.world, level.rules.dashRechargeTicks]).toEqual(['race', 'marsh', 180]);
    expect((await dailyLevel(second)).level).toEqual(level);
    dateMs += DAY_MS;
    expect((await dailyLevel(second)).level.rules).toMatchObject({ runUnitsPerTick: 60 });
    expect((await dailyLevel(second, { day: daysAfter(MONDAY, 1) })).level).toEqual(level);
    await second.close();
  });

  test('when release 0.1.0 began it, with its board whole and counted in the streak', async () => {
    const dataDir = scratchFolder();
    copyFileSync(`${RELEASED}/database.sqlite`, join(dataDir, SQLITE_FILE));
    const server = await deploy(dataDir, () => NOON_MS);
    const { level } = await dailyLevel(server);
    expect(level).toMatchObject({ world: 'neon', rules: { runUnitsPerTick: 42, dashRechargeTicks: 360 } });
    const board = await server.services.archive.board(playerOf('fixture-profile-Bo'));
    expect(board).toMatchObject({
      total: 3,
      streak: 1,
      parTicks: level.parTicks,
      mine: { ticks: 2347, firstTicks: null },
    });
    expect(Object.keys(board.medals)).toEqual([DAY]);
    await server.close();
  });
});

test("a day in fog withholds its maze until it is over, and tomorrow's cannot be raced", async () => {
  const sunday = daysAfter(MONDAY, 6);
  let dateMs = Date.parse(sunday);
  const server = await startTestServer({}, { dateMs: () => dateMs });
  const board = () => post(server.url, 'api/board', JSON.stringify({ profile: newProfile(), day: sunday }));
  expect([(await board()).maze, (await dailyLevel(server)).fog]).toEqual([null, true]);
  await expect(dailyLevel(server, { day: daysAfter(sunday, 1) })).rejects.toMatchObject({
    reason: 'no-such-day',
  });
  dateMs += DAY_MS;
  expect((await board()).maze).toMatch(/^2\./);
  await server.close();
});

describe('a daily run', () => {
  test('is practice once paused, and the next one counts again', () => {
    const [party, player] = dailyRoom();
    player.ask(START);
    party.run(3500, () => player.drive());
    player.session.pause();
    player.ask({ type: 'unpause' });
    expect(player.session.room.format.practice).toBe('paused');
    expect(party.finish([player]).practice).toBe('paused');
    expect(party.race(player).practice).toBeUndefined();
    expect(party.records.map(({ daily }) => daily?.ticks)).toEqual([undefined, 120]);
  });

  test('still counts after a dropped network', () => {
    const [party, player] = dailyRoom();
    player.ask(START);
    party.run(3500, () => player.drive());
    player.drop();
    party.run(3000);
    expect(party.records[0].daily).toMatchObject({ ticks: 120 });
  });

  test('counts if it began before midnight, and is practice from the start if it began after', () => {
    const [party, player] = dailyRoom();
    setDate(party, player, DAY_MS - 2000);
    expect(party.race(player).practice).toBeUndefined();
    player.ask(RETRY);
    expect(player.session.room.format.practice).toBe('day-over');
    expect(party.finish([player]).practice).toBe('day-over');
    expect(party.records.map(({ daily }) => daily?.day)).toEqual(['1970-01-01', undefined]);
  });

  test('is said to be practice if the board closed while the server slept', () => {
    const [party, player] = dailyRoom();
    player.ask(START);
    setDate(party, player, DAY_MS + 600_000);
    expect(party.finish([player]).practice).toBe('day-over');
  });

  test.each([0, 150])('counts when its player leaves %i ms after the line', (ms) => {
    const [party, player] = dailyRoom();
    player.ask(START);
    party.runUntil(
      () => player.racer.finishTick !== null,
      () => player.drive(),
    );
    party.run(ms);
    player.ask({ type: 'leave' });
    expect([party.room, party.records]).toMatchObject([undefined, [{ daily: { ticks: 120 } }]]);
  });
});

test('the result to paste has times, a place and a streak, and nothing of the maze', () => {
  const board = { ...buildDailyCourse('seed', MONDAY), parTicks: 1000, today: MONDAY, total: 41, streak: 5 };
  expect(shareText(board, { rank: 3, ticks: 1020, firstTicks: 2400 }, 'https://example.org/daily')).toBe(
    'Mazerush 2030-01-28 · Neon Sprint\n🥇 0:17.00 (first 🏁 0:40.00)\n3rd of 41 · 🔥 5 days\nhttps://example.org/daily',
  );
});
