import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { waitOf } from '../../../shared/mechanics/pursuit.js';
import { TICK_MS } from '../../../shared/race/rules.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';
import { announcement } from '../../state/messages.js';
import { playSound } from '../../state/sound.js';

const GO_MS = 400;
const CHECK_MS = 16;

/** Until the member's own racer may run. Zero for Go, and null after that. */
function secondsLeft({ isPaused, countdownMs, prediction, self, snapshot }: LiveRace): number | null {
  const racer = prediction.confirmed.racers[self ?? -1];
  const leftMs = countdownMs + (racer ? Math.max(0, waitOf(racer) - snapshot.goTick) * TICK_MS : 0);
  return isPaused || leftMs <= -GO_MS ? null : Math.max(0, Math.ceil(leftMs / 1000));
}

/** Its figures are hollow, since the countdown is when players read the maze. */
export function Countdown({ race }: { race: LiveRace }): VNode | null {
  const [count, setCount] = useState(secondsLeft(race));
  useEffect(() => {
    const timer = setInterval(() => {
      const now = secondsLeft(race);
      setCount(now);
      if (now === null) clearInterval(timer);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [race]);
  const word = count === 0 ? t('race.go') : String(count);
  useEffect(() => {
    if (count === null) return;
    announcement.value = word;
    playSound(count === 0 ? 'go' : 'count');
  }, [count]);
  return count === null ? null : (
    <div class={count === 0 ? 'countdown go' : 'countdown'} aria-hidden="true" translate={false}>
      <b key={word}>{word}</b>
    </div>
  );
}
