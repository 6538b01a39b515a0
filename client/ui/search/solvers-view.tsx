import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BFS_ORDER } from '../../../shared/maze/bfs.js';
import { DFS_ORDER } from '../../../shared/maze/dfs.js';
import { NO_FEATURES } from '../../../shared/maze/features.js';
import { DIRECTION_NAMES, pointOf } from '../../../shared/maze/grid.js';
import { type SearchTrace, traceBfs, traceDfs } from '../../../shared/maze/trace.js';
import { INK } from '../../art/palette.js';
import { type Marked, MazeFigure, routePath, tilesPath } from '../parts/maze-figure.js';
import { counted } from '../words.js';
import { TextbookFigure } from './textbook.js';
import { Transport } from './transport.js';

const TEXTBOOK_SIDE = 12;
const LEGEND = [
  ['Visited', '#14495e'],
  ['In the queue or on the stack', INK.frontier],
  ['The path found', INK.key],
];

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

/** The library's BFS and DFS side by side, from the start to an exit. They go by the walls alone. */
export function SolversView({ layout }: { layout: Marked }): VNode {
  const bare = useMemo(() => ({ ...layout, keys: [], lairs: [], features: NO_FEATURES }), [layout]);
  const traces = useMemo(
    () => SEARCHES.map(({ trace }) => trace(layout.maze, layout.start, layout.exits)),
    [layout],
  );
  return (
    <Transport total={Math.max(...traces.map((trace) => trace.moves))} isSlow={isSmall(layout)}>
      {(moves) => (
        <>
          <div class="search-panes">
            {SEARCHES.map((search, index) => (
              <SearchPane
                key={search.name}
                layout={bare}
                search={search}
                trace={traces[index]!}
                moves={moves}
              />
            ))}
          </div>
          <ul class="legend across" aria-label="Legend">
            {LEGEND.map(([meaning, ink]) => (
              <li key={meaning} style={{ '--ink': ink }}>
                {meaning}
              </li>
            ))}
          </ul>
          {layout.features.size > 0 && (
            <p class="hint">These two go by the walls alone, and ignore the features.</p>
          )}
        </>
      )}
    </Transport>
  );
}
