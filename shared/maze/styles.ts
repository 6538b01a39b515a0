/** The generators that a host or the `generate` command can ask for by name. */
export const STYLES = ['backtracker', 'prim', 'wilson'] as const;
export type Style = (typeof STYLES)[number];
