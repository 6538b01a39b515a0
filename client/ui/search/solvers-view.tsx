import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NO_FEATURES } from '../../../shared/maze/features.js';
import { pointText } from '../../../shared/maze/grid.js';
import { type SearchTrace, traceBfs, traceDfs } from '../../../shared/maze/trace.js';
import { INK } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { type Marked, MazeFigure, routePath, tilesPath } from '../parts/maze-figure.js';
import { FigureSlot } from './figure-slot.js';
import type { ReportedSearch } from './program-search.js';
import { TextbookFigure } from './textbook.js';
import { Transport } from './transport.js';

const TEXTBOOK_SIDE = 12;
/** More of a queue or a stack would take the maze's room. */
const TILES_LISTED = 6;
const LEGEND = [
  ['visited', '#14495e'],
  ['waiting', INK.frontier],
  ['path', INK.key],
] as const;

const isSmall = ({ maze }: Marked): boolean => Math.max(maze.rows, maze.cols) <= TEXTBOOK_SIDE;

/** The end that the search takes from: a queue's front, or a stack's top. */
function nextInLine(name: string, tiles: string[]): string[] {
  if (tiles.length <= TILES_LISTED) return tiles;
  return name === 'BFS' ? [...tiles.slice(0, TILES_LISTED), '…'] : ['…', ...tiles.slice(-TILES_LISTED)];
}

interface PaneProps {
  layout: Marked;
  name: string;
  trace: SearchTrace;
  moves: number;
  isProgram?: boolean;
}

function SearchPane({ layout, name, trace, moves, isProgram }: PaneProps): VNode {
  const { maze } = layout;
  const moment = trace.at(moves);
  const path = (moment.done && trace.path) || [];
  const outcome = !moment.done ? 'searching' : trace.path ? 'found' : 'notFound';
  const named = { search: isProgram ? 'program' : name };
  const label = t('search.figure', { search: name });
  const waiting = moment.waiting.map((tile) => `(${pointText(maze, tile)})`);
  return (
    <section class="search-pane" aria-label={name}>
      <h3>
        <bdi translate={false}>{name}</bdi> <small>{t('search.how', named)}</small>
      </h3>
      <p class={`tally ${outcome}`}>
        {t(`search.${outcome}`, { count: moment.visited.length, steps: path.length - 1 })}
      </p>
      <FigureSlot maze={maze}>
        {isSmall(layout) ? (
          <TextbookFigure layout={layout} label={label} moment={moment} path={path} />
        ) : (
          <MazeFigure layout={layout} label={label}>
            <path d={tilesPath(maze, moment.visited)} fill={INK.route} fill-opacity=".25" />
            <path d={tilesPath(maze, moment.waiting)} fill={INK.frontier} fill-opacity=".8" />
            <path d={routePath(maze, path)} stroke={INK.key} stroke-width=".5" />
          </MazeFigure>
        )}
      </FigureSlot>
      <p class="hint">{t('search.order', named)}</p>
      {isSmall(layout) && !isProgram && (
        <p class="holder">
          {t('search.holder', { ...named, tiles: nextInLine(name, waiting).join(' ') || t('search.empty') })}
        </p>
      )}
    </section>
  );
}

/** The library's BFS and DFS side by side, from the start to an exit. They go by the walls alone. A program's search stands beside them. */
export function SolversView({ layout, program }: { layout: Marked; program?: ReportedSearch }): VNode {
  const bare = useMemo(() => ({ ...layout, keys: [], lairs: [], features: NO_FEATURES }), [layout]);
  const { maze, start, exits } = layout;
  const bfs = useMemo(() => traceBfs(maze, start, exits), [layout]);
  const dfs = useMemo(() => traceDfs(maze, start, exits), [layout]);
  return (
    <Transport total={Math.max(bfs.moves, dfs.moves, program?.trace.moves ?? 0)} isSlow={isSmall(layout)}>
      {(moves) => (
        <>
          <div
            class="search-panes"
            style={isSmall(layout) ? { '--cols': maze.cols, '--rows': maze.rows } : {}}
          >
            {program && (
              <SearchPane layout={bare} name={program.name} trace={program.trace} moves={moves} isProgram />
            )}
            <SearchPane layout={bare} name="BFS" trace={bfs} moves={moves} />
            <SearchPane layout={bare} name="DFS" trace={dfs} moves={moves} />
          </div>
          <ul class="legend across" aria-label={t('search.legend')}>
            {LEGEND.map(([meaning, ink]) => (
              <li key={meaning} style={{ '--ink': ink }}>
                {t(`search.${meaning}`)}
              </li>
            ))}
          </ul>
          {program && <p class="hint walls-only">{t('search.asAsked')}</p>}
          {layout.features.size > 0 && <p class="hint walls-only">{t('search.wallsOnly')}</p>}
        </>
      )}
    </Transport>
  );
}
