import { currentObjective } from '../../server/bots/navigation.js';
import { landingOf } from '../../shared/maze/features.js';
import { opposite } from '../../shared/maze/grid.js';
import { hold, RELEASE } from '../../shared/race/commands.js';
import { onwardWay } from '../../shared/race/movement.js';
import { isRunning, nextTile } from '../../shared/race/state.js';
import { costIn, wayDown } from '../../shared/routes/cost-field.js';

/**
 * Plays as a person does: it presses for the junction that is coming up, and turns round when it has overshot.
 * So it gets to the exit however late its presses land. With `atEveryBend`, it does not leave bends to the game.
 */
export function createSteering({ atEveryBend = false } = {}) {
  let objective = null;
  let plannedFor = null;
  return (level, racer) => {
    if (!racer || !isRunning(racer)) return null;
    if (plannedFor !== level) [objective, plannedFor] = [null, level];
    // It plans as in fog, since the level's tiles may still be arriving.
    objective = currentObjective(objective, { level, fog: true }, racer.tile, racer, { keyOrder: 'best' });
    const [behind, ahead] = [racer.tile, nextTile(level.maze, racer)].map((tile) =>
      racer.progress > 0 ? landingOf(level, tile) : tile,
    );
    if (costIn(objective.field, ahead) > costIn(objective.field, behind)) return opposite(racer.heading);
    const way = wayDown(objective.field, ahead);
    const isOnward = racer.moving && way === onwardWay(level, ahead, racer.heading, racer.keys);
    // Pressed before a portal, the way back out of its far end would turn the racer round.
    const isTooSoon =
      racer.progress > 0 && way === opposite(racer.heading) && landingOf(level, ahead) !== ahead;
    return isTooSoon || (isOnward && !atEveryBend) ? null : way;
  };
}

/** One finger on a keyboard: it holds a direction until it wants another, and lets go before it presses. */
export function createKeyboard(act) {
  let held = null;
  return (direction, isStopped) => {
    if (direction === null || (direction === held && !isStopped)) return;
    if (held !== null) act(RELEASE);
    act(hold((held = direction)));
  };
}
