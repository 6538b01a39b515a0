import { type Codec, type Codecs, record } from '../base/codec.js';
import type { Random } from '../base/random.js';
import { type NumbersIn, type RuleTable, usualNumbers } from '../base/rule-numbers.js';
import type { Barrier, Command, Effect, Press } from '../race/commands.js';
import type { Order } from '../race/fuse.js';
import type { Rules } from '../race/rules.js';
import type { WholeRace } from '../race/standings.js';
import type { Level, Position, Racer } from '../race/state.js';
import type { PowerName } from './powers/names.js';

/** The race at its settled tick. Nothing that decides a race reads a later one, so lag cannot change it. */
export interface SettledRace extends WholeRace {
  /** Look here for orders, but never for presses: when those arrive depends on lag. */
  readonly pending: readonly Command[];
  readonly random: Random;
  /** The powers that may be dealt. */
  readonly deck: readonly PowerName[];
  readonly fog: boolean;
  readonly humans: readonly number[];
  /** The humans who have been away too long to wait for. */
  readonly givenUpOn: readonly number[];
}

/** How the racers line up. */
export interface Start {
  /** Each of these two has an entry for every racer, or is empty in a race that has no such thing. */
  readonly sides: readonly number[];
  readonly waits: readonly number[];
  /** The racers who wait at junctions. */
  readonly waiters: readonly number[];
}

/** Where a mechanic can take part in a race. A hook may change the racer that it is given, which is `step`'s own copy. */
export interface Hooks {
  onStart: (level: Level, racers: readonly Racer[], start: Start) => void;
  /** In place of one chaser for each lair. */
  chaserSlots: (racerCount: number) => number;
  /** Before the press steers or dashes. */
  onPress: (level: Level, racer: Racer, press: Press) => void;
  /** As a direction is pressed, and as a tile is reached. True if it has done the steering itself. */
  onWish: (level: Level, racer: Racer, tick: number) => boolean;
  onArrival: (level: Level, racer: Racer, tick: number) => boolean;
  beforeMove: (level: Level, racer: Racer, tick: number) => void;
  /** Whether it keeps a racer who wants to move from doing so. */
  holds: (level: Level, racer: Racer, index: number, barriers: readonly Barrier[], tick: number) => boolean;
  /** Units a tick, for a racer who is not dashing. */
  speed: (level: Level, racer: Readonly<Racer>, tick: number, usual: number) => number;
  /** `found` has one bit for each key. */
  onKeys: (level: Level, racer: Racer, found: number, tick: number) => void;
  onCatch: (level: Level, racer: Racer, chaser: number, tick: number) => void;
  afterMove: (level: Level, racer: Racer, chasers: readonly (Position | null)[], tick: number) => void;
  /** The server calls it as each tick settles, and puts the orders on the fuse. It is the only way to reach another racer. */
  issue: (race: SettledRace) => readonly Order[];
}

/** A rule that only some races have. It is on where the race's rules have its numbers. */
export interface Mechanic extends Partial<Hooks> {
  readonly numbers?: Numbers<RuleTable>;
  readonly states?: readonly State<object>[];
  /** Those that are on whenever it is. */
  readonly needs?: readonly Mechanic[];
  /** Carries out the kinds of effect that `EFFECT_OWNERS` gives it. */
  readonly onEffect?: (level: Level, racer: Racer, effect: Effect) => void;
}

interface Ruled {
  readonly rules: Rules;
}

/** A mechanic's own numbers, which a race's rules and its replay hold under one name. */
export class Numbers<Table extends RuleTable> {
  constructor(
    readonly section: string,
    readonly table: Table,
  ) {}

  isIn({ rules }: Ruled): boolean {
    return this.section in rules;
  }

  /** Only for a race that has them. */
  of({ rules }: Ruled): NumbersIn<Table> {
    return Reflect.get(rules, this.section);
  }

  /** The same rules, with this mechanic on. */
  addTo(rules: Rules, changes?: Partial<NumbersIn<Table>>): Rules {
    return { ...rules, [this.section]: { ...usualNumbers(this.table), ...this.of({ rules }), ...changes } };
  }
}

/** What a mechanic keeps for each racer. In a race without the mechanic, it stays as it starts. */
export class State<Fields extends object> {
  readonly codec: Codec<Readonly<Fields>>;

  constructor(
    readonly name: string,
    codecs: Codecs<Fields>,
  ) {
    this.codec = record(codecs);
  }

  of({ states }: Pick<Racer, 'states'>): Readonly<Fields> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `change` writes under this name
    return (states.get(this.name) as Fields | undefined) ?? this.codec.initial;
  }

  change(racer: Racer, changes: Partial<Fields>): void {
    racer.states = new Map(racer.states).set(this.name, { ...this.of(racer), ...changes });
  }
}

/** For what follows from a race's rules alone, and is asked for on every tick. */
export function oncePerRules<Result>(workOut: (level: Ruled) => Result): (level: Ruled) => Result {
  const known = new WeakMap<Rules, Result>();
  return (level) => {
    let result = known.get(level.rules);
    if (result === undefined) known.set(level.rules, (result = workOut(level)));
    return result;
  };
}
