import type { Paced } from './pace.js';

/** An arrow that shows the way, and a racer that waits at junctions. Replays store these names. */
export const HELP_NAMES = ['arrow', 'wait'] as const;
export type HelpName = (typeof HELP_NAMES)[number];
export type Helps = readonly HelpName[];

export interface Helped {
  /** Left out for someone who has none. */
  readonly helps?: Helps;
}

export function hasHelp({ helps }: Helped, name: HelpName): boolean {
  return helps?.includes(name) === true;
}

/** Those of someone's helps that work in a race, each once and in order. The arrow would see through fog. */
export function helpsIn(person: Helped, fog: boolean): Helps | undefined {
  const helps = HELP_NAMES.filter((name) => hasHelp(person, name) && !(fog && name === 'arrow'));
  return helps.length > 0 ? helps : undefined;
}

/** Such a run sets no time. Ask it of an entrant, whose helps are those that the race began with. */
export function isAssisted({ relaxed }: Paced, { helps }: Helped): boolean {
  return relaxed === true || Boolean(helps?.length);
}
