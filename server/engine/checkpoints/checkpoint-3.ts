import { NO_FEATURES } from '../../../shared/maze/features.js';
import type { Results } from '../../../shared/protocol/messages.js';
import { worldForStyle } from '../../../shared/modes/settings.js';
import type { WireLevel } from '../../../shared/protocol/wire-level.js';
import type { Level } from '../../../shared/race/state.js';
import type { Room4 } from './checkpoint-4.js';
import { playlistOf } from '../room/lobby/playlist.js';
import type { Phase, ResultsPhase } from '../room/room.js';

type Featureless<T> = Omit<T, 'features' | 'doorKeys' | 'world'>;

export interface Results3 extends Omit<Results, 'level'> {
  readonly level: Featureless<WireLevel>;
}

/** A room from before worlds. */
export interface Room3 extends Omit<Room4, 'settings' | 'playlist' | 'phase' | 'lastLevel'> {
  readonly settings: Omit<Room4['settings'], 'world'>;
  readonly phase:
    { readonly name: 'lobby' } | (Omit<ResultsPhase, 'results'> & { readonly results: Results3 });
  readonly lastLevel: Featureless<Level> | null;
}

export interface Checkpoint3 {
  readonly version: 3;
  readonly room: Room3;
  readonly round: { readonly replayId: string } | null;
}

const PLAIN = { world: 'neon', doorKeys: 0 } as const;

function phaseOf({ phase }: Room3): Phase {
  if (phase.name === 'lobby') return phase;
  return {
    ...phase,
    results: { ...phase.results, level: { ...phase.results.level, ...PLAIN, features: [] } },
  };
}

export function upgradeRoom3(room: Room3): Room4 {
  const { settings, kind, lastLevel } = room;
  return {
    ...room,
    settings: { ...settings, world: kind.name === 'ladder' ? 'neon' : worldForStyle(settings.style) },
    playlist: playlistOf(settings.customMaze),
    phase: phaseOf(room),
    lastLevel: lastLevel && { ...lastLevel, ...PLAIN, features: NO_FEATURES },
  };
}
