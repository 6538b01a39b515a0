import { MazeError } from '../../../shared/maze/maze.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { checkingLayout } from '../../../shared/race/level.js';
import type { Steps } from '../../../shared/base/steps.js';

/** Never takes a client's word for it that a maze can be finished. Every maze passes this before it reaches a room. */
export function* checkingMaze(link: string): Steps<void> {
  try {
    yield* checkingLayout(decodeLayout(link));
  } catch (error) {
    throw error instanceof MazeError ? new Refusal('bad-maze', error.fault) : error;
  }
}
