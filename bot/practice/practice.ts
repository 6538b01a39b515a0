import { capitalised } from '../../shared/base/words.js';
import { racerAt } from '../../shared/race/state.js';
import type { Program } from '../program.js';
import { type Course, practise, type Practised, PROGRAM } from './race.js';
import { type SavedReplays, saveReplays } from './replays.js';
import { countBeaten, countFinished, HEADING, rowFor, summaryOf, type Times, timesOf } from './report.js';

export interface Practice extends Course {
  readonly races: number;
  readonly json: boolean;
}

/** The race with the most to teach is one that was not finished, or else the slowest against par. */
function slowness({ race }: Practised): number {
  return (racerAt(race.state, PROGRAM).finishTick ?? Infinity) / race.level.parTicks;
}

function trySaving(practised: Practised, name: string): SavedReplays | null {
  try {
    return saveReplays(practised, name);
  } catch (error) {
    console.error(
      `The replays could not be saved in this folder. ${error instanceof Error ? error.message : ''}`,
    );
    return null;
  }
}

function savedLines({ replay, search }: SavedReplays, { number, mistake }: Practised): string[] {
  const lines = [`To watch race ${number}, open ${replay} under Replays in the game.`];
  if (search) lines.push(`To see its search beside BFS and DFS, open ${search}.`);
  else if (!mistake)
    lines.push('Print a "seen" line before each path, to see your search beside BFS and DFS.');
  return lines;
}

/** Returns the exit status: 0 if the program finished every race, and 1 if not. */
export async function runPractice(program: Program, name: string, practice: Practice): Promise<number> {
  const { races, json, seed, world, fog } = practice;
  const say = (...lines: string[]): void => (json ? undefined : console.log(lines.join('\n')));
  say(`${name} in ${capitalised(world)}${fog ? ', in fog' : ''}. Times are in seconds.`, '', HEADING);
  const results: Times[] = [];
  let worst: Practised | undefined;
  for (let number = 1; number <= races; number++) {
    const practised = await practise(program, practice, number);
    const times = timesOf(practised);
    results.push(times);
    say(rowFor(times));
    if (practised.mistake) console.error(`Race ${number}: ${practised.mistake}`);
    if (!worst || slowness(practised) > slowness(worst)) worst = practised;
    if (practised.isLast) break;
  }
  const saved = worst && trySaving(worst, name);
  const finished = countFinished(results);
  say(...summaryOf(results, races), ...(worst && saved ? savedLines(saved, worst) : []));
  if (json)
    console.log(
      JSON.stringify({ races, finished, seed, world, fog, beaten: countBeaten(results), results, ...saved }),
    );
  return finished === races ? 0 : 1;
}
