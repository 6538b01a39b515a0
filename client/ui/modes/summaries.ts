import type { ModeName } from '../../../shared/modes/settings.js';
import type { Look } from '../../../shared/race/entrants.js';
import type { Skill } from '../../../shared/race/skills.js';
import type { MessageKey } from '../../languages/translate.js';
import { KITS } from '../../mechanics/teams/kits.js';

interface ModeSummary {
  /** Each with its look if it has a kit. Empty where all are on one side, and null where everyone is for themselves. */
  readonly sides: readonly { readonly name: MessageKey; readonly look?: Look }[] | null;
  /** Whether players take turns on a side, rather than being balanced across them. */
  readonly takesTurns?: true;
  /** What the lobby fills a room with. Where bots are teammates or prey, fewer and more even ones play better. */
  readonly bots: readonly Skill[];
}

const FREE_FOR_ALL: ModeSummary = { sides: null, bots: ['easy', 'easy', 'normal', 'normal', 'hard'] };

/** All that the menus need to know of a mode. Unlike its view, this is part of their download. */
export const MODE_SUMMARIES: Record<ModeName, ModeSummary> = {
  race: FREE_FOR_ALL,
  party: FREE_FOR_ALL,
  teams: { sides: KITS, bots: ['normal', 'normal', 'normal', 'normal', 'normal'] },
  escape: { sides: [], bots: ['normal', 'normal', 'normal'] },
  hunt: {
    sides: [{ name: 'side.runners' }, { name: 'side.hunters' }],
    takesTurns: true,
    bots: ['normal', 'normal', 'easy'],
  },
};
