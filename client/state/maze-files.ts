import { MazeError } from '../../shared/maze/maze.js';
import { kindOfFile } from '../../shared/maze/read/file-kind.js';
import { MAX_TEXT_LENGTH } from '../../shared/maze/read/limits.js';

/** The text of a file, or its picture as the browser decodes it. Throws a `MazeError` for anything else. */
export async function openMazeFile(file: Blob): Promise<string | ImageData> {
  const bytes = new Uint8Array(await file.slice(0, MAX_TEXT_LENGTH + 1).arrayBuffer());
  if (kindOfFile(bytes) === 'text') return new TextDecoder().decode(bytes);
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new MazeError('picture-damaged');
  });
  const { width, height } = bitmap;
  const pen = penFor(width, height);
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

export function penFor(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}
