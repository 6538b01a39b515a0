import { STYLES } from '../../shared/maze/generate.js';
import { MazeError } from '../../shared/maze/maze.js';
import { MODES } from '../../shared/modes/index.js';
import type { LineUp } from '../../shared/modes/mode.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { checkLevel } from '../../shared/race/level.js';
import type { Level } from '../../shared/race/state.js';
import { buildLevel } from '../levels/build.js';
import type { Room } from './room.js';

/** A racer who is away starts too, so that a reload does not cost them the race. */
export function lineUpFor({ members, rivals, settings }: Room): LineUp {
  const humans = members
    .filter(({ role }) => role === 'racer')
    .map(({ id, name, look }) => ({ id, name, look, skill: null }));
  return MODES[settings.mode].lineUp(settings, humans, rivals);
}

/** Never takes a client's word for it that a maze can be finished. */
export function customLevel(link: string): Level {
  try {
    return checkLevel(decodeLayout(link));
  } catch (error) {
    throw error instanceof MazeError ? new Refusal('bad-maze', error.message) : error;
  }
}

export function levelFor({ settings, raceCount }: Room, lairs: number, seed: string): Level {
  const { customMaze, size, keys } = settings;
  if (customMaze !== null) return customLevel(customMaze);
  const style = settings.style === 'mixed' ? STYLES[raceCount % STYLES.length]! : settings.style;
  return buildLevel(seed, { size, style, keys, lairs });
}
