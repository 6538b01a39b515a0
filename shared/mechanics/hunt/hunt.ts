import { flag, integer, listOf } from '../../base/codec.js';
import { optional, ranging } from '../../base/rule-numbers.js';
import { speed, TILE_UNITS } from '../../maze/speeds.js';
import { MAX_RACERS } from '../../race/rules.js';
import { canBeCaught, type Level, type Racer, racerPosition } from '../../race/state.js';
import { type Mechanic, Numbers, State } from '../mechanic.js';
import { sideOf, sides } from '../sides.js';
import { standIns } from '../stand-ins.js';

export const [RUNNERS, HUNTERS] = [0, 1];

export const huntNumbers = new Numbers('hunt', {
  sparkUnitsPerTick: speed(52),
  /** A runner this near to a beast, as the crow flies, is slowed to this speed. */
  fearUnits: ranging(0, 2 ** 20)(5 * TILE_UNITS),
  fearUnitsPerTick: speed(26),
  /** The catch that turns a runner into a hunter. */
  lives: ranging(1, 9)(2),
  /** On a stage, the racer who wins it for the runners by getting out, whatever becomes of the rest. */
  decidingRunner: optional(ranging(0, MAX_RACERS - 1)()),
});

export const huntState = new State('hunt', {
  /** A hunter's racer is their spark. Their beast is the chaser with the same number. */
  isHunter: flag,
  isAfraid: flag,
  /** The hunters who have caught them, in order. */
  captors: listOf(integer),
});

export function isHunter(racer: Readonly<Racer>): boolean {
  return huntState.of(racer).isHunter;
}

/** With every key, a spark passes every door, and picks nothing up. */
function makeHunter({ keys }: Level, racer: Racer): void {
  racer.keys = (1 << keys.length) - 1;
  racer.intangible = true;
  huntState.change(racer, { isHunter: true });
}

/** Hunters lead beasts, which slow the runners near them. A runner who is caught too often joins the hunters. */
export const hunt: Mechanic = {
  numbers: huntNumbers,
  states: [huntState],
  needs: [sides, standIns],

  onStart(level, racers) {
    const dens = level.lairs.length > 0 ? level.lairs : level.exits.slice(0, 1);
    for (const [index, racer] of racers.filter((each) => sideOf(each) === HUNTERS).entries()) {
      racer.tile = dens[index % dens.length]!;
      makeHunter(level, racer);
    }
  },

  /** Any racer may come to need a beast. */
  chaserSlots: (racerCount) => racerCount,

  /** A spark flies over mud and boost lanes alike. */
  speed(level, racer, _, usual) {
    const { sparkUnitsPerTick, fearUnitsPerTick } = huntNumbers.of(level);
    if (isHunter(racer)) return sparkUnitsPerTick;
    return huntState.of(racer).isAfraid ? Math.min(usual, fearUnitsPerTick) : usual;
  },

  onCatch(level, racer, beast) {
    huntState.change(racer, { captors: [...huntState.of(racer).captors, beast] });
    if (racer.catches >= huntNumbers.of(level).lives) makeHunter(level, racer);
  },

  /** Fear is judged against committed strides, as a catch is, so it needs no fuse. */
  afterMove(level, racer, beasts, tick) {
    const { fearUnits } = huntNumbers.of(level);
    const { x, y } = racerPosition(level.maze, racer);
    const isAfraid =
      canBeCaught(racer, tick) &&
      beasts.some((beast) => beast !== null && (beast.x - x) ** 2 + (beast.y - y) ** 2 <= fearUnits ** 2);
    if (isAfraid !== huntState.of(racer).isAfraid) huntState.change(racer, { isAfraid });
  },
};
