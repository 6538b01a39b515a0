import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PictureSource } from '../../game/renderer.js';
import { cacheGame } from '../../state/offline/cache.js';
import { loadScreens } from '../load-screens.js';
import { useLoaded } from '../parts/hooks.js';
import { loadRenderer, BoardView } from '../parts/board-view.js';

/** Nothing can be shown without the board, so the race is fetched after it. */
async function loadSource(): Promise<PictureSource> {
  await loadRenderer();
  return (await loadScreens()).loadDemo();
}

/** A recorded bot race behind the menu. The menu works without it. */
export function Backdrop(): VNode {
  const { value: source, error } = useLoaded(loadSource, 'demo');
  useEffect(() => ((source ?? error) ? cacheGame() : undefined), [source, error]);
  return (
    <div class="backdrop" aria-hidden="true">
      {source && <BoardView source={source} quiet />}
    </div>
  );
}
