import { currentObjective } from '../../server/engine/bots/navigation.js';
import { EVERY_KEY, landingOf } from '../../shared/maze/features.js';
import { opposite } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { hold, RELEASE } from '../../shared/race/commands.js';
import { isRunning, nextTile, tileAhead } from '../../shared/race/state.js';
import { onwardWay } from '../../shared/race/steering.js';
import { costIn, fieldTo, wayDown } from '../../shared/routes/cost-field.js';
import { routesOf } from '../../shared/routes/plan.js';

const OVERSHOOT_STEPS = 7;

/** A newcomer's hunting: it heads for the nearest runner, and once there flies straight on. */
function huntingWay(level, spark, { racers }) {
  const runners = racers.filter((racer) => isRunning(racer) && !isHunter(racer)).map(({ tile }) => tile);
  const field = fieldTo(routesOf(level).graph, runners, EVERY_KEY);
  const ahead = tileAhead(level, spark);
  const way = wayDown(field, ahead);
  const isClose = costIn(field, ahead) < OVERSHOOT_STEPS * TILE_UNITS;
  return spark.moving && isClose && way === opposite(spark.heading) ? null : way;
}

/**
 * Plays as a person does: it presses for the junction that is coming up, and turns round when it has overshot.
 * So it gets to the exit however late its presses land. With `atEveryBend`, it does not leave bends to the game.
 * Unless it is told that there is no `fog`, it takes it that the level's tiles may still be arriving.
 */
export function createSteering({ atEveryBend = false, fog = true } = {}) {
  let objective = null;
  let plannedFor = null;
  return (level, racer, state) => {
    if (!racer || !isRunning(racer)) return null;
    if (isHunter(racer)) return huntingWay(level, racer, state);
    if (plannedFor !== level) [objective, plannedFor] = [null, level];
    objective = currentObjective(objective, {
      known: { level, fog },
      traits: { keyOrder: 'best' },
      ring: racer,
      from: racer.tile,
      tick: state?.tick ?? 0,
    });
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
