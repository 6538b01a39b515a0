import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { decodePicture } from '../../server/cli/maze-file.js';
import { range } from '../../shared/base/lists.js';
import { kindOfFile } from '../../shared/maze/read/file-kind.js';
import { readGrid } from '../../shared/maze/read/index.js';
import { splitPicture } from '../../shared/maze/read/picture/index.js';
import { STYLES } from '../../shared/maze/styles.js';
import { mazeRows, mazeSvg, rowsOf } from '../support/maze-files.js';

const ROWS = mazeRows('backtracker', 21, 1);
const THIN = { wall: 2, floor: 14, margin: 40 };
const drawn = (svg) => sharp(Buffer.from(svg));
const pageOf = (content) =>
  drawn(
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><rect width="300" height="300" fill="#fff"/>${content}</svg>`,
  );

async function read(image, legend) {
  const bytes = await image.toBuffer();
  expect(kindOfFile(bytes)).toBe('picture');
  return readGrid(splitPicture(await decodePicture(bytes), legend), { legend });
}

test('a maze reads back in any style, colours, scale and margin, from PNG and JPEG', async () => {
  const pictures = fc.record({
    rows: fc
      .tuple(fc.constantFrom(...STYLES), fc.constantFrom(11, 15, 31), fc.nat())
      .map(([style, side, seed]) => mazeRows(style, side, seed)),
    sizes: fc.constantFrom([4, 4], [9, 9], [1, 9], [2, 14], [4, 10], [6, 30]),
    colours: fc.constantFrom(['#000', '#fff'], ['#fff', '#000'], ['#6fd', '#102'], ['#555', '#ccc']),
    margin: fc.constantFrom(0, 7, 30),
    scale: fc.constantFrom(1, 1.3, 2.17),
    kernel: fc.constantFrom('nearest', 'lanczos3'),
    format: fc.constantFrom('png', 'jpeg'),
  });
  const property = fc.asyncProperty(
    pictures,
    async ({ rows, sizes, colours, margin, scale, kernel, format }) => {
      const svg = mazeSvg(rows, {
        wall: sizes[0],
        floor: sizes[1],
        ink: colours[0],
        paper: colours[1],
        margin,
      });
      const { data, info } = await drawn(svg).png().toBuffer({ resolveWithObject: true });
      const { maze, notes } = await read(
        sharp(data)
          .resize(Math.round(info.width * scale), null, { kernel })
          .toFormat(format),
      );
      expect([rowsOf(maze), notes]).toEqual([rows, []]);
    },
  );
  await fc.assert(property, { seed: 20, numRuns: 40 });
});

describe('a picture is read', () => {
  const scattered = range(12).map((row) =>
    range(16).map((col) =>
      Number(row % 11 === 0 || col % 15 === 0 || (row * row + col * 7 + row * col) % 5 < 2),
    ),
  );

  test.each([
    ['at one pixel a tile', ROWS, { wall: 1 }, (image) => image.png()],
    ['with one bit a pixel', ROWS, { wall: 1 }, (image) => image.png({ palette: true, colours: 2 })],
    ['in sixteen-bit grey', ROWS, { wall: 3 }, (image) => image.toColourspace('grey16').png()],
    ['with walls in no pattern', scattered, { wall: 1 }, (image) => image.png()],
    ['in blocks with no pattern', scattered, { wall: 7, margin: 9 }, (image) => image.jpeg()],
    ['as dark lines on nothing', ROWS, { ...THIN, paper: 'none' }, (image) => image.png()],
    ['as light lines on nothing', ROWS, { ...THIN, ink: '#fff', paper: 'none' }, (image) => image.png()],
    [
      'with no gap and no margin',
      mazeRows('prim', 21, 2, true),
      { wall: 5, ink: '#fff', paper: '#000' },
      (image) => image.png(),
    ],
    [
      'in a margin of its walls',
      mazeRows('prim', 21, 2, true),
      { wall: 5, margin: 22, page: '#000' },
      (image) => image.png(),
    ],
    [
      'as a phone turned it',
      scattered,
      { wall: 7 },
      (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg(),
    ],
  ])('%s', async (_, rows, look, save) => {
    expect(rowsOf((await read(save(drawn(mazeSvg(rows, look))))).maze)).toEqual(rows);
  });

  test('without the title above it or the pencil line in it, and says what it skipped', async () => {
    const letters = range(6).map((at) => `M${70 + at * 14} 10v16h8v-8h-8`);
    const extra = `<path d="${letters.join('')}" stroke="#000" stroke-width="2" fill="none"/>
      <path d="M49 40v9" stroke="#f00" stroke-width="2"/>`;
    const { maze, notes } = await read(drawn(mazeSvg(ROWS, { ...THIN, extra })).png());
    expect([rowsOf(maze), notes]).toEqual([ROWS, [{ code: 'picture-skipped' }]]);
  });

  test.each(['ffc0', 'ffc4', 'ffda'])('with stray bytes before the %s marker of its JPEG', async (marker) => {
    const jpeg = await drawn(mazeSvg(ROWS, THIN)).jpeg().toBuffer();
    const at = jpeg.indexOf(marker, 0, 'hex');
    const strayed = Buffer.concat([jpeg.subarray(0, at), Buffer.from([0, 0]), jpeg.subarray(at)]);
    expect(rowsOf((await read({ toBuffer: () => strayed })).maze)).toEqual(ROWS);
  });

  test('from a green dot to a red one', async () => {
    const extra = '<circle cx="65" cy="49" r="6" fill="#0b0"/><circle cx="49" cy="193" r="6" fill="#e11"/>';
    const { start, exits } = await read(drawn(mazeSvg(ROWS, { ...THIN, extra })).jpeg());
    expect([start, exits]).toEqual([21 + 3, [19 * 21 + 1]]);
  });

  test('from a green dot that is alone', async () => {
    const extra = '<circle cx="65" cy="49" r="6" fill="#0b0"/>';
    expect((await read(drawn(mazeSvg(ROWS, { ...THIN, extra })).png())).start).toBe(21 + 3);
  });

  test('with the shade of its walls given', async () => {
    const image = drawn(mazeSvg(ROWS, { wall: 4, margin: 4 })).png();
    const { maze, legend } = await read(image, { wall: 'light' });
    expect([maze.rows, legend.wall]).toEqual([23, ['light']]);
  });
});

describe('a picture is refused', () => {
  const rings = range(8).map(
    (ring) =>
      `<circle cx="150" cy="150" r="${20 + ring * 16}" fill="none" stroke="#000" stroke-width="2" stroke-dasharray="90 14"/>`,
  );
  const slants = range(30).map(
    (at) => `M${20 + ((at * 37) % 220)} ${20 + ((at * 71) % 220)}l30 ${at % 2 ? 40 : 17}`,
  );
  const clouds = { width: 30, height: 20, channels: 3 };
  const speckle = Buffer.from(range(30 * 20 * 3).map((at) => (at * at * 31) % 251));

  test.each([
    ['when it is blank', pageOf(''), 'all one shade'],
    ['when the maze is round', pageOf(rings.join('')), 'no upright rectangle'],
    [
      'when the maze is tilted',
      drawn(mazeSvg(ROWS, THIN)).rotate(4, { background: '#fff' }),
      'no upright rectangle',
    ],
    [
      'when its walls slant',
      pageOf(`<path d="M10 10h280v280h-280z${slants.join('')}" fill="none" stroke="#000" stroke-width="2"/>`),
      'do not lie on an even',
    ],
    ['when it is like a photo', sharp(speckle, { raw: clouds }).resize(600), 'no upright rectangle'],
  ])('%s', async (_, image, cause) => {
    await expect(read(image.png())).rejects.toThrow(cause);
  });

  test('when it is cut off, in its header or after', async () => {
    const png = await drawn(mazeSvg(ROWS, THIN)).png().toBuffer();
    expect(() => kindOfFile(png.subarray(0, 14))).toThrow('cut off or damaged');
    await expect(decodePicture(png.subarray(0, png.length / 2))).rejects.toThrow('cut off or damaged');
  });

  test('when a JPEG is cut off', async () => {
    const jpeg = await drawn(mazeSvg(ROWS, THIN)).jpeg().toBuffer();
    await expect(decodePicture(jpeg.subarray(0, jpeg.length / 2))).rejects.toThrow('cut off or damaged');
  });

  test('by its header alone when it has too many pixels', async () => {
    const header = (await pageOf('').png().toBuffer()).subarray(0, 33);
    header.writeUInt32BE(60_000, 16);
    expect(() => kindOfFile(header)).toThrow('The picture is 60000 by 300 pixels, and the limit is 16777216');
  });

  test.each([
    ['GIF', () => pageOf('').gif().toBuffer()],
    ['WEBP', () => pageOf('').webp().toBuffer()],
    ['TIF', () => pageOf('').tiff().toBuffer()],
    ['PDF', () => Buffer.from('%PDF-1.4\n1 0 obj')],
    ['ZIP', () => Buffer.from('PK\x03\x04\x14\0\x06\0[Content_Types].xml')],
  ])('as the %s that it is', async (kind, write) => {
    const bytes = await write();
    expect(() => kindOfFile(bytes)).toThrow(`This file is ${kind}`);
  });

  test('but text is text, however it begins', () => {
    const texts = ['BM maze\nS.E', 'MZ\nS.E', 'GIF maze\nS.E', '{"maze": []}'].map((text) =>
      Buffer.from(text),
    );
    expect([...texts, Buffer.from('\uFEFFS.E', 'utf16le')].map(kindOfFile)).toEqual(Array(5).fill('text'));
  });
});
