import { ticksToRun } from '../../../shared/maze/speeds.js';
import type { ResultRow } from '../../../shared/protocol/messages.js';
import { newPartyState, type PartyState, type ResultsPhase } from '../room/room.js';
import type { Results3, Room3 } from './checkpoint-3.js';

export interface Results2 extends Omit<Results3, 'rows'> {
  readonly rows: readonly Omit<ResultRow, 'keysNeeded' | 'shareLeft'>[];
}

/** A room from before parties. */
export interface Room2 extends Omit<Room3, keyof PartyState | 'settings' | 'phase'> {
  readonly settings: Omit<Room3['settings'], 'handicaps' | 'powers'>;
  readonly phase:
    { readonly name: 'lobby' } | (Omit<ResultsPhase, 'results'> & { readonly results: Results2 });
}

export interface Checkpoint2 {
  readonly version: 2;
  readonly room: Room2;
  readonly round: { readonly replayId: string } | null;
}

function phaseOf({ phase }: Room2): Room3['phase'] {
  if (phase.name === 'lobby') return phase;
  const { parTicks, rules, keys } = phase.results.level;
  const rows = phase.results.rows.map((row) => ({
    ...row,
    keysNeeded: keys.length,
    shareLeft: ticksToRun(row.stepsLeft, rules) / parTicks,
  }));
  return { ...phase, results: { ...phase.results, rows } };
}

export function upgradeRoom2(room: Room2): Room3 {
  const settings = { ...room.settings, handicaps: true, powers: true };
  return { ...room, ...newPartyState(), settings, phase: phaseOf(room) };
}
