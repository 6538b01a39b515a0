import { computed, type Signal, signal } from '@preact/signals';
import { flood, UNREACHED } from '../../../shared/maze/bfs.js';
import { openTiles } from '../../../shared/maze/grid.js';
import { type Layout, MazeError } from '../../../shared/maze/maze.js';
import { type Reading, readMaze } from '../../../shared/maze/read/index.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { checkLevel } from '../../../shared/race/level.js';
import { bestRoute } from '../../../shared/race/route.js';
import { MAX_RACE_SIDE } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';

const UNDO_STEPS = 200;

/** The result, or the `MazeError`'s message. */
function attempt<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error.message;
    throw error;
  }
}

/** Text that was read, kept so that its numbers can be read the other way round. */
export interface Source {
  readonly text: string;
  readonly oneIsOpen: boolean;
  readonly reading: Reading;
}

/** The maze being edited, with its history and what BFS makes of it. */
export class Draft {
  readonly layout: Signal<Layout>;
  readonly past = signal<readonly Layout[]>([]);
  readonly future = signal<readonly Layout[]>([]);
  readonly source = signal<Source | null>(null);
  readonly problem = signal('');

  /** The level, or why this cannot be raced. */
  readonly verdict = computed((): Level | string => attempt(() => checkLevel(this.layout.value)));
  readonly route = computed(() =>
    typeof this.verdict.value === 'string' ? [] : bestRoute(this.verdict.value)!,
  );
  readonly cutOff = computed(() => {
    const { maze, start } = this.layout.value;
    const { distance } = flood(maze, [start]);
    return openTiles(maze).filter((tile) => distance[tile] === UNREACHED);
  });

  constructor(first: Layout) {
    this.layout = signal(first);
  }

  /** Opens a step of the history. A stroke then goes on changing `layout` within that step. */
  replace(layout: Layout): void {
    this.past.value = [...this.past.value, this.layout.value].slice(-UNDO_STEPS);
    this.layout.value = layout;
    this.future.value = [];
    this.source.value = null;
    this.problem.value = '';
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  /** Bad text leaves the maze as it was, and sets `problem`. */
  read(text: string, oneIsOpen = false): boolean {
    const reading = attempt(() => readMaze(text, { oneIsOpen }));
    if (typeof reading === 'string') return this.refuse(reading);
    const { rows, cols } = reading.maze;
    if (Math.max(rows, cols) > MAX_RACE_SIDE) {
      return this.refuse(
        `That maze is ${rows} by ${cols}, and the editor's limit is ${MAX_RACE_SIDE} a side. The mazerush solve command takes larger ones.`,
      );
    }
    this.replace(reading);
    this.source.value = { text, oneIsOpen, reading };
    return true;
  }

  openLink(text: string): void {
    const layout = attempt(() => decodeLayout(text));
    if (typeof layout === 'string') this.refuse(layout);
    else this.replace(layout);
  }

  private refuse(problem: string): false {
    this.problem.value = problem;
    return false;
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const layout = this[from].value.at(-1);
    if (!layout) return;
    this[to].value = [...this[to].value, this.layout.value];
    this[from].value = this[from].value.slice(0, -1);
    this.layout.value = layout;
    this.source.value = null;
  }
}
