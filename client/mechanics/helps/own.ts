import type { Picture } from '../../picture/picture.js';

/** Whether a racer is steered from this screen. */
export function isOwn(picture: Picture, index: number): boolean {
  return index === picture.self;
}
