import type { StageBest } from '../../shared/formats/tour/progress.js';
import { meterNumbers } from '../../shared/mechanics/powers/meter.js';
import type { ResultRow } from '../../shared/protocol/messages.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { isAssisted } from '../../shared/race/helps.js';
import { Ghost, type Landmarks } from '../picture/ghost.js';
import { loadReplay } from './archive.js';
import { launch } from './launch.js';
import { keptRaces } from './offline/own-races.js';
import { preferences } from './preferences.js';
import { recall, remember } from './storage.js';

// A ghost is only a picture, drawn from a replay by the one who races it. The server knows nothing of it.

interface Challenge {
  readonly file: ReplayFile;
  readonly racer: number;
}

/** Only a finished, unassisted run is one. With teammates or hunters, a time is nothing to race alone. */
export function canBeGhost({ file, racer }: Challenge): boolean {
  const hasFinished = file.results.some((each) => each.racer === racer && each.finishTick !== null);
  const entrant = file.racers[racer];
  return hasFinished && entrant?.side === undefined && !isAssisted(file, entrant ?? {});
}

export function raceGhost(challenge: Challenge): void {
  const { maze, world, fog, mode, rules, racers } = challenge.file;
  const racer = racers[challenge.racer];
  if (!racer) return;
  // A party's ghost is raced with as many keys as it needed, and with powers if it had them.
  const terms = {
    mode,
    keys: racer.keysNeeded,
    handicaps: false,
    powers: meterNumbers.isIn({ rules }),
  };
  launch({ solo: true, settings: { customMaze: maze, world, fog, ...terms } }, (code) =>
    remember('sessionStorage', 'ghost', { ...challenge, code }),
  );
}

/** The ghost that this tab came to the room to race, for as long as the room stays on its maze. */
export function challengeGhosts(code: string, level: Landmarks): Ghost[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by raceGhost, in this tab
  const challenge = recall('sessionStorage', 'ghost') as (Challenge & { code: string }) | null;
  const ghost =
    challenge?.code === code && canBeGhost(challenge) ? new Ghost(challenge.file, challenge.racer) : null;
  return ghost?.runsOn(level) ? [ghost] : [];
}

export async function storedGhost(replayId: string, title?: string): Promise<Ghost> {
  return new Ghost((await loadReplay(replayId)).file, 0, title);
}

/** This browser's own copy of a stage's best run, or else the server's. */
export async function stageGhost(stage: number, best: StageBest, title: string): Promise<Ghost | null> {
  if (best.ticks === null) return null;
  const kept = (await keptRaces(preferences.profile.peek())).findLast(
    ({ stageRun }) => stageRun?.stage === stage && stageRun.ticks === best.ticks,
  );
  if (kept) return new Ghost(kept.file, 0, title);
  return best.replayId === null ? null : storedGhost(best.replayId, title);
}

/** By the time of the results a new best has replaced its ghost, so the tab keeps those that were raced. */
export function rememberGhosts(code: string, serial: number, ghosts: readonly Ghost[]): void {
  remember('sessionStorage', 'ghostsRaced', {
    race: `${code} ${serial}`,
    rows: ghosts.map(({ result }) => result),
  });
}

export function ghostsRaced(code: string, serial: number): ResultRow[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by rememberGhosts, in this tab
  const raced = recall('sessionStorage', 'ghostsRaced') as { race: string; rows: ResultRow[] } | null;
  return raced?.race === `${code} ${serial}` ? raced.rows : [];
}
