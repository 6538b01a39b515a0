import { beforeEach, describe, expect, test, vi } from 'vitest';
import { forgetDraft, keepDraft, keptDrafts } from '../../client/state/drafts.js';
import { offersIn, sendOffers } from '../../client/state/maze-offers.js';
import { Draft } from '../../client/ui/editor/draft.js';
import { applyTool, blankLayout, tilesBetween } from '../../client/ui/editor/edits.js';
import { SAMPLES } from '../../client/ui/editor/samples.js';
import { MessageMeter } from '../../server/net/message-meter.js';
import { range } from '../../shared/base/lists.js';
import { drawArt } from '../../shared/maze/export.js';
import { bfsPath } from '../../shared/maze/bfs.js';
import { dfsPath } from '../../shared/maze/dfs.js';
import { mazeFromRows } from '../../shared/maze/maze.js';
import { provingCost } from '../../shared/protocol/intent.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { draftOf, OBSTACLE_COURSE } from '../support/courses.js';
import { speakIn } from '../support/language.js';
import { CLASSIC, layoutOf, linkOf } from '../support/levels.js';
import { Party } from '../support/party.js';

speakIn('en');

test('a quick stroke leaves no gap and spares the start, and marks go on and off', () => {
  const blank = blankLayout(3, 4);
  expect(drawArt(applyTool(blank, 'wall', tilesBetween(blank.maze, 0, 11)))).toBe('S#..\n.##.\n..##');
  const keyed = [2, 3, 4, 5, 6, 7, 5].reduce((layout, tile) => applyTool(layout, 'key', [tile]), blank);
  expect(drawArt(applyTool(keyed, 'start', [2]))).toBe('..SK\nK.KK\n...E');
});

test('a draft shows its route or what is cut off, undoes, and loses nothing to bad text', () => {
  const draft = new Draft(layoutOf('S...E'));
  draft.draw('wall', 2);
  expect([draft.verdict.value, draft.cutOff.value]).toEqual(['There is no way through to an exit.', [3, 4]]);
  draft.undo();
  expect([draft.read('0,1\n0,1,0\n0,0'), draft.read('0'.repeat(130)), draft.problem.value]).toEqual([
    false,
    false,
    expect.stringContaining('limit is 129'),
  ]);
  expect(draft.route.value).toEqual([0, 1, 2, 3, 4]);
  draft.redo();
  expect(draft.route.value).toEqual([]);
});

const drawnWith = (layout, ...strokes) =>
  strokes.reduce((drawn, [tool, ...tiles]) => applyTool(drawn, tool, tiles), layout);

test('each feature has a tool, and taps turn a gate, change a door and pair up portals', () => {
  const bare = layoutOf('S..K....K.E');
  const drawn = drawnWith(
    bare,
    ['mud', 0, 1],
    ['boost', 2, 3],
    ['gate', 4],
    ['gate', 4],
    ['door', 5],
    ['door', 5],
    ['portal', 7],
    ['portal', 9],
  );
  expect(drawn).toEqual(draftOf('S~=K<F.1K1E'));
  expect(drawnWith(drawn, ['gate', 4], ['door', 5], ['portal', 9], ['erase', 1], ['wall', 2])).toEqual(
    draftOf('S.#K...1K.E'),
  );
  expect(drawnWith(drawn, ['key', 8])).toEqual(draftOf('S~=K<..1.1E'));
  expect(drawnWith(layoutOf('S.E'), ['door', 1]).features.size).toBe(0);
});

test('a draft marks where a racer could be trapped, and still shows the best route', () => {
  const draft = new Draft(draftOf('E.S.>..'));
  expect([draft.verdict.value, draft.traps.value, draft.route.value]).toEqual([
    expect.stringContaining('trapped at 0,4'),
    [4, 5, 6],
    [2, 1, 0],
  ]);
  draft.startAfresh(draftOf('S.1#1.E'));
  expect([draft.cutOff.value, draft.traps.value]).toEqual([[], []]);
});

test('a host can offer links as a chat shows them, or a file, and is told which one is at fault', () => {
  const [plain, trap] = [linkOf('S.K.E'), encodeLayout(draftOf('E.S.>..'))];
  const pasted = `Try https://maze.example/editor#${plain}, then\n\n  ${OBSTACLE_COURSE}\r\n`;
  expect(offersIn(pasted)).toEqual([{ maze: plain }, { maze: OBSTACLE_COURSE }]);
  expect(offersIn('S.K.E', 'My maze.txt')).toMatchObject([{ maze: plain, title: 'My maze' }]);
  expect(() => offersIn(`${plain}\n${trap}`)).toThrow('Link 2: A racer could be trapped at 0,4');
  expect(() => offersIn('S#E', 'shut.txt')).toThrow('shut.txt: There is no way through');
});

test('a host is sent to the editor with a maze that is in doubt', () => {
  expect(() => offersIn('YYNN\nNYYN\nYNYY\nNNNY')).toThrow(/could be the wall\. Open it in the maze editor/);
});

test('a bare link is known for one whatever the height of its maze', () => {
  for (let rows = 1; rows <= 129; rows++) {
    const maze = encodeLayout(blankLayout(rows, 2));
    expect(offersIn(maze)).toEqual([{ maze }]);
  }
});

