import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MazeError } from '../../shared/maze/maze.js';
import { kindOfFile } from '../../shared/maze/read/file-kind.js';
import { splitText } from '../../shared/maze/read/index.js';
import type { GivenLegend } from '../../shared/maze/read/legend.js';
import { MAX_PIXELS, MAX_TEXT_LENGTH, tooLarge } from '../../shared/maze/read/limits.js';
import { type Pixels, splitPicture } from '../../shared/maze/read/picture/index.js';
import type { SymbolGrid } from '../../shared/maze/read/symbols.js';

async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MAX_TEXT_LENGTH) throw tooLarge();
    yield chunk;
  }
}

async function readBytes(file: string): Promise<Buffer> {
  try {
    return await buffer(upToLimit(file === '-' ? process.stdin : createReadStream(file)));
  } catch (error) {
    if (error instanceof MazeError || !(error instanceof Error)) throw error;
    throw new MazeError('cannot-read', { file, cause: error.message });
  }
}

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  // Loaded here, so that serving and reading text never need its native code.
  const { default: sharp } = await import('sharp');
  try {
    // A browser shows a picture that only draws a warning from its decoder, as stray bytes from a camera do.
    const { data, info } = await sharp(bytes, {
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: MAX_PIXELS,
    })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch {
    throw new MazeError('picture-damaged');
  }
}

/** The grid of symbols in a file, or in standard input if it is `-`. */
export async function splitFile(file: string, legend: GivenLegend): Promise<SymbolGrid> {
  const bytes = await readBytes(file);
  return kindOfFile(bytes) === 'text'
    ? splitText(bytes.toString())
    : splitPicture(await decodePicture(bytes), legend);
}
