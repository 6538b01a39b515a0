import { computed, type Signal, signal } from '@preact/signals';
import { EVERY_KEY } from '../../../shared/maze/features.js';
import { openTiles, type Tile, UNREACHED } from '../../../shared/maze/grid.js';
import { type Layout, MazeError, resultOrError } from '../../../shared/maze/maze.js';
import type { Reading } from '../../../shared/maze/read/index.js';
import type { Meaning } from '../../../shared/maze/read/symbols.js';
import { decodeLayout, encodeLayout, linksIn } from '../../../shared/protocol/maze-link.js';
import { faultIn, proofOf, unprovenLevel } from '../../../shared/race/level.js';
import { RULES } from '../../../shared/race/rules.js';
import type { Level } from '../../../shared/race/state.js';
import { buildGraph } from '../../../shared/routes/graph.js';
import { bestRoute } from '../../../shared/routes/plan.js';
import { tileOfState } from '../../../shared/routes/proof.js';
import { reachFrom } from '../../../shared/routes/reach.js';
import { t } from '../../languages/translate.js';
import { faultText } from '../../languages/words.js';
import { keepDraft, keptDrafts } from '../../state/drafts.js';
import { applyTool, limitHit, type Tool } from './edits.js';
import { drawnTiles, laidOver, type Overlay } from './overlay.js';
import { type Source, sourceOf, withMeaning } from './source.js';

const UNDO_STEPS = 200;

/** One maze among the kept drafts, through all of its changes. */
interface Entry {
  /** The link under which it was last stored. */
  link?: string;
  /** Whether another draft was already stored under that link, which the next change must then not remove. */
  isTwin?: boolean;
  /** A new maze that has not been drawn on is replaced by the next new one, so that trying mazes leaves no drafts. */
  isUntouched?: boolean;
}

interface Step {
  readonly layout: Layout;
  readonly source: Source | null;
  readonly entry: Entry;
  /** Only for a maze that was read from `source`. */
  readonly overlay?: Overlay;
}

/** The maze being edited, with its history and what BFS makes of it. */
export class Draft {
  readonly layout: Signal<Layout>;
  readonly past = signal<readonly Step[]>([]);
  readonly future = signal<readonly Step[]>([]);
  readonly source = signal<Source | null>(null);
  /** Put into words as it is shown, since the language may change meanwhile. */
  private readonly wordProblem = signal<() => string>(() => '');
  readonly problem = computed(() => this.wordProblem.value());
  private entry: Entry = {};
  private overlay: Overlay | undefined;
  /** Whether the stroke under way has changed anything, and so has its step in the history. */
  private hasStrokeStep = false;
  /** Whether `source` is a new file that has not made a maze yet. */
  private isSourceNew = false;

  private readonly candidate = computed(() => resultOrError(() => unprovenLevel(this.layout.value)));
  /** Null until its marks and features are fit to be proved. */
  readonly level = computed(() => (this.candidate.value instanceof MazeError ? null : this.candidate.value));
  private readonly proof = computed(() => this.level.value && proofOf(this.level.value));

  /** The level, or why this cannot be raced. */
  readonly verdict = computed((): Level | string => {
    const level = this.candidate.value;
    if (level instanceof MazeError) return faultText(level.fault);
    const fault = this.proof.value && faultIn(level, this.proof.value);
    return fault ? faultText(fault) : level;
  });
  readonly route = computed(() =>
    this.level.value && this.proof.value?.finishing.length ? bestRoute(this.level.value) : [],
  );
  /** Where a racer could get to and never finish. In a maze that nobody can finish, that would say nothing. */
  readonly traps = computed(() =>
    this.proof.value?.finishing.length ? [...new Set(this.proof.value.trapped.map(tileOfState))] : [],
  );
  readonly cutOff = computed(() => {
    const layout = this.layout.value;
    const { steps } = reachFrom(buildGraph(layout, RULES), layout.start, EVERY_KEY);
    return openTiles(layout.maze).filter((tile) => steps[tile] === UNREACHED);
  });

  constructor(first: Layout) {
    this.layout = signal(first);
  }

  get hasChanged(): boolean {
    return this.past.peek().length + this.future.peek().length > 0;
  }

  /** Begins a stroke. */
  draw(tool: Tool, tile: Tile): void {
    this.hasStrokeStep = false;
    const limit = limitHit(this.layout.value, tool, tile);
    if (limit) this.refuse(() => faultText(limit));
    else this.drawOn(tool, [tile]);
  }

