import type { Steps } from '../../../../shared/base/steps.js';
import { STYLES } from '../../../../shared/maze/styles.js';
import { worldInTurn, type WorldName } from '../../../../shared/maze/worlds.js';
import { decodeLayout } from '../../../../shared/protocol/maze-link.js';
import { unprovenLevel } from '../../../../shared/race/level.js';
import type { Level } from '../../../../shared/race/state.js';
import { buildingLevel, type Recipe } from '../../levels/build.js';
import type { HasTime } from '../../race/race.js';
import type { RoomContext } from '../context.js';
import type { Room } from '../room.js';
import { lineUpFor, roundMode, roundSettings } from './plan.js';

/** The race has not started, and its level is part built. Asking again carries on from there. */
export class StillBuilding extends Error {}

interface CustomOrder {
  readonly link: string;
  readonly world: WorldName | 'mixed';
}

type LevelOrder = Recipe | CustomOrder;

/** No checkpoint has these, so a room that moves starts its level afresh. */
const underWay = new WeakMap<Room, { readonly order: LevelOrder; readonly steps: Steps<Level> }>();

function orderFor(room: Room): LevelOrder {
  const { code, raceCount } = room;
  const { customMaze, size, style, world, keys: keysNeeded } = roundSettings(room);
  if (customMaze !== null) return { link: customMaze, world };
  const { keys, chasers: lairs } = lineUpFor(room);
  return {
    world: world === 'mixed' ? worldInTurn(code, raceCount) : world,
    size,
    style: style === 'mixed' ? STYLES[raceCount % STYLES.length] : style,
    keys,
    keysNeeded: roundMode(room).ignores.includes('keys') ? keys : keysNeeded,
    lairs,
  };
}

function* filling(order: LevelOrder, seed: string): Steps<Level> {
  // A custom maze was proved on its way in.
  const level = 'link' in order ? unprovenLevel(decodeLayout(order.link)) : yield* buildingLevel(seed, order);
  // Setting the race up is dear too, and may have to wait for the next slice.
  yield;
  return order.world === 'mixed' ? level : { ...level, world: order.world };
}

/** A new level for the race that `planned` describes. Throws `StillBuilding` once its time is up, so that other rooms get theirs. */
export function nextLevel(room: Room, planned: Room, context: RoomContext, hasTime: HasTime): Level {
  const order = orderFor(planned);
  const begun = underWay.get(room);
  const steps =
    begun && JSON.stringify(begun.order) === JSON.stringify(order)
      ? begun.steps
      : filling(order, context.secret());
  underWay.delete(room);
  do {
    const step = steps.next();
    if (step.done) return step.value;
  } while (hasTime());
  underWay.set(room, { order, steps });
  throw new StillBuilding();
}
