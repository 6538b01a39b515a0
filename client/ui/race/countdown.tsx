import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { colOf, rowOf } from '../../../shared/maze/grid.js';
import { waitOf } from '../../../shared/mechanics/pursuit.js';
import type { Level } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';
import { announcement } from '../../state/messages.js';
import { playSound } from '../../state/sound.js';

const GO_MS = 400;
const CHECK_MS = 16;
const MIDDLE_SHARE = 0.24;

/** Until the first of these racers may run. Zero for Go, and null after that. */
function secondsLeft(
  { isPaused, countdownMs, prediction, snapshot, tickMs }: LiveRace,
  racers: readonly number[],
): number | null {
  const waits = racers.flatMap((racer) => prediction.confirmed.racers[racer] ?? []).map(waitOf);
  const leftMs =
    countdownMs + (waits.length > 0 ? Math.max(0, Math.min(...waits) - snapshot.goTick) * tickMs : 0);
  return isPaused || leftMs <= -GO_MS ? null : Math.max(0, Math.ceil(leftMs / 1000));
}

/** It keeps off the start, where that is near the middle of the maze or a camera will close in on it. */
function sideOf({ maze, start }: Level, zooms: boolean): 'above' | 'below' | 'middle' {
  const [down, across] = [rowOf(maze, start) / maze.rows - 0.5, colOf(maze, start) / maze.cols - 0.5];
  if (!zooms && Math.max(Math.abs(down), Math.abs(across)) > MIDDLE_SHARE) return 'middle';
  return down < 0 ? 'below' : 'above';
}

/** Its figures are hollow, since the countdown is when players read the maze. */
export function Countdown({
  race,
  zooms,
  racers = [race.self ?? -1],
}: {
  race: LiveRace;
  zooms: boolean;
  racers?: readonly number[];
}): VNode | null {
  const [count, setCount] = useState(secondsLeft(race, racers));
  useEffect(() => {
    const timer = setInterval(() => {
      const now = secondsLeft(race, racers);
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
    <div
      class={`countdown ${sideOf(race.scenery.level, zooms)} ${count === 0 ? 'go' : ''}`}
      aria-hidden="true"
      translate={false}
    >
      <b key={word}>{word}</b>
    </div>
  );
}
