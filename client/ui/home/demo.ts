import { seconds, TICK_MS } from '../../../shared/race/rules.js';
import { reducedMotion } from '../../art/motion.js';
import type { PictureSource } from '../../game/renderer.js';
import { Playback } from '../../picture/playback.js';

const STILL_TICK = seconds(9);

/** A recorded bot race, over and over. */
export async function loadDemo(): Promise<PictureSource> {
  const playback = new Playback((await import('virtual:demo-race')).default);
  const startMs = performance.now();
  const tick = (): number =>
    reducedMotion.peek() ? STILL_TICK : ((performance.now() - startMs) / TICK_MS) % playback.endTick;
  return { picture: () => playback.picture(tick(), null) };
}
