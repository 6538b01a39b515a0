import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { BFS_ORDER } from '../../../shared/maze/bfs.js';
import { DFS_ORDER } from '../../../shared/maze/dfs.js';
import { pointOf } from '../../../shared/maze/grid.js';
import { type SearchTrace, traceBfs, traceDfs } from '../../../shared/maze/trace.js';
import { reducedMotion } from '../../art/motion.js';
import { INK } from '../../art/palette.js';
import { Dialog } from '../parts/dialog.js';
import { IconButton } from '../parts/icon.js';
import { type Marked, MazeFigure, routePath, tilesPath } from '../parts/maze-figure.js';
import { counted } from '../words.js';
import { TextbookFigure } from './textbook.js';

const TEXTBOOK_SIDE = 12;
const TEXTBOOK_MOVE_MS = 450;
const MOVE_MS = 40;
const LONGEST_PLAY_MS = 12_000;
const DIRECTION_NAMES = ['right', 'down', 'left', 'up'];

const SEARCHES = [
  { name: 'BFS', how: 'floods outwards', holder: 'Queue, front first', order: BFS_ORDER, trace: traceBfs },
  { name: 'DFS', how: 'probes and backtracks', holder: 'Stack, top last', order: DFS_ORDER, trace: traceDfs },
];

const isSmall = ({ maze }: Marked): boolean => Math.max(maze.rows, maze.cols) <= TEXTBOOK_SIDE;

interface PaneProps {
  layout: Marked;
  search: (typeof SEARCHES)[number];
  trace: SearchTrace;
  moves: number;
}

function SearchPane({ layout, search, trace, moves }: PaneProps): VNode {
  const { maze } = layout;
  const moment = trace.at(moves);
  const path = (moment.done && trace.path) || [];
  const outcome = trace.path ? `path of ${counted(trace.path.length - 1, 'step')}` : 'no way through';
  const label = `${search.name} on the maze`;
  return (
    <section class="search-pane" aria-label={search.name}>
      <h3>
        {search.name} <small>{search.how}</small>
      </h3>
      {isSmall(layout) ? (
        <TextbookFigure layout={layout} label={label} moment={moment} path={path} />
      ) : (
        <MazeFigure layout={layout} label={label}>
          <path d={tilesPath(maze, moment.visited)} fill={INK.route} fill-opacity=".25" />
          <path d={tilesPath(maze, moment.waiting)} fill={INK.frontier} fill-opacity=".8" />
          <path d={routePath(maze, path)} stroke={INK.key} stroke-width=".5" />
        </MazeFigure>
      )}
      <p>
        <b>{counted(moment.visited.length, 'tile')} visited</b>
        {moment.done && `, ${outcome}`}
      </p>
      <p class="hint">Tries {search.order.map((way) => DIRECTION_NAMES[way]).join(', ')}</p>
      {isSmall(layout) && (
        <p class="holder">
          {search.holder}:{' '}
          {moment.waiting.map((tile) => `(${pointOf(maze, tile).join()})`).join(' ') || 'empty'}
        </p>
      )}
    </section>
  );
}

function WatchSearch({ layout }: { layout: Marked }): VNode {
  const traces = useMemo(
    () => SEARCHES.map(({ trace }) => trace(layout.maze, layout.start, layout.exits)),
    [layout],
  );
  const total = Math.max(...traces.map((trace) => trace.moves));
  const moves = useSignal(0);
  const playing = useSignal(!reducedMotion.matches);
  useEffect(() => {
    const everyMs = isSmall(layout) ? TEXTBOOK_MOVE_MS : MOVE_MS;
    const stride = isSmall(layout) ? 1 : Math.ceil((total * everyMs) / LONGEST_PLAY_MS);
    const timer = setInterval(() => {
      if (playing.value) moves.value = Math.min(total, moves.value + stride);
      if (moves.value === total) playing.value = false;
    }, everyMs);
    return () => clearInterval(timer);
  }, [layout, total, moves, playing]);
  const seek = (to: number): unknown => ([moves.value, playing.value] = [Math.min(total, to), false]);
  const toggle = (): unknown => ([moves.value, playing.value] = [moves.value % total, !playing.value]);
  return (
    <>
      <div class="search-panes">
        {SEARCHES.map((search, index) => (
          <SearchPane
            key={search.name}
            layout={layout}
            search={search}
            trace={traces[index]!}
            moves={moves.value}
          />
        ))}
      </div>
      <div class="row transport">
        <IconButton
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? 'Pause' : 'Play'}
          onClick={toggle}
        />
        <IconButton icon="step" label="Step" onClick={() => seek(moves.value + 1)} />
        <input
          type="range"
          aria-label="Moves"
          min={0}
          max={total}
          value={moves.value}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

/** BFS and DFS side by side, from the start to an exit. */
export function WatchSearchButton({ layout }: { layout: Marked }): VNode {
  const isOpen = useSignal(false);
  const bare = useMemo(() => ({ ...layout, keys: [], lairs: [] }), [layout]);
  return (
    <>
      <button onClick={() => (isOpen.value = true)}>Watch the search</button>
      {isOpen.value && (
        <Dialog title="Watch the search" wide onClose={() => (isOpen.value = false)}>
          <WatchSearch layout={bare} />
        </Dialog>
      )}
    </>
  );
}
