import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { seconds } from '../../../shared/race/rules.js';
import type { RaceState } from '../../../shared/race/state.js';
import { hasStandIns, idleTick } from '../../../shared/mechanics/idleness.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';

const WARNING_TICKS = seconds(3);

/** Tells a racer that a bot is steering for them, or soon will be. */
export function standInNews({ kind }: RoomInfo, race: LiveRace, state: RaceState): string | null {
  const { scenery, runner, self } = race;
  if (!runner || !hasStandIns(scenery.mode, kind)) return null;
  if (runner.part!.hasStandIn) return t('goal.standIn');
  // Before a first press, the opening seconds are for saying what to do.
  const warningTicks = runner.part!.pressTick === null ? 0 : WARNING_TICKS;
  return state.tick >= idleTick(scenery.level, state, self!) - warningTicks ? t('goal.idle') : null;
}
