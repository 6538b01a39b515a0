import type { ModeName } from '../../../shared/modes/settings.js';
import { escapeView } from './escape.js';
import { huntView } from './hunt.js';
import { raceView } from './race.js';
import { teamsView } from './teams.js';
import type { ModeView, SidesView } from './view.js';

export const MODE_VIEWS: Record<ModeName, ModeView | SidesView> = {
  race: raceView,
  party: { ...raceView, hasCommentary: true },
  teams: teamsView,
  escape: escapeView,
  hunt: huntView,
};

/** Null where everyone is for themselves. */
export function sidesViewOf(mode: ModeName): SidesView | null {
  const view = MODE_VIEWS[mode];
  return 'lesson' in view ? view : null;
}
