import { type Direction, DIRECTIONS, type Tile } from '../maze/grid.js';
import { MAX_KEYS } from '../maze/keys.js';

/** All that a racer can do. 0 to 3 hold a direction and 4 to 7 tap one. */
export type Action = number;
export const hold = (direction: Direction): Action => direction;
export const tap = (direction: Direction): Action => 4 + direction;
export const heldWay = (action: Action): Direction | null => DIRECTIONS[action] ?? null;
export const RELEASE: Action = 8;
export const DASH: Action = 9;
/** Issued by the room for a racer who leaves. A client cannot send it. */
export const RETIRE: Action = 10;
export const POWER: Action = 11;
/** The calls that teammates make: "help", and from 13 on, "I'll take that key". */
export const HELP: Action = 12;
export const claim = (key: number): Action => 13 + key;
export const LAST_ACTION: Action = claim(MAX_KEYS - 1);

/** A racer's own action. One racer's presses always keep their order. */
export interface Press {
  readonly tick: number;
  readonly racer: number;
  readonly action: Action;
  /** Made by the bot that steers for a person. It is on the fuse, and stands outside the order of their own. */
  readonly byStandIn?: true;
}

/**
 * A chaser's walk over one tile, from `tick` on. It stands alone, so a view can leave out any that are far away.
 */
export interface Stride {
  readonly tick: number;
  /** How long it takes. */
  readonly ticks: number;
  readonly chaser: number;
  readonly tile: Tile;
  /** Null to stand still. */
  readonly direction: Direction | null;
  /** The racer being hunted, or null when resting or on patrol. */
  readonly prey: number | null;
}

/** Replays store a kind by its place in this list, so new ones go at the end. */
export const EFFECT_KINDS = ['strike', 'lure', 'pace', 'deal', 'key', 'free', 'spur'] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** Something that the server does to a racer. It stands outside the order of that racer's presses. */
export interface Effect {
  readonly tick: number;
  readonly effect: EffectKind;
  readonly target: number;
  /** The racer who caused it, if one did. */
  readonly source: number | null;
  /** A whole number whose meaning depends on the kind. */
  readonly amount: number;
}

/** A tile that is shut to every racer but its owner, from `tick` on. Like a stride, it stands alone. */
export interface Barrier {
  readonly tick: number;
  /** How long it stands. */
  readonly ticks: number;
  readonly tile: Tile;
  readonly owner: number;
}

export type Command = Press | Stride | Effect | Barrier;

export function isPress(command: Command): command is Press {
  return 'action' in command;
}

/** Whether a racer pressed it themselves. */
export function isPressBy(racer: number | null, command: Command): command is Press {
  return isPress(command) && command.racer === racer && !command.byStandIn;
}

/** Whether it shows that a person is at the controls. The room releases and retires for someone who has gone. */
export function isTakeover({ byStandIn, action }: Press): boolean {
  return !byStandIn && action !== RELEASE && action !== RETIRE;
}

export function isEffect(command: Command): command is Effect {
  return 'effect' in command;
}

export function isStride(command: Command): command is Stride {
  return 'chaser' in command;
}

export function isBarrier(command: Command): command is Barrier {
  return 'owner' in command;
}

/** Whether a command belongs to a tile. The rest belong to a racer. */
export function isOnTile(command: Command): command is Stride | Barrier {
  return 'tile' in command;
}

/** The racer whom a command acts on. */
export function subjectOf(command: Press | Effect): number {
  return isPress(command) ? command.racer : command.target;
}

function withdrawStandIn(commands: Command[], { tick, racer }: Press): void {
  for (let index = commands.length - 1; index >= 0 && commands[index]!.tick >= tick; index--) {
    const other = commands[index]!;
    if (isPress(other) && other.byStandIn && other.racer === racer) commands.splice(index, 1);
  }
}

/** Adds a command to a list in tick order, after any others of its tick. A person's press withdraws their stand-in's from then on. */
export function schedule(commands: Command[], command: Command): void {
  if (isPress(command) && isTakeover(command)) withdrawStandIn(commands, command);
  let index = commands.length;
  while (index > 0 && commands[index - 1]!.tick > command.tick) index--;
  commands.splice(index, 0, command);
}

/** Removes and returns the commands up to `tick` from a list in tick order. */
export function takeDue<Kind extends Command>(commands: Kind[], tick: number): Kind[] {
  const later = commands.findIndex((command) => command.tick > tick);
  return commands.splice(0, later < 0 ? commands.length : later);
}

export const CHASER_KINDS = ['pursuer', 'ambusher', 'guard'] as const;
export type ChaserKind = (typeof CHASER_KINDS)[number];

export function chaserKind(chaser: number): ChaserKind {
  return CHASER_KINDS[chaser % CHASER_KINDS.length]!;
}
