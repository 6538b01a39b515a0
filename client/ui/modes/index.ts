import type { ModeName } from '../../../shared/modes/settings.js';
import { escapeView } from './escape.js';
import { huntView } from './hunt.js';
import { teamsView } from './teams.js';
import type { ModeView } from './view.js';

/** The plain race and the party have none: the HUD and the results are theirs as they stand. */
export const MODE_VIEWS: Partial<Record<ModeName, ModeView>> = {
  teams: teamsView,
  escape: escapeView,
  hunt: huntView,
};
