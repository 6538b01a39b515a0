import type { Cue, CueKind } from '../../picture/cues.js';
import type { Picture } from '../../picture/picture.js';
import { areTeammates } from '../../picture/teammates.js';
import { playSound } from '../../state/sound.js';

const HITS: readonly CueKind[] = ['struck', 'barred', 'lured'];

/** Plays what happens to the followed racer, what they do to others, and their teammates' calls for help. */
export function soundCue({ kind, racer, by }: Cue, { focus, state }: Picture): void {
  const isHeard = kind === 'help' ? areTeammates(state, racer, focus) : racer === focus;
  if (isHeard || (kind === 'freed' && by === focus)) playSound(kind);
  else if (by === focus && HITS.includes(kind)) playSound('landed');
}
