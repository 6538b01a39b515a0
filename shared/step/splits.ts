import { keysHeld } from '../maze/keys.js';
import { type Racer, racerAt } from '../race/state.js';
import { firstState, type Recording } from './replay.js';
import { alone, stepTo } from './step.js';

/** A racer who cannot finish collects none, whatever they hold. */
export function keysCollected(racer: Readonly<Racer>): number {
  return racer.intangible ? 0 : keysHeld(racer);
}

/** The ticks on which a racer came to hold one key, two keys, and so on. */
export function splitsOf(recording: Recording, racer: number): number[] {
  const { level, commands, endTick } = recording;
  const splits: number[] = [];
  stepTo(level, alone(firstState(recording), racer), commands, endTick, (state) => {
    while (splits.length < keysCollected(racerAt(state, racer))) splits.push(state.tick);
  });
  return splits;
}
