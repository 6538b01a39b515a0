import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import { paths } from '../../../shared/protocol/urls.js';
import { seconds, TICK_MS } from '../../../shared/race/rules.js';
import { reducedMotion } from '../../art/motion.js';
import type { PictureSource } from '../../game/stage.js';
import { callApi } from '../../net/api.js';
import { Playback } from '../../picture/playback.js';
import { BASE } from '../../state/route.js';
import { useLoaded } from '../parts/hooks.js';
import { StageView } from '../parts/stage-view.js';

const STILL_TICK = seconds(9);

function loop(file: ReplayFile): PictureSource {
  const playback = new Playback(file);
  const startMs = performance.now();
  const tick = (): number =>
    reducedMotion.matches ? STILL_TICK : ((performance.now() - startMs) / TICK_MS) % playback.endTick;
  return { picture: () => playback.picture(tick(), null) };
}

/** A recorded bot race behind the menu. The menu works without it. */
export function Backdrop(): VNode {
  const { value: file } = useLoaded(() => callApi<ReplayFile>(BASE, paths.demo), 'demo');
  const source = useMemo(() => file && loop(file), [file]);
  return (
    <div class="backdrop" aria-hidden="true">
      {source && <StageView source={source} quiet />}
    </div>
  );
}
