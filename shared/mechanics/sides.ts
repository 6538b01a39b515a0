/** A hunt's two sides. Teams are numbered from 0 too. */
export const [RUNNERS, HUNTERS] = [0, 1];

export interface TeamRules {
  /** A rescue gives both racers a dash this long, and protects them for this long. */
  readonly spurTicks: number;
  readonly spurProtectionTicks: number;
  /** Left out where teams race each other and not a clock. */
  readonly clockTicks?: number;
}

export interface HuntRules {
  readonly sparkUnitsPerTick: number;
  /** A runner this near to a beast, as the crow flies, is slowed to this speed. */
  readonly fearUnits: number;
  readonly fearUnitsPerTick: number;
  /** The catch that turns a runner into a hunter. */
  readonly lives: number;
}

/** A promise to fetch a key. */
export interface Claim {
  readonly key: number;
  readonly tick: number;
}

/** A racer's part in a mode with sides. It is replaced and never changed, so copies of a racer can share it. */
export interface Part {
  /** The one that they began on. */
  readonly side: number;
  /** A hunter's racer is their spark. Their beast is the chaser with the same number. */
  readonly isHunter: boolean;
  /** Whether a beast is near enough to slow them. */
  readonly isAfraid: boolean;
  /** One bit for each key that they picked up themselves. */
  readonly ownKeys: number;
  /** For each of those, by its number, when. */
  readonly keyTicks: readonly number[];
  /** When they last pressed for themselves, and whether a bot has pressed for them since. */
  readonly pressTick: number | null;
  readonly hasStandIn: boolean;
  /** The hunters who have caught them, and the teammates who have freed them, in order. */
  readonly captors: readonly number[];
  readonly rescuers: readonly number[];
  readonly claim: Claim | null;
  /** When they last called for help, and when they left the race. */
  readonly helpTick: number | null;
  readonly leftTick: number | null;
}

export function newPart(side: number): Part {
  return {
    side,
    isHunter: false,
    isAfraid: false,
    ownKeys: 0,
    keyTicks: [],
    pressTick: null,
    hasStandIn: false,
    captors: [],
    rescuers: [],
    claim: null,
    helpTick: null,
    leftTick: null,
  };
}

/** Changes `step`'s own copy of the racer, if they have a part. */
export function changePart(racer: { part: Part | null }, change: Partial<Part>): void {
  racer.part &&= { ...racer.part, ...change };
}

export function isHunter({ part }: { readonly part: Part | null }): boolean {
  return part !== null && part.isHunter;
}
