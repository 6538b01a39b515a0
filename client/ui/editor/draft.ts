import { computed, type Signal, signal } from '@preact/signals';
import { EVERY_KEY } from '../../../shared/maze/features.js';
import { openTiles, type Tile, UNREACHED } from '../../../shared/maze/grid.js';
import { type Layout, MazeError } from '../../../shared/maze/maze.js';
import type { Meaning } from '../../../shared/maze/read/legend.js';
import { decodeLayout, encodeLayout } from '../../../shared/protocol/maze-link.js';
import { faultIn, proofOf, unprovenLevel } from '../../../shared/race/level.js';
import { RULES } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';
import { linkUp } from '../../../shared/routes/links.js';
import { bestRoute } from '../../../shared/routes/plan.js';
import { tileOfState } from '../../../shared/routes/proof.js';
import { reachFrom } from '../../../shared/routes/reach.js';
import { faultText } from '../../languages/words.js';
import { keepDraft } from '../../state/drafts.js';
import { applyTool, limitHit, type Tool } from './edits.js';
import { type Source, sourceOf, withMeaning } from './source.js';

const UNDO_STEPS = 200;

/** The result, or the `MazeError` in the player's words. */
export function attempt<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return faultText(error.fault);
    throw error;
  }
}

/** One maze among the kept drafts, through all of its changes. */
interface Entry {
  /** What it was last kept as. */
  link?: string;
  /** A new maze that has not been drawn on gives way to the next new one, so that browsing leaves no trail. */
  isUntouched?: boolean;
  /** What it was read from. */
  content?: Source['content'];
}

interface Step {
  readonly layout: Layout;
  readonly source: Source | null;
  readonly entry: Entry;
}

/** The maze being edited, with its history and what BFS makes of it. */
export class Draft {
  readonly layout: Signal<Layout>;
  readonly past = signal<readonly Step[]>([]);
  readonly future = signal<readonly Step[]>([]);
  readonly source = signal<Source | null>(null);
  readonly problem = signal('');
  private entry: Entry = {};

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

  get hasChanged(): boolean {
    return this.past.peek().length + this.future.peek().length > 0;
  }

  /** Opens a step of the history. A stroke then goes on changing `layout` within that step. */
  draw(tool: Tool, tile: Tile): void {
    const limit = limitHit(this.layout.value, tool, tile);
    if (limit) return void this.refuse(faultText(limit));
    this.entry.isUntouched = false;
    this.advance({ ...this.step, layout: applyTool(this.layout.value, tool, [tile]) });
  }

  startAfresh(layout: Layout): void {
    this.advance({
      layout,
      source: null,
      entry: this.entry.isUntouched ? this.entry : { isUntouched: true },
    });
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  /** Says whether there is now a legend to show. Bad content leaves the maze as it was, and sets `problem`. */
  read(content: string | ImageData): boolean {
    return this.take(() => sourceOf(content), {});
  }

  setMeaning(symbol: string, meaning: Meaning): void {
    const source = this.source.value!;
    // A source that has not made a maze yet must not replace the draft that is showing.
    this.take(
      () => withMeaning(source, symbol, meaning),
      source.content === this.entry.content ? this.entry : {},
    );
  }

  /** The link begins a history of its own. */
  openLink(link: string): void {
    const layout = attempt(() => decodeLayout(link));
    if (typeof layout === 'string') return void this.refuse(layout);
    this.keep();
    this.show({ layout, source: null, entry: { link: encodeLayout(layout) } });
    this.past.value = this.future.value = [];
  }

  /** Puts the maze among the kept drafts, once it has been changed. */
  keep(): void {
    const link = encodeLayout(this.layout.peek());
    if (!this.hasChanged || link === this.entry.link) return;
    keepDraft(link, this.entry.link);
    this.entry.link = link;
  }

  private get step(): Step {
    // Undo goes back to a maze, and never to a question.
    const source = this.source.value?.outcome instanceof MazeError ? null : this.source.value;
    return { layout: this.layout.value, source, entry: this.entry };
  }

  private take(read: () => Source, entry: Entry): boolean {
    const source = attempt(read);
    if (typeof source === 'string') return this.refuse(source);
    if (source.outcome instanceof MazeError) {
      this.source.value = source;
      this.problem.value = '';
    } else
      this.advance({
        layout: source.outcome,
        source,
        entry: Object.assign(entry, { content: source.content }),
      });
    return true;
  }

  private refuse(problem: string): false {
    this.problem.value = problem;
    return false;
  }

  private advance(next: Step): void {
    if (next.entry !== this.entry) this.keep();
    this.past.value = [...this.past.value, this.step].slice(-UNDO_STEPS);
    this.future.value = [];
    this.show(next);
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const next = this[from].value.at(-1);
    if (!next) return;
    if (next.entry !== this.entry) this.keep();
    this[to].value = [...this[to].value, this.step];
    this[from].value = this[from].value.slice(0, -1);
    this.show(next);
  }

  private show({ layout, source, entry }: Step): void {
    this.entry = entry;
    this.layout.value = layout;
    this.source.value = source;
    this.problem.value = '';
  }
}
