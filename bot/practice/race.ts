import { buildingLevel } from '../../server/engine/levels/build.js';
import { advance, createRace, isOver, type Race, submit } from '../../server/engine/race/race.js';
import { allAtOnce } from '../../shared/base/steps.js';
import { STYLES } from '../../shared/maze/styles.js';
import type { WorldName } from '../../shared/maze/worlds.js';
import { chaserCount, DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import type { ProgramSearch } from '../../shared/protocol/replay-file.js';
import { RETIRE } from '../../shared/race/commands.js';
import { SKILLS, TRAITS } from '../../shared/race/skills.js';
import { isRunning, racerAt } from '../../shared/race/state.js';
import { viewFor } from '../../shared/race/view.js';
import { Pilot } from '../pilot.js';
import { ProgramFault, type Solver } from '../program.js';
import { searchIn } from './search.js';

/** The program's number in a practice race. One rival of each skill comes after it. */
export const PROGRAM = 0;

export interface Course {
  readonly seed: string;
  readonly world: WorldName;
  readonly fog: boolean;
}

export interface Practised {
  readonly number: number;
  readonly race: Race;
  /** Why the program did not finish, if it did not. */
  readonly mistake: string | null;
  /** Whether the program can play no more. */
  readonly isLast: boolean;
  /** The widest search that it reported. */
  readonly search: ProgramSearch | null;
}

/** On a new room's settings. */
function practiceRace({ seed, world, fog }: Course, number: number): Race {
  const traits = [null, ...SKILLS.map((skill) => TRAITS[skill])];
  const { size, keys } = DEFAULT_SETTINGS;
  const lairs = chaserCount(DEFAULT_SETTINGS, traits.length);
  const style = STYLES[(number - 1) % STYLES.length];
  const level = allAtOnce(buildingLevel(`${seed} ${number}`, { world, size, style, keys, lairs }));
  return createRace({ level, fog, seed: `${seed} ${number}`, traits });
}

/** The race stands still while the program thinks, so the same answers give the same race. It gives up at its first mistake. */
export async function practise(solver: Solver, course: Course, number: number): Promise<Practised> {
  const race = practiceRace(course, number);
  // Every rival is timed, so nobody's finish starts a countdown for the rest.
  race.inGrace = true;
  const pilot = new Pilot(viewFor(race, PROGRAM), { racer: PROGRAM, raceNumber: number, trail: [] });
  let [mistake, search]: [string | null, ProgramSearch | null] = [null, null];
  let isLast = false;
  const press = (action: number): void => submit(race, PROGRAM, action, race.state.tick + 1, race.state.tick);
  while (isRunning(racerAt(race.state, PROGRAM)) && !isOver(race)) {
    pilot.see(viewFor(race, PROGRAM));
    const question = pilot.question(solver.wantsOften);
    try {
      const answer = question && (await solver.ask(question.text));
      if (answer) {
        mistake = pilot.take(question, answer)?.text ?? null;
        const reported = searchIn(question, answer);
        if (reported && reported.seen.length > (search?.seen.length ?? 0)) search = reported;
      }
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      [mistake, isLast] = [error.message, true];
    }
    (mistake === null ? pilot.presses() : [RETIRE]).forEach(press);
    advance(race, race.state.tick + 1);
  }
  if (isRunning(racerAt(race.state, PROGRAM)))
    mistake = 'The time ran out before the program reached the exit.';
  race.givenUpOn = [PROGRAM];
  advance(race, Infinity);
  return { number, race, mistake, isLast, search };
}
