export const SKILLS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** All that sets one rival apart from another. Speed and knowledge are not here: they are the same for everyone. */
export interface Traits {
  readonly keyOrder: 'nearest' | 'best';
  /** Whether it allows for mud and boost lanes, or only counts steps. */
  readonly plansBy: 'steps' | 'time';
  readonly inFog: 'depth-first' | 'frontier';
  readonly reactionTicks: number;
  /** How often it fails to press before a junction, and has to react afterwards. */
  readonly latePercent: number;
  readonly wrongTurnPercent: number;
  /** How far it runs down a wrong turn before it notices. */
  readonly wrongSteps: number;
  readonly dodges: boolean;
  /** `both` spends the dash for speed while no chaser is near, and saves it otherwise. */
  readonly dash: 'never' | 'spend' | 'save' | 'both';
  /** How long it takes to notice a new power, and how much longer it will wait for a good moment to use it. */
  readonly powerDelayTicks: number;
  readonly powerPatienceTicks: number;
  /** How often it times a dash through a Strike, if it has one ready. */
  readonly dodgePercent: number;
  /** Whether it leaves its way to free a teammate. */
  readonly rescues: boolean;
}

export const TRAITS: Record<Skill, Traits> = {
  easy: {
    keyOrder: 'nearest',
    plansBy: 'steps',
    inFog: 'depth-first',
    reactionTicks: 30,
    latePercent: 60,
    wrongTurnPercent: 10,
    wrongSteps: 3,
    dodges: false,
    dash: 'never',
    powerDelayTicks: 60,
    powerPatienceTicks: 60,
    dodgePercent: 0,
    rescues: true,
  },
  normal: {
    keyOrder: 'nearest',
    plansBy: 'time',
    inFog: 'frontier',
    reactionTicks: 24,
    latePercent: 45,
    wrongTurnPercent: 7,
    wrongSteps: 3,
    dodges: false,
    dash: 'spend',
    powerDelayTicks: 45,
    powerPatienceTicks: 120,
    dodgePercent: 40,
    rescues: true,
  },
  hard: {
    keyOrder: 'best',
    plansBy: 'time',
    inFog: 'frontier',
    reactionTicks: 18,
    latePercent: 35,
    wrongTurnPercent: 4,
    wrongSteps: 2,
    dodges: true,
    dash: 'save',
    powerDelayTicks: 30,
    powerPatienceTicks: 180,
    dodgePercent: 65,
    rescues: true,
  },
  expert: {
    keyOrder: 'best',
    plansBy: 'time',
    inFog: 'frontier',
    reactionTicks: 10,
    latePercent: 0,
    wrongTurnPercent: 0,
    wrongSteps: 0,
    dodges: true,
    dash: 'both',
    powerDelayTicks: 15,
    powerPatienceTicks: 240,
    dodgePercent: 90,
    rescues: true,
  },
};
