import { idleTick } from '../../../shared/mechanics/idleness.js';
import { hasSides } from '../../../shared/mechanics/index.js';
import { hasStandIn, standInState } from '../../../shared/mechanics/stand-ins.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { seconds } from '../../../shared/race/rules.js';
import type { RaceState } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';

const WARNING_TICKS = seconds(3);

/** Tells a racer that a bot is steering for them, or soon will be. */
export function standInNews({ allows }: RoomInfo, race: LiveRace, state: RaceState): string | null {
  const { scenery, ownRacer, self } = race;
  if (!ownRacer || !hasSides(scenery.level) || !allows.standIns) return null;
  if (hasStandIn(ownRacer)) return t('goal.standIn');
  // Before a first press, the opening seconds are for saying what to do.
  const warningTicks = standInState.of(ownRacer).pressTick === null ? 0 : WARNING_TICKS;
  return state.tick >= idleTick(scenery.level, state, self!) - warningTicks ? t('goal.idle') : null;
}
