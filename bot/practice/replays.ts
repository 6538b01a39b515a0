import { writeFileSync } from 'node:fs';
import { recordingOf, standingsOf } from '../../server/engine/race/race.js';
import { newRival } from '../../server/engine/room/lobby/rivals.js';
import { type ReplayFile, toReplayFile } from '../../shared/protocol/replay-file.js';
import type { Entrant } from '../../shared/race/entrants.js';
import { SKILLS } from '../../shared/race/skills.js';
import type { Practised } from './race.js';

const [RACE_FILE, SEARCH_FILE] = ['practice-race.json', 'practice-search.json'];

export interface SavedReplays {
  readonly replay: string;
  /** Null if the program said no `seen`. */
  readonly search: string | null;
}

function replayOf({ race }: Practised, name: string): ReplayFile {
  const entrants: Entrant[] = [
    { id: 'program', name, look: { shape: 0, colour: 0 }, skill: null, isProgram: true },
  ];
  for (const [number, skill] of SKILLS.entries()) entrants.push(newRival(number, skill, entrants));
  return toReplayFile(recordingOf(race), entrants, standingsOf(race));
}

/** Into the working folder, in place of the last run's. */
export function saveReplays(practised: Practised, name: string): SavedReplays {
  const [file, { search }] = [replayOf(practised, name), practised];
  writeFileSync(RACE_FILE, JSON.stringify(file));
  if (search) writeFileSync(SEARCH_FILE, JSON.stringify({ ...file, search }));
  return { replay: RACE_FILE, search: search && SEARCH_FILE };
}
