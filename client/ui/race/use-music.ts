import { useEffect } from 'preact/hooks';
import { seconds } from '../../../shared/race/rules.js';
import { Band, type Tension } from '../../audio/music.js';
import { tensionOf } from '../../audio/tension.js';
import { TUNES } from '../../audio/tunes.js';
import { looksOf } from '../../mechanics/index.js';
import { preferences } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { liveMixer } from '../../state/sound.js';

const LOOK_MS = 80;
/** Notes are scheduled this far ahead, so that a slow frame is not heard. */
const AHEAD_SECONDS = 0.25;
const LAST_CALL_TICKS = seconds(10);

/** The race's tune, from Go until the race leaves the screen. Its tension never falls. */
export function useMusic(client: Pick<RoomClient, 'race' | 'room'>): void {
  useEffect(() => {
    let band: Band | undefined;
    let tension: Tension = 0;
    const timer = setInterval(() => {
      const [mixer, race, phase] = [liveMixer(), client.race.peek(), client.room.peek()?.phase];
      if (!mixer || !race || race.isPaused || race.countdownMs > 0 || phase?.name !== 'race') return;
      if (document.hidden || preferences.musicVolume.peek() === 0) return;
      const { level } = race.scenery;
      const isClosing = phase.inGrace || phase.endTick - race.tick < LAST_CALL_TICKS;
      const now = isClosing ? 3 : tensionOf(level, race.ownRacer, race.tick);
      if (now > tension) tension = now;
      band ??= new Band(mixer.music, looksOf(level).tune ?? TUNES[level.world]);
      band.playUntil(mixer.context.currentTime + AHEAD_SECONDS, tension);
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [client]);
}
