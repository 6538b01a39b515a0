import fc from 'fast-check';
import sharp from 'sharp';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { forgetDraft, keepDraft, keptDrafts, unstoredDrafts } from '../../client/state/drafts.js';
import { Draft } from '../../client/ui/editor/draft.js';
import { blankLayout, TOOLS } from '../../client/ui/editor/edits.js';
import { decodePicture } from '../../server/cli/maze-file.js';
import { range } from '../../shared/base/lists.js';
import { drawArt, exportMaze } from '../../shared/maze/export.js';
import { MEANINGS } from '../../shared/maze/read/symbols.js';
import { decodeLayout, encodeLayout } from '../../shared/protocol/maze-link.js';
import { draftOf } from '../support/courses.js';
import { speakIn } from '../support/language.js';
import { layoutOf, linkOf } from '../support/levels.js';
import { mazeRows, mazeSvg } from '../support/maze-files.js';

speakIn('en');

let storage;
beforeEach(() => {
  storage = { text: null, room: Infinity };
  const setItem = (_, text) => {
    if (text.length > storage.room) throw new Error('QuotaExceededError');
    storage.text = text;
  };
  vi.stubGlobal('window', { localStorage: { getItem: () => storage.text, setItem } });
  unstoredDrafts.value = [];
});
afterEach(() => vi.unstubAllGlobals());

const stored = () => JSON.parse(storage.text);
const shown = (draft) => drawArt(draft.layout.value);
const linkShown = (draft) => encodeLayout(draft.layout.value);

function imported(content) {
  const draft = new Draft(blankLayout(3, 3));
  draft.read(content);
  return draft;
}

