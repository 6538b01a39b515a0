import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';
import { announcement } from '../../state/messages.js';
import { playSound } from '../../state/sound.js';

const GO_MS = 600;
const CHECK_MS = 16;
const LIGHTS = [3, 2, 1];

/** Zero for Go, and null after that. */
function secondsLeft({ isPaused, countdownMs }: LiveRace): number | null {
  return isPaused || countdownMs <= -GO_MS ? null : Math.max(0, Math.ceil(countdownMs / 1000));
}

/** It stands in the clock's place, since the countdown is when players read the maze. */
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
      {LIGHTS.map((light) => (
        <i key={light} class={count <= light ? 'lit' : undefined} />
      ))}
      <b key={word}>{word}</b>
    </div>
  );
}
