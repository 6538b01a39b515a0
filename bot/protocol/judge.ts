import { bfsPath } from '../../shared/maze/bfs.js';
import { landingOf } from '../../shared/maze/features.js';
import {
  type Direction,
  directionTo,
  type Grid,
  type Point,
  pointOf,
  type Tile,
  tileAt,
} from '../../shared/maze/grid.js';
import { isDrilling, tileBehindWall } from '../../shared/mechanics/powers/drill.js';
import { heldPower } from '../../shared/mechanics/powers/meter.js';
import { racerAt } from '../../shared/race/state.js';
import { followPath, readPoints, type WrongStep } from '../../shared/routes/follow-path.js';
import { type Answer, quoted } from './answer.js';
import type { Question } from './question.js';

export interface Mistake {
  readonly kind: WrongStep['kind'] | 'odd' | 'no-way';
  readonly text: string;
}

/** As much of an answer's path as can be run. */
export interface Plan {
  /** From `you`. It is empty if there is no way, or the path begins elsewhere. */
  readonly tiles: readonly Tile[];
  /** The way in which to drill from the last of them. */
  readonly drill?: Direction;
  readonly mistake?: Mistake;
}

const written = (point: Point): string => `(${point.join()})`;
const writtenTile = (grid: Grid, tile: Tile): string => written(pointOf(grid, tile));

function startHint({ grid, goal, known: { you } }: Question, [row, col]: Point, { path }: Answer): string {
  if (tileAt(grid, row, col) === goal) return ' That is the goal, so reverse the path.';
  if (tileAt(grid, col, row) === you) return ' Give the row first, and then the column.';
  if (tileAt(grid, row - 1, col - 1) === you) return ' Count rows and columns from 0.';
  if (directionTo(grid, you, tileAt(grid, row, col)) !== null) return ' Put your own tile first.';
  return ` The answer began ${quoted(`path${path}`)}.`;
}

function explained(question: Question, answer: Answer, { kind, step, from, to }: WrongStep): string {
  const { grid, known } = question;
  const [here, there] = [writtenTile(grid, from), written(to)];
  switch (kind) {
    case 'start':
      return `The path starts at ${there}, but you are at ${here}.${startHint(question, to, answer)}`;
    case 'outside':
      return `Step ${step} of the path goes to ${there}, outside the maze of ${grid.rows} rows and ${grid.cols} columns.`;
    case 'jump': {
      const landing = landingOf(known.level, from) === from ? '' : ', where a portal put you,';
      return `Step ${step} of the path jumps from ${here}${landing} to ${there}. A step goes one tile up, down, left or right.`;
    }
    case 'wall':
      return `Step ${step} of the path goes from ${here} into the wall at ${there}.`;
    case 'gate':
      return `Step ${step} of the path, from ${here} to ${there}, goes against a gate's arrow.`;
    case 'door':
      return `Step ${step} of the path goes through the door at ${there} without its key.`;
  }
}

/** With a Drill started, a path may go through one thin wall. */
function drillWay({ known }: Question, answer: Answer, { kind, from, to }: WrongStep): Direction | undefined {
  const { level, state, racer, ring } = known;
  const self = racerAt(state, racer);
  const hasDrill = isDrilling(self) || (heldPower(self) === 'drill' && answer.power !== undefined);
  const way = kind === 'wall' && hasDrill ? directionTo(level.maze, from, tileAt(level.maze, ...to)) : null;
  return way !== null && tileBehindWall(level, from, way, ring) !== null ? way : undefined;
}

export function judge(question: Question, answer: Answer): Plan {
  const { level, you, ring } = question.known;
  const points = readPoints(answer.path);
  if (!points) {
    const text = `The answer ${quoted(`path${answer.path}`)} has an odd count of numbers. Each position is a row and a column.`;
    return { tiles: [], mistake: { kind: 'odd', text } };
  }
  const { tiles, wrong } = followPath(level, you, points, ring.keys);
  if (!wrong) return { tiles };
  const drill = drillWay(question, answer, wrong);
  if (drill !== undefined) return { tiles, drill };
  return { tiles, mistake: { kind: wrong.kind, text: explained(question, answer, wrong) } };
}

export function noWayMistake({ grid, goal, known: { you } }: Question, { path }: Answer): Mistake {
  const between = `from ${writtenTile(grid, you)} to ${writtenTile(grid, goal)}`;
  const text = bfsPath(grid, you, [goal])
    ? `The program keeps answering ${quoted(`path${path}`)}, with no positions, but there is a way ${between}.`
    : `There is no way over the zeros ${between}. This maze needs a program that reads the gate and portal lines.`;
  return { kind: 'no-way', text };
}