describe('a change of legend', () => {
  test('keeps what was drawn, on the sheet and in the kept draft', () => {
    const draft = imported('S....*...E\n####.#####');
    draft.draw('key', 1);
    draft.draw('mud', 2);
    draft.draw('door', 3);
    draft.draw('wall', 14);
    draft.keep();
    draft.setMeaning('*', 'lair');
    draft.keep();
    expect(keptDrafts()).toEqual([encodeLayout(draftOf('SK~D.L...E', '##########'))]);
  });

  test('and back again keeps a wall that was drawn where the first change put one', () => {
    const draft = imported('S000\n1110\nE000');
    draft.draw('wall', 1);
    draft.setMeaning('0', 'wall');
    draft.setMeaning('1', 'wall');
    expect(shown(draft)).toBe('S#..\n###.\nE...');
  });

  test('keeps a start that was moved, unless it names another', () => {
    const draft = imported('S.*....E\n####.###');
    draft.draw('start', 4);
    draft.setMeaning('*', 'key');
    expect(shown(draft)).toBe('..K.S..E\n####.###');
    draft.setMeaning('*', 'start');
    expect(draft.layout.value.start).toBe(2);
  });

  test('keeps the drawing through a legend that makes no maze', () => {
    const draft = imported('S.....E\n###.###');
    draft.draw('key', 2);
    draft.setMeaning('.', 'start');
    expect(draft.source.value.outcome.fault.code).toBe('two-starts');
    draft.setMeaning('.', 'open');
    expect(shown(draft)).toBe('S.K...E\n###.###');
  });

  test('of a new file leaves the drawing on the last one alone, even if their text is the same', () => {
    const text = 'YYNN\nNYYN\nYNYY\nNNNY';
    const draft = imported(text);
    draft.setMeaning('N', 'wall');
    draft.draw('key', 1);
    const drawing = linkShown(draft);
    draft.read(text);
    draft.setMeaning('N', 'wall');
    draft.keep();
    expect([draft.layout.value.keys, keptDrafts()]).toEqual([[], [linkShown(draft), drawing]]);
  });

  test('that gives a picture another size leaves the drawing as a draft of its own, and says so', async () => {
    const svg = mazeSvg(mazeRows('prim', 11, 1), { wall: 4, margin: 4 });
    const draft = imported(await decodePicture(await sharp(Buffer.from(svg)).png().toBuffer()));
    draft.draw('key', 12);
    const drawing = linkShown(draft);
    draft.setMeaning('light', 'wall');
    draft.keep();
    expect([draft.problem.value, keptDrafts()[1]]).toEqual([
      expect.stringContaining('another size'),
      drawing,
    ]);
    draft.undo();
    expect(linkShown(draft)).toBe(drawing);
  });

  test('after any strokes leaves a sound maze with every feature', () => {
    const stroke = fc.tuple(fc.constantFrom(...TOOLS), fc.nat(19));
    const change = fc.tuple(fc.constantFrom('S', 'E', 'K', '#', '.'), fc.constantFrom(...MEANINGS));
    const property = fc.property(fc.array(fc.tuple(fc.array(stroke), change)), (turns) => {
      const draft = imported('S..#.\n.#.K.\n.#.#.\n...#E');
      for (const [strokes, [symbol, meaning]] of turns) {
        for (const [tool, tile] of strokes) draft.draw(tool, tile);
        if (!draft.source.value) return;
        const { features } = draft.layout.value;
        draft.setMeaning(symbol, meaning);
        expect(decodeLayout(linkShown(draft)).features).toEqual(features);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});

describe('the history', () => {
  test.each([
    ['wall', 1],
    ['erase', 2],
    ['wall', 0],
    ['start', 0],
    ['mud', 1],
    ['door', 2],
  ])('is left alone by a click of %s on tile %i that changes nothing', (tool, tile) => {
    const draft = new Draft(layoutOf('S#..E'));
    draft.draw('key', 3);
    draft.undo();
    draft.draw(tool, tile);
    expect([draft.past.value.length, draft.future.value.length]).toEqual([0, 1]);
  });

  test('has one step for a stroke that begins where it changes nothing', () => {
    const draft = new Draft(layoutOf('S#..E'));
    draft.draw('wall', 1);
    draft.drawOn('wall', [1, 2]);
    draft.drawOn('wall', [2, 3]);
    expect(shown(draft)).toBe('S###E');
    draft.undo();
    expect([shown(draft), draft.past.value]).toEqual(['S#..E', []]);
  });
});

describe('kept drafts', () => {
  const [first, second, third] = ['SK..E', 'S.K.E', 'S..KE'].map((row) => linkOf(row));

  test('are never dropped to make way for more', () => {
    const links = range(120).map((at) => encodeLayout(blankLayout(2, at + 2)));
    for (const link of links) keepDraft(link);
    expect(stored()).toEqual(links.toReversed());
  });

  test('outlast another maze that is the same for a moment', () => {
    keepDraft(first);
    const draft = new Draft(layoutOf('S...E'));
    for (const tile of [1, 2]) {
      draft.draw('key', tile);
      draft.keep();
    }
    expect(stored()).toEqual([linkOf('SKK.E'), first]);
  });

  test('that find the storage full are known, and are stored once a deletion makes room', () => {
    keepDraft(first);
    storage.room = storage.text.length;
    keepDraft(second);
    expect([unstoredDrafts.value, keptDrafts(), stored()]).toEqual([[second], [second, first], [first]]);
    forgetDraft(first);
    expect([unstoredDrafts.value, stored()]).toEqual([[], [second]]);
  });

  test("of another tab outlast this tab's spell with no room", () => {
    storage.room = 0;
    keepDraft(first);
    Object.assign(storage, { room: Infinity, text: JSON.stringify([second]) });
    keepDraft(third);
    expect(stored()).toEqual([third, first, second]);
  });
});

describe('pasted text', () => {
  const maze = draftOf('S~K>D.E');
  const link = encodeLayout(maze);

  test.each([
    `https://maze.example/editor#${link}`,
    `Try http://10.0.0.2:3000/games/editor/?from=chat#${link}.`,
    `#${link}`,
    `  ${link}\r\n`,
  ])('opens the link in %j, which can be undone', (text) => {
    const draft = new Draft(layoutOf('S.E'));
    expect([draft.read(text), linkShown(draft)]).toEqual([true, link]);
    draft.undo();
    expect(shown(draft)).toBe('S.E');
  });

  test.each([
    [`/editor#${link.slice(0, -3)}`, 'cut off or damaged'],
    [`${link}\n${link}`, 'one link at a time'],
  ])('is refused with its cause: %j', (text, cause) => {
    const draft = new Draft(layoutOf('S.E'));
    expect([draft.read(text), draft.problem.value]).toEqual([false, expect.stringContaining(cause)]);
  });

  test('gives back a draft that has no exit', () => {
    expect(shown(imported(exportMaze({ ...layoutOf('S.K.E'), exits: [] })))).toBe('S.K..');
  });
});
