import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import { paths } from '../../../shared/protocol/urls.js';
import { seconds, TICK_MS } from '../../../shared/race/rules.js';
import { reducedMotion } from '../../art/motion.js';
import type { PictureSource } from '../../game/renderer.js';
import { callApi } from '../../net/api.js';
import { Playback } from '../../picture/playback.js';
import { BASE } from '../../state/route.js';

const STILL_TICK = seconds(9);

/** The server's recorded bot race, over and over. */
export async function loadDemo(): Promise<PictureSource> {
  const playback = new Playback(await callApi<ReplayFile>(BASE, paths.demo));
  const startMs = performance.now();
  const tick = (): number =>
    reducedMotion.peek() ? STILL_TICK : ((performance.now() - startMs) / TICK_MS) % playback.endTick;
  return { picture: () => playback.picture(tick(), null) };
}
