import { stepFrom } from '../../../shared/maze/features.js';
import { canGo, neighbour, NO_TILE } from '../../../shared/maze/grid.js';
import type { Fight } from '../../../shared/party/running-order.js';
import { shouldDodge } from '../../../shared/powers/attacks.js';
import { keysMissing } from '../../../shared/race/keys.js';
import { isGuided, type Racer, type RaceState } from '../../../shared/race/state.js';
import { doorNumber } from '../../art/features.js';
import type { Scenery } from '../../picture/picture.js';
import { counted, isolated } from '../words.js';

/** What a power is doing to the racer, most urgent first. */
function powerNews({ entrants }: Scenery, racer: Readonly<Racer>, tick: number): string | null {
  if (!racer.powers) return null;
  const { strike, lure, hit, waitedTicks, drillingSince } = racer.powers;
  const nameOf = ({ by }: { by: number }): string => isolated(entrants[by]!.name);
  if (strike && racer.protectedUntil <= strike.tick)
    return `${nameOf(strike)} strikes!${shouldDodge(racer) ? ' Dash!' : ''}`;
  if (hit && tick < racer.stunnedUntil && racer.caughtBy === null) return `Struck by ${nameOf(hit)}!`;
  if (tick < racer.stunnedUntil) return null;
  if (hit && waitedTicks > 0) return `Barred by ${nameOf(hit)}. Wait or turn`;
  if (lure) return `${nameOf(lure)} set the chasers on you!`;
  if (drillingSince > 0) return 'Steer into a wall to drill it';
  return isGuided(racer, tick) ? 'Guide is steering. Hold tight!' : null;
}

/** Why a feature is holding the racer up. */
function featureNews({ level }: Scenery, racer: Readonly<Racer>, tick: number): string | null {
  const { tile, heading, keys } = racer;
  if (racer.moving) {
    const canDash = tick >= racer.dashReadyAt;
    return level.features.get(tile)?.kind === 'mud' && canDash ? 'Mud! A dash skips over it' : null;
  }
  const way = racer.wish ?? heading;
  if (!canGo(level.maze, tile, way) || stepFrom(level, tile, way, keys) !== NO_TILE || racer.steps === 0)
    return null;
  const ahead = level.features.get(neighbour(level.maze, tile, way));
  return ahead?.kind === 'door'
    ? `That door needs key ${doorNumber(level, ahead.key)! + 1}`
    : 'That gate goes the other way';
}

/** What the racer should do now. */
export function objectiveOf(scenery: Scenery, racer: Readonly<Racer>, tick: number): string {
  const news = powerNews(scenery, racer, tick);
  if (news) return news;
  if (tick < racer.stunnedUntil) return 'Caught! Shake it off…';
  const hindrance = featureNews(scenery, racer, tick);
  if (hindrance) return hindrance;
  const goal = scenery.mode.goal(scenery.level, racer);
  if (goal.name !== 'keys')
    return goal.name === 'opened-exit' ? 'The exit is open. Run!' : 'Race to the green exit';
  if (goal.missing === goal.toChooseFrom)
    return `Collect ${counted(goal.missing, 'key')}, then reach the exit`;
  return `Take any ${counted(goal.missing, racer.keys ? 'more key' : 'key')}, then exit`;
}

/** For a watcher: who is fighting, and what each still needs. */
export function fightText({ entrants }: Scenery, { racers }: RaceState, { racer, rival }: Fight): string {
  const describe = (index: number): string => {
    const missing = racers[index] ? keysMissing(racers[index]) : 0;
    return `${isolated(entrants[index]!.name)} (${missing > 0 ? `${counted(missing, 'key')} to go` : 'to the exit'})`;
  };
  return rival === null ? describe(racer) : `${describe(racer)} v ${describe(rival)}`;
}