test("large mazes are sent slowly enough for the server's limit", async () => {
  vi.useFakeTimers();
  const meter = new MessageMeter(10);
  const offers = [9, 129, 129, 91, 91, 91, 51, 51].map((side) => ({
    maze: encodeLayout(blankLayout(side, side)),
  }));
  const admitted = [];
  const sent = sendOffers(offers, ({ maze }) => admitted.push(meter.admits(Date.now(), provingCost(maze))));
  await Promise.all([sent, vi.runAllTimersAsync()]);
  vi.useRealTimers();
  expect(admitted).toEqual(offers.map(() => true));
});

const sample = (wanted) => SAMPLES.find(({ name }) => name === wanted).rows;

test('the samples are what they say', () => {
  expect(layoutOf(...sample('classic')).maze).toEqual(mazeFromRows(CLASSIC));
  const { maze, start, exits } = layoutOf(...sample('longWay'));
  expect(dfsPath(maze, start, exits).length).toBeGreaterThan(2 * bfsPath(maze, start, exits).length);
});

test.each([
  ['the 5 by 5 maze', sample('classic')],
  ['a hall with keys and a lair', sample('hall')],
  ['the sample with every feature', sample('features')],
  ['the largest open hall', drawArt(blankLayout(129, 129)).split('\n')],
])('%s can be raced to the end, with only the marks that were placed', (_, rows) => {
  const party = new Party({ customMaze: linkOf(...rows), keys: 4, chasers: 6 });
  const {
    level,
    rows: [{ finishTick }],
  } = party.race(party.join());
  const { keys, lairs } = layoutOf(...rows);
  expect(level).toMatchObject({ keys, lairs });
  expect(finishTick).toBeGreaterThanOrEqual(level.parTicks);
});

test.each([
  ['key', 6, 'A race has at most 6 keys.'],
  ['lair', 6, 'A race has at most 6 lairs.'],
  ['exit', 63, 'A race has at most 64 exits.'],
])('one %s too many changes nothing, and gets a word of why', (tool, count, why) => {
  const draft = new Draft(blankLayout(9, 9));
  for (const tile of range(count)) draft.draw(tool, tile + 1);
  const full = draft.layout.value;
  draft.draw(tool, 70);
  expect([draft.layout.value, draft.problem.value, draft.past.value.length]).toEqual([full, why, count]);
  draft.draw(tool, 1);
  expect(draft.problem.value).toBe('');
});

describe('the legend', () => {
  const shown = (draft) => drawArt(draft.layout.value);

  test('swaps wall and floor in one change, and back, and each change can be undone', () => {
    const draft = new Draft(blankLayout(3, 3));
    draft.read('110\n011');
    draft.setMeaning('0', 'wall');
    expect(shown(draft)).toBe('S.#\n#.E');
    draft.setMeaning('1', 'wall');
    expect(shown(draft)).toBe('##S\nE##');
    draft.undo();
    expect([shown(draft), draft.source.value.meanings.get('1')]).toEqual(['S.#\n#.E', 'open']);
  });

  test('leaves the maze as it was until what is in doubt is settled', () => {
    const draft = new Draft(layoutOf('S.E'));
    expect(draft.read('#####\n#q.z#\n#...#\n#####')).toBe(true);
    expect([shown(draft), draft.source.value.meanings.has('q')]).toEqual(['S.E', false]);
    draft.setMeaning('z', 'start');
    expect(shown(draft)).toBe('#####\n#E.S#\n#...#\n#####');
    draft.setMeaning('q', 'start');
    expect(shown(draft)).toBe('#####\n#S.E#\n#...#\n#####');
    draft.undo();
    draft.undo();
    expect([shown(draft), draft.source.value]).toEqual(['S.E', null]);
  });
});

describe('drafts', () => {
  beforeEach(() => keptDrafts().forEach(forgetDraft));
  const [first, second] = [linkOf('S...E'), linkOf('S.K.E')];

  test('have nothing to undo after a link is opened, and what was drawn before is kept', () => {
    const draft = new Draft(layoutOf('S...E'));
    draft.draw('key', 2);
    draft.openLink(first);
    draft.undo();
    draft.keep();
    expect([encodeLayout(draft.layout.value), draft.past.value, keptDrafts()]).toEqual([first, [], [second]]);
  });

  test('are one for each maze, however often it changes, and none for each that was only looked at', () => {
    const draft = new Draft(blankLayout(3, 3));
    for (const side of [5, 7]) draft.startAfresh(blankLayout(side, side));
    draft.startAfresh(layoutOf('S...E'));
    for (const tile of [1, 1, 2]) {
      draft.draw('key', tile);
      draft.keep();
    }
    draft.read('S...E');
    draft.keep();
    expect(keptDrafts()).toEqual([first, second]);
  });

  test('that two tabs draw on are both kept', () => {
    keepDraft(first);
    for (const [tile, draft] of [1, 2].map((each) => [each, new Draft(blankLayout(3, 3))])) {
      draft.openLink(first);
      draft.draw('key', tile);
      draft.keep();
    }
    expect(keptDrafts()).toEqual([second, linkOf('SK..E')]);
  });
});
