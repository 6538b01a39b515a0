import { useSignal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { neighbour, NO_TILE, type Tile, tileAt, tilesWith, WALL } from '../../../shared/maze/grid.js';
import { featuresOverWalls, featuresUnderWalls } from '../../art/ground.js';
import { INK } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { Layers } from '../parts/layers.js';
import { Marks, routePath, tilesPath } from '../parts/maze-figure.js';
import type { Draft } from './draft.js';
import { BRUSHES, tilesBetween, type Tool } from './edits.js';
import { sheetShortcut } from './shortcuts.js';

/** The sheet draws walls a whole tile thick, which leaves less room than the board has. */
const FEATURE_SCALE = 0.62;
/** The route must show on a white picture, and the picture through the walls. */
const UNDERLAY_OPACITY = 0.6;
const TRACING_OPACITY = 0.55;
const CROSS = 'm.25.25l.5.5m0-.5l-.5.5';

type SheetPointer = TargetedPointerEvent<SVGSVGElement>;

interface SheetProps {
  draft: Draft;
  /** Null to scroll instead of draw. */
  tool: Tool | null;
  zoom: number;
  /** The address of a picture to show under the walls. */
  underlay?: string;
}

/** The maze as squares to draw on, by mouse, finger, or arrow keys and Enter. */
export function Sheet({ draft, tool, zoom, underlay }: SheetProps): VNode {
  const layout = draft.layout.value;
  const { maze } = layout;
  const stroke = useRef<{ pointerId: number; tile: Tile } | null>(null);
  const cursor = useSignal<Tile>(0);
  const walls = useMemo(() => tilesPath(maze, tilesWith(maze.tiles, WALL)), [maze]);
  const whole = { x: -0.5, y: -0.5, width: maze.cols, height: maze.rows };
  const cursorTile = Math.min(cursor.value, maze.tiles.length - 1);

  const tileUnder = ({ clientX, clientY, currentTarget }: SheetPointer): Tile => {
    const toSheet = currentTarget.getScreenCTM()?.inverse();
    if (!toSheet) return NO_TILE;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSheet);
    return tileAt(maze, Math.round(y), Math.round(x));
  };
  const onPointerDown = (event: SheetPointer): void => {
    const tile = tileUnder(event);
    if (tool === null || tile === NO_TILE || event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    draft.draw(tool, tile);
    stroke.current = BRUSHES.includes(tool) ? { pointerId: event.pointerId, tile } : null;
  };
  const onPointerMove = (event: SheetPointer): void => {
    const [last, tile] = [stroke.current, tileUnder(event)];
    if (tool === null || last?.pointerId !== event.pointerId || tile === NO_TILE || tile === last.tile)
      return;
    draft.drawOn(tool, tilesBetween(maze, last.tile, tile));
    last.tile = tile;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = sheetShortcut(event);
    const next = action === null || action === 'draw' ? NO_TILE : neighbour(maze, cursorTile, action);
    if (next !== NO_TILE) cursor.value = next;
    else if (tool !== null && action === 'draw') draft.draw(tool, cursorTile);
    else return;
    event.preventDefault();
  };
  const endStroke = (): null => (stroke.current = null);

  return (
    <div
      class="sheet card"
      tabIndex={0}
      role="application"
      aria-label={t('editor.sheet')}
      onKeyDown={onKeyDown}
    >
      <svg
        class={tool === null ? 'maze-figure' : 'maze-figure drawing'}
        style={{ '--zoom': zoom }}
        viewBox={`-.5 -.5 ${maze.cols} ${maze.rows}`}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onTouchMove={(event) => tool !== null && event.preventDefault()}
        onPointerUp={endStroke}
        onPointerCancel={endStroke}
      >
        <pattern id="squares" x="-.5" y="-.5" width="1" height="1" patternUnits="userSpaceOnUse">
          <rect width="1" height="1" fill={INK.night} stroke="#232c63" stroke-width=".06" />
        </pattern>
        <rect {...whole} fill="url(#squares)" />
        {underlay && (
          <image {...whole} href={underlay} opacity={UNDERLAY_OPACITY} preserveAspectRatio="none" />
        )}
        <Layers layers={featuresUnderWalls(layout)} />
        <path d={walls} fill={INK.wall} fill-opacity={underlay ? TRACING_OPACITY : 1} />
        <path d={tilesPath(maze, draft.traps.value, CROSS)} stroke={INK.danger} stroke-width=".14" />
        <path d={tilesPath(maze, draft.cutOff.value)} fill={INK.danger} fill-opacity=".35" />
        <path d={routePath(maze, draft.route.value)} stroke={INK.route} stroke-width=".22" />
        <Layers layers={featuresOverWalls(layout, undefined, FEATURE_SCALE)} />
        <Marks layout={layout} scale={maze.cols < 13 ? 0.38 : 0.55} />
        <path class="cursor" d={tilesPath(maze, [cursorTile])} stroke={INK.light} stroke-width=".12" />
      </svg>
    </div>
  );
}
