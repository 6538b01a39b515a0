import { isHunter } from '../mechanics/sides.js';
import { keysHeld } from '../maze/keys.js';
import { firstState, type Recording } from './replay.js';
import { alone, stepTo } from './step.js';

/** The ticks on which a racer came to hold one key, two keys, and so on. A hunter collects none. */
export function splitsOf(recording: Recording, racer: number): number[] {
  const { level, commands, endTick } = recording;
  const splits: number[] = [];
  stepTo(level, alone(firstState(recording), racer), commands, endTick, ({ racers, tick }) => {
    while (!isHunter(racers[racer]!) && splits.length < keysHeld(racers[racer]!)) splits.push(tick);
  });
  return splits;
}
