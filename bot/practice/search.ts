import { NO_TILE, tileAt } from '../../shared/maze/grid.js';
import type { ProgramSearch } from '../../shared/protocol/replay-file.js';
import { readPoints } from '../../shared/routes/follow-path.js';
import type { Answer } from '../protocol/answer.js';
import { judge } from '../protocol/judge.js';
import type { Question } from '../protocol/question.js';

/** Null unless the answer has `seen`. A program may choose its own goal, so BFS and DFS are sent to where its path ends. */
export function searchIn(question: Question, answer: Answer): ProgramSearch | null {
  const { grid, goal, known } = question;
  const tiles = new Set(readPoints(answer.seen ?? '')?.map((point) => tileAt(grid, ...point)));
  tiles.delete(NO_TILE);
  if (tiles.size === 0) return null;
  const plan = judge(question, answer);
  const path = plan.mistake ? [] : [...plan.tiles];
  return { grid: grid.tiles.join(''), from: known.you, to: path.at(-1) ?? goal, seen: [...tiles], path };
}
