import { imageDimensionsFromData } from 'image-dimensions';
import { filetypeextension } from 'magic-bytes.js';
import { MazeError } from '../maze.js';
import { MAX_PIXELS, MAX_TEXT_LENGTH, tooLarge } from './limits.js';

const HEAD_BYTES = 512;
const TAB = 9;

/** Refuses a file whose signature shows it to be neither text, PNG nor JPEG, and a picture that is too large to decode. */
export function kindOfFile(bytes: Uint8Array): 'text' | 'picture' {
  if (bytes.length > MAX_TEXT_LENGTH) throw tooLarge();
  const head = bytes.subarray(0, HEAD_BYTES);
  const kinds = filetypeextension(head).filter((kind) => kind !== '' && kind !== 'txt');
  const size = imageDimensionsFromData(bytes);
  if (size?.type === 'png' || size?.type === 'jpeg') {
    const { width, height } = size;
    if (width * height > MAX_PIXELS)
      throw new MazeError('picture-too-large', { width, height, most: MAX_PIXELS });
    return 'picture';
  }
  if (kinds.includes('png') || kinds.includes('jpeg')) throw new MazeError('picture-damaged');
  // Some signatures are a letter or two, with which a title could begin. Office files are ZIP archives.
  const isBinary = head.some((byte) => byte < TAB);
  const kind = size?.type ?? kinds.find((each) => each === 'zip' || each === 'pdf') ?? (isBinary && kinds[0]);
  if (kind) throw new MazeError('other-kind', { kind: kind.toUpperCase() });
  return 'text';
}
