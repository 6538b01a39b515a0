import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { STOP_SIGNALS } from '../server/cli/stopping.js';
import { MAX_NAME_LENGTH, tidyText } from '../shared/protocol/people.js';
import { type Practice, runPractice } from './practice/practice.js';
import { Program, ProgramFault } from './program.js';
import type { RoomLink } from './room/link.js';
import { refusalLine } from './room/news.js';
import { Visit } from './room/visit.js';

const [FAILED, BAD_INPUT, INTERRUPTED] = [1, 2, 130];

/** The first of the command's arguments that is a file, or else the command: `python3 ada.py` races as "ada". */
export function nameFor([command = '', ...args]: readonly string[]): string {
  const file = args.find((arg) => parse(arg).ext !== '' && existsSync(arg)) ?? command;
  return tidyText(parse(file).name.slice(0, MAX_NAME_LENGTH)) || 'solver';
}

function whenStopped(): Promise<void> {
  // A handler stays, since under npm Ctrl+C arrives twice.
  return new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, () => resolve())));
}

/** Returns the exit status, once the program has been stopped. */
async function withProgram(
  command: readonly string[],
  play: (program: Program) => Promise<number>,
): Promise<number> {
  let program: Program | undefined;
  try {
    program = await Program.start(command, console.error);
    return await play(program);
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    console.error(error.message);
    return program ? FAILED : BAD_INPUT;
  } finally {
    await program?.stop();
  }
}

export function practiseWith(command: readonly string[], practice: Practice): Promise<number> {
  // The program is stopped as this process exits. Its output fails once `head` or a pager has had enough.
  process.stdout.on('error', () => process.exit(FAILED));
  void whenStopped().then(() => process.exit(INTERRUPTED));
  return withProgram(command, (program) => runPractice(program, nameFor(command), practice));
}

export function raceWith(command: readonly string[], link: RoomLink, build: string): Promise<number> {
  const stopped = whenStopped();
  return withProgram(command, async (program) => {
    const visit = new Visit(link, program, nameFor(command), build);
    try {
      const reason = await Promise.race([stopped, visit.ended, program.failure]);
      if (reason) console.error(refusalLine(reason));
      return reason ? FAILED : 0;
    } finally {
      await visit.leave();
    }
  });
}
