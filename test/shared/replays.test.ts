import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { Ghost } from '../../client/picture/ghost.js';
import { Playback } from '../../client/picture/playback.js';
import { SQLITE_FILE } from '../../server/store/data-folder.js';
import { playerOf } from '../../server/store/players.js';
import { Store } from '../../server/store/store.js';
import { readCommands, writeCommands } from '../../shared/protocol/command-codec.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { pack, Unpacker } from '../../shared/base/packing.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { checkLevel } from '../../shared/race/level.js';
import { RULES } from '../../shared/race/rules.js';
import { EXPECTED, RELEASED, releasedText } from '../support/fixtures.js';
import { countingSecrets } from '../support/local-engine.js';
import { Party } from '../support/party.js';
import { scratchFolder } from '../support/server/process.js';
import { archiveOn, NOON_MS } from '../support/server/records.js';

const TODAYS_RULES = { ...RULES };
afterEach(() => void Object.assign(RULES, TODAYS_RULES));

const texts = Object.fromEntries(
  ['open', 'fog', 'leaver', 'hard-limit', 'custom'].map((name) => [
    name,
    releasedText(`replay-${name}.json`),
  ]),
);
let board;

beforeAll(async () => {
  const dataDir = scratchFolder();
  copyFileSync(`${RELEASED}/database.sqlite`, join(dataDir, SQLITE_FILE));
  const archive = archiveOn(new Store({ dataDir }), () => NOON_MS, countingSecrets(0));
  board = await archive.board(playerOf('fixture-profile-Bo'));
  for (const { name, replayId } of board.top)
    texts[`daily-${name}`] = String(gunzipSync(await archive.replay(replayId)));
  await archive.close();
});

function play(text) {
  const playback = new Playback(parseReplay(text));
  return { parTicks: playback.scenery.level.parTicks, racers: playback.stateAt(playback.endTick).racers };
}

const playAll = () => Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, play(text)]));

const CHANGES = Object.entries(TODAYS_RULES).flatMap(([name, value]) =>
  [0.5, 1.43].map((factor) => [name, Math.round(value * factor)]),
);

describe('what release 0.1.0 stored', () => {
  test('has its daily board whole', () => {
    expect(board).toMatchObject({ total: 3, mine: { name: 'Bo', rank: 2 } });
    expect(board.top.map(({ ticks }) => ticks)).toEqual([2201, 2347, 2497]);
  });

  test('plays to its recorded results', () => expect(playAll()).toMatchObject(EXPECTED));

  test.each(CHANGES)('plays the same after %s becomes %i', (name, value) => {
    RULES[name] = value;
    expect(playAll()).toMatchObject(EXPECTED);
  });

  test('opens with a name that now counts as blank', () => {
    expect(parseReplay(texts.open.replace('"Ann"', '"\u2800"')).racers[0].name).toBe('?');
  });

  test('still gives a ghost for its maze after a change of speed', () => {
    const file = parseReplay(texts.custom);
    RULES.runUnitsPerTick = 65;
    const ghost = new Ghost(file, 0);
    const mazes = [file.maze, JSON.parse(texts.open).maze];
    expect(mazes.map((maze) => ghost.runsOn(checkLevel(decodeLayout(maze))))).toEqual([true, false]);
  });
});

test('a race recorded today up to its hard limit plays the same after any number in the rules changes', () => {
  const party = new Party({ size: 'small', rivals: ['hard'] }, { stepMs: 50 });
  const host = party.join();
  host.ask({ type: 'start', sameMaze: false });
  const { race } = party.room.phase;
  party.runUntil(() => host.session.results);
  const text = JSON.stringify(party.records[0].file);
  const raced = { parTicks: race.level.parTicks, racers: race.state.racers };
  expect(race.state.tick).toBe(4 * raced.parTicks + 3600);
  for (const [name, value] of CHANGES) {
    Object.assign(RULES, TODAYS_RULES, { [name]: value });
    expect(play(text)).toEqual(raced);
  }
});

test('commands are stored in a fixed form, with room for actions that do not exist yet', () => {
  const commands = [
    { tick: 1, racer: 31, action: 10 },
    { tick: 1, ticks: 9, chaser: 5, tile: 40, direction: 3, prey: 0 },
    { tick: 3, ticks: 14, chaser: 0, tile: 0, direction: null, prey: null },
    { tick: 4, effect: 'strike', target: 2, source: null, amount: 90 },
    { tick: 4, racer: 1, action: 40 },
    { tick: 4, ticks: 300, tile: 17, owner: 3 },
  ];
  const numbers = [];
  writeCommands(numbers, commands, 0);
  expect(numbers.join(' ')).toBe('2 20 31 0 13 9 7 5 40 1 4 9 0 0 0 2 11 0 2 0 90 0 80 1 0 15 300 17 3');
  expect(readCommands(new Unpacker(pack(numbers)), 0)).toEqual(commands);
});
