import { STYLES } from '../../shared/maze/generate.js';
import { MazeError } from '../../shared/maze/maze.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import type { Entrant } from '../../shared/protocol/messages.js';
import { chaserCount } from '../../shared/protocol/settings.js';
import { checkLevel } from '../../shared/race/level.js';
import type { Level } from '../../shared/race/state.js';
import { buildLevel } from '../levels/build.js';
import { distinctName, freshLook } from './identity.js';
import type { Room } from './room.js';

const BOT_NAMES = [
  'Bolt',
  'Pixel',
  'Dart',
  'Gizmo',
  'Nova',
  'Sprocket',
  'Zip',
  'Echo',
  'Flux',
  'Widget',
  'Blip',
  'Volt',
];

/** Humans first. Rivals fill whatever places the cap leaves. */
export function entrantsFor({ members, settings }: Pick<Room, 'members' | 'settings'>): Entrant[] {
  const entrants: Entrant[] = members
    .filter(({ role }) => role === 'racer')
    .map(({ id, name, look }) => ({ id, name, look, skill: null }));
  settings.rivals.slice(0, Math.max(0, settings.maxRacers - entrants.length)).forEach((skill, index) => {
    const name = distinctName(BOT_NAMES[index % BOT_NAMES.length]!, entrants);
    entrants.push({ id: `bot${index}`, name, look: freshLook(entrants), skill });
  });
  return entrants;
}

/** Never takes a client's word for it that a maze can be finished. */
export function customLevel(link: string): Level {
  try {
    return checkLevel(decodeLayout(link));
  } catch (error) {
    throw error instanceof MazeError ? new Refusal('bad-maze', error.message) : error;
  }
}

export function levelFor({ settings, raceCount }: Room, racers: number, seed: string): Level {
  if (settings.customMaze !== null) return customLevel(settings.customMaze);
  const style = settings.style === 'mixed' ? STYLES[raceCount % STYLES.length]! : settings.style;
  return buildLevel(seed, {
    size: settings.size,
    style,
    keys: settings.keys,
    lairs: chaserCount(settings, racers),
  });
}
