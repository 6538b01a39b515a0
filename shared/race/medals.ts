export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

const PERCENT_OF_PAR: Record<Medal, number> = { gold: 105, silver: 130, bronze: 175 };
const FOG_ALLOWANCE = 1.5;

export function medalTicks(medal: Medal, parTicks: number, fog: boolean): number {
  return Math.round(((parTicks * PERCENT_OF_PAR[medal]) / 100) * (fog ? FOG_ALLOWANCE : 1));
}

export function medalFor(finishTick: number | null, parTicks: number, fog: boolean): Medal | null {
  if (finishTick === null) return null;
  return MEDALS.find((medal) => finishTick <= medalTicks(medal, parTicks, fog)) ?? null;
}

/** The medal one better than this, or null above gold. */
export function nextMedal(medal: Medal | null): Medal | null {
  return MEDALS[(medal === null ? MEDALS.length : MEDALS.indexOf(medal)) - 1] ?? null;
}
