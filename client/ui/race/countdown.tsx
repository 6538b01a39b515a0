import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LiveRace } from '../../net/live-race.js';
import { announcement } from '../../state/messages.js';
import { playSound } from '../../state/sound.js';

const GO_MS = 600;
const CHECK_MS = 16;

function wordAt(countdownMs: number): string {
  if (countdownMs > 0) return String(Math.ceil(countdownMs / 1000));
  return countdownMs > -GO_MS ? 'Go!' : '';
}

export function Countdown({ race }: { race: LiveRace }): VNode | null {
  const [word, setWord] = useState('');
  useEffect(() => {
    const timer = setInterval(() => {
      const now = race.isPaused ? '' : wordAt(race.countdownMs);
      setWord(now);
      if (now === '') clearInterval(timer);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [race]);
  useEffect(() => {
    if (word === '') return;
    announcement.value = word;
    playSound(word === 'Go!' ? 'go' : 'count');
  }, [word]);
  const { maze, start } = race.scenery.level;
  // It keeps to the half of the board where the racers are not.
  return word === '' ? null : (
    <div key={word} class={start < maze.tiles.length / 2 ? 'countdown low' : 'countdown'} aria-hidden="true">
      {word}
    </div>
  );
}
