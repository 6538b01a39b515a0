import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Shot } from '../../game/camera.js';
import { Aim } from '../../input/aim.js';
import { listenToMouse } from '../../input/mouse.js';
import type { RaceProps } from '../room-props.js';

type OnShot = (shot: Shot, density: number) => void;

/** Steers the member's racer by the mouse, and rings the spot that it is making for. Give the result to the board, as `onShot`. */
export function useMouse({ client, race }: RaceProps, surface: { current: HTMLElement | null }): OnShot {
  const onShot = useRef<OnShot | null>(null);
  useLayoutEffect(() => {
    if (!surface.current) return undefined;
    const listeners = new AbortController();
    const pointing = listenToMouse(surface.current, (action) => client.act(action), listeners.signal);
    const aim = new Aim();
    const marker = Object.assign(document.createElement('div'), { className: 'aim', hidden: true });
    surface.current.append(marker);
    onShot.current = ({ tilePx, scroll }, density) => {
      const toTiles = (px: number, scrollPx: number): number => (px * density + scrollPx) / tilePx - 0.5;
      const toPx = (tiles: number, scrollPx: number): number => ((tiles + 0.5) * tilePx - scrollPx) / density;
      const at = pointing();
      if (at) aim.point({ x: toTiles(at.x, scroll.x), y: toTiles(at.y, scroll.y) }, at.isFresh);
      const { goal } = aim;
      const racer = goal && race.ownRacer;
      const action = racer && aim.steer(race.scenery, racer, race.state.tick);
      if (action !== null) client.act(action);
      if (marker.hidden !== !racer) marker.hidden = !racer;
      if (goal) marker.style.translate = `${toPx(goal.x, scroll.x)}px ${toPx(goal.y, scroll.y)}px`;
    };
    return () => {
      listeners.abort();
      marker.remove();
      onShot.current = null;
    };
  }, [client, race]);
  return useMemo(() => (shot, density) => onShot.current?.(shot, density), []);
}
