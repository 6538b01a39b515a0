import { computed, type Signal, signal } from '@preact/signals';
import { EVERY_KEY } from '../../../shared/maze/features.js';
import { openTiles, UNREACHED } from '../../../shared/maze/grid.js';
import { type Layout, MazeError } from '../../../shared/maze/maze.js';
import { type Reading, readMaze } from '../../../shared/maze/read/index.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { faultIn, proofOf, unprovenLevel } from '../../../shared/race/level.js';
import { MAX_RACE_SIDE, RULES } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';
import { linkUp } from '../../../shared/routes/links.js';
import { bestRoute } from '../../../shared/routes/plan.js';
import { tileOfState } from '../../../shared/routes/proof.js';
import { reachFrom } from '../../../shared/routes/reach.js';
import { t } from '../../languages/translate.js';
import { faultText } from '../../languages/words.js';

const UNDO_STEPS = 200;

/** The result, or the `MazeError` in the player's words. */
function attempt<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return faultText(error.fault);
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

  private readonly candidate = computed(() => attempt(() => unprovenLevel(this.layout.value)));
  /** Null until its marks and features are fit to be proved. */
  readonly level = computed(() => (typeof this.candidate.value === 'string' ? null : this.candidate.value));
  private readonly proof = computed(() => this.level.value && proofOf(this.level.value));

  /** The level, or why this cannot be raced. */
  readonly verdict = computed((): Level | string => {
    const [level, proof] = [this.level.value, this.proof.value];
    const fault = level && proof && faultIn(level, proof);
    return fault ? faultText(fault) : this.candidate.value;
  });
  readonly route = computed(() => (this.proof.value?.finishing.length ? bestRoute(this.level.value!) : []));
  /** Where a racer could get to and never finish. In a maze that nobody can finish, that would say nothing. */
  readonly traps = computed(() =>
    this.proof.value?.finishing.length ? [...new Set(this.proof.value.trapped.map(tileOfState))] : [],
  );
  readonly cutOff = computed(() => {
    const layout = this.layout.value;
    const { steps } = reachFrom(linkUp(layout, RULES), layout.start, EVERY_KEY);
    return openTiles(layout.maze).filter((tile) => steps[tile] === UNREACHED);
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
      return this.refuse(t('fault.too-large-to-edit', { rows, cols, most: MAX_RACE_SIDE }));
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
