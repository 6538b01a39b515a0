import { flag, integer, oneOf, orNull, record } from '../base/codec.js';
import { landingOf, stepFrom } from '../maze/features.js';
import { canGo, type Direction, DIRECTIONS, neighbour, NO_TILE, opposite } from '../maze/grid.js';
import { duration } from '../race/rules.js';
import type { Level, Racer } from '../race/state.js';
import { canStep, goOn, onwardWay, takeWish } from '../race/steering.js';
import { type Mechanic, Numbers, State } from './mechanic.js';
import { isGuided } from './powers/guide.js';
import { hasStandIn } from './stand-ins.js';

export const junctionNumbers = new Numbers('junctions', {
  /** The same direction again this soon is still the same press: a long swipe, or a finger that shook. */
  repeatTicks: duration(20),
});

const way = oneOf(DIRECTIONS);

export const junctionState = new State('junction', {
  waits: flag,
  /** A press made on the way to the next junction. */
  kept: orNull(way),
  lastPress: orNull(record({ way, tick: integer })),
});

/** A stand-in steers as any bot does. */
export function waitsAtJunctions(racer: Readonly<Racer>): boolean {
  return junctionState.of(racer).waits && !hasStandIn(racer);
}

type Arrival = Pick<Racer, 'tile' | 'heading' | 'keys'>;

/** The ways that can be taken from a tile, but for the way back. Out of a portal, none is the way back. */
export function waysOn(level: Level, { tile, heading, keys }: Readonly<Arrival>): Direction[] {
  const back = landingOf(level, tile) === tile ? opposite(heading) : null;
  return DIRECTIONS.filter((each) => each !== back && stepFrom(level, tile, each, keys) !== NO_TILE);
}

/** The way on from a tile that leaves no choice. Null at a junction, and wherever any racer would stop. */
export function onlyWay(level: Level, at: Readonly<Arrival>): Direction | null {
  return waysOn(level, at).length > 1 ? null : onwardWay(level, at.tile, at.heading, at.keys);
}

/** In a hall: any side that is open here was open a step ago too. */
function isOpenFloor({ maze }: Level, { tile, heading }: Readonly<Racer>): boolean {
  const back = opposite(heading);
  return DIRECTIONS.every(
    (side) =>
      side % 2 === heading % 2 || !canGo(maze, tile, side) || canGo(maze, neighbour(maze, tile, side), back),
  );
}

/** One press takes one junction however long it is held, or a key that was slow to come up would skip the next. */
function chosenWay(level: Level, racer: Readonly<Racer>): Direction | null {
  const { held, wish, heading } = racer;
  const crossesHall = held && wish === heading && isOpenFloor(level, racer);
  const chosen = junctionState.of(racer).kept ?? (crossesHall ? heading : null);
  return chosen !== null && canStep(level, racer, chosen) ? chosen : null;
}

/** Before the start, and in a stun, a racer may have been aimed and yet not have left. */
function isStanding({ progress, moving, cornering, stunnedUntil }: Readonly<Racer>, tick: number): boolean {
  return progress === 0 && (!moving || !cornering || tick < stunnedUntil);
}

function dropKept(racer: Racer): void {
  if (junctionState.of(racer).kept !== null) junctionState.change(racer, { kept: null });
}

/** The racer stops at each junction until told the way. It reads only the tiles next to them, so fog changes nothing. */
export const junctions: Mechanic = {
  numbers: junctionNumbers,
  states: [junctionState],

  onStart(_, racers, { waiters }) {
    for (const index of waiters) junctionState.change(racers[index]!, { waits: true });
  },

  onWish(level, racer, tick) {
    const { wish, heading } = racer;
    if (wish === null || !waitsAtJunctions(racer)) return false;
    const { kept, lastPress } = junctionState.of(racer);
    const isRepeat = lastPress?.way === wish && tick < lastPress.tick + junctionNumbers.of(level).repeatTicks;
    const actsNow = isStanding(racer, tick) || wish === opposite(heading);
    junctionState.change(racer, {
      kept: actsNow ? null : isRepeat ? kept : wish,
      lastPress: { way: wish, tick },
    });
    return !actsNow;
  },

  onArrival(level, racer) {
    if (!waitsAtJunctions(racer)) return false;
    const onward = onlyWay(level, racer);
    if (onward !== null) {
      goOn(racer, onward);
      return true;
    }
    const chosen = chosenWay(level, racer);
    dropKept(racer);
    if (chosen !== null) {
      takeWish(racer, chosen);
      return true;
    }
    goOn(racer, null);
    // It would set them off again at once. A wish for a wall stays, for a Drill.
    if (racer.wish !== null && canStep(level, racer, racer.wish)) racer.wish = null;
    return true;
  },

  /** Whatever else has moved the racer has taken them off the way to that junction. */
  afterMove(_, racer, __, tick) {
    if (racer.progress < 0 || isGuided(racer, tick) || hasStandIn(racer)) dropKept(racer);
  },
};
