import type { VNode } from 'preact';
import type { PictureSource } from '../../game/renderer.js';
import { useLoaded } from '../parts/hooks.js';
import { loadRenderer, BoardView } from '../parts/board-view.js';

/** Nothing can be shown without the board, so the race is fetched after it. */
async function loadSource(): Promise<PictureSource> {
  await loadRenderer();
  return (await import('./demo.js')).loadDemo();
}

/** A recorded bot race behind the menu. The menu works without it. */
export function Backdrop(): VNode {
  const { value: source } = useLoaded(loadSource, 'demo');
  return (
    <div class="backdrop" aria-hidden="true">
      {source && <BoardView source={source} quiet />}
    </div>
  );
}
