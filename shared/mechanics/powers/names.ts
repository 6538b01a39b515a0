/** Replays store a power by its place in this list, so new ones go at the end. */
export const POWER_NAMES = ['guide', 'drill', 'barrier', 'strike', 'lure'] as const;
export type PowerName = (typeof POWER_NAMES)[number];