  /** A stroke is one step of the history, or none if it changes nothing. */
  drawOn(tool: Tool, tiles: readonly Tile[]): void {
    const layout = applyTool(this.layout.value, tool, tiles);
    if (encodeLayout(layout) === encodeLayout(this.layout.value)) return;
    this.entry.isUntouched = false;
    if (this.hasStrokeStep) this.layout.value = layout;
    else this.advance({ ...this.step, layout });
    this.hasStrokeStep = true;
  }

  startAfresh(layout: Layout): void {
    const entry = this.entry.isUntouched ? this.entry : { isUntouched: true };
    this.advance({ layout, source: null, entry });
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  /** Says whether there is now a maze or a legend to show. Bad content leaves the maze as it was, and sets `problem`. */
  read(content: string | ImageData): boolean {
    const [link, another] = typeof content === 'string' ? linksIn(content) : [];
    if (another) return this.refuse(() => t('editor.oneLink'));
    if (!link) return this.take(() => sourceOf(content), true);
    const layout = resultOrError(() => decodeLayout(link));
    if (layout instanceof MazeError) return this.refuse(() => faultText(layout.fault));
    this.advance({ layout, source: null, entry: {} });
    return true;
  }

  setMeaning(symbol: string, meaning: Meaning): void {
    const source = this.source.value;
    if (source) this.take(() => withMeaning(source, symbol, meaning), this.isSourceNew);
  }

  /** Opens a link, with no history to undo. */
  openLink(link: string): void {
    const layout = resultOrError(() => decodeLayout(link));
    if (layout instanceof MazeError) return void this.refuse(() => faultText(layout.fault));
    this.keep();
    this.show({ layout, source: null, entry: { link: encodeLayout(layout) } });
    this.past.value = this.future.value = [];
  }

  /** Puts the maze among the kept drafts, once it has been changed. */
  keep(): void {
    const link = encodeLayout(this.layout.peek());
    if (!this.hasChanged || link === this.entry.link) return;
    const isTwin = keptDrafts().includes(link);
    keepDraft(link, this.entry.isTwin ? undefined : this.entry.link);
    Object.assign(this.entry, { link, isTwin });
  }

  private get step(): Step {
    // Undo goes back only to a maze, never to a file whose legend is still in doubt.
    const source = this.source.value?.outcome instanceof MazeError ? null : this.source.value;
    return { layout: this.layout.value, source, entry: this.entry, overlay: this.overlay };
  }

  private take(read: () => Source, isNew: boolean): boolean {
    const source = resultOrError(read);
    if (source instanceof MazeError) return this.refuse(() => faultText(source.fault));
    const { outcome } = source;
    if (outcome instanceof MazeError) {
      this.source.value = source;
      this.isSourceNew = isNew;
      this.wordProblem.value = () => '';
    } else if (isNew || !this.overlay) this.beginOn(source, outcome);
    else this.reread(source, outcome, this.overlay);
    return true;
  }

  private beginOn(source: Source, reading: Reading): void {
    this.advance({ layout: reading, source, entry: {}, overlay: { reading, drawn: new Set() } });
  }

  /** Takes another reading of the same file, under what has been drawn on it. */
  private reread(source: Source, reading: Reading, before: Overlay): void {
    const shown = this.layout.value;
    const overlay = { reading, drawn: drawnTiles(before, shown) };
    const step = { source, entry: this.entry, overlay };
    if (overlay.drawn.size === 0) return this.advance({ ...step, layout: reading });
    // A picture's margin may become part of its maze. The drawing then fits no longer, and stays a draft of its own.
    if (reading.maze.rows !== shown.maze.rows || reading.maze.cols !== shown.maze.cols) {
      this.beginOn(source, reading);
      return void this.refuse(() => t('editor.resized'));
    }
    const isStartChosen = reading.legend.start.join() !== before.reading.legend.start.join();
    this.advance({ ...step, layout: laidOver(overlay, shown, isStartChosen) });
  }

  refuse(wordProblem: () => string): false {
    this.wordProblem.value = wordProblem;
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

  private show({ layout, source, entry, overlay }: Step): void {
    this.entry = entry;
    this.overlay = overlay;
    this.hasStrokeStep = this.isSourceNew = false;
    this.layout.value = layout;
    this.source.value = source;
    this.wordProblem.value = () => '';
  }
}
