import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { type Answer, quoted, readLine } from './protocol/answer.js';

/** The first answer also waits for the program to start. */
export const [FIRST_ANSWER_MS, ANSWER_MS] = [10_000, 5000];
/** A racer has run two tiles by then. */
export const SLOW_MS = 350;
/** How long a program has to end by itself, once it has been told to. */
export const PARTING_MS = 500;
/** For each question. Every tile of the largest maze, as `seen` and again as `path`, takes a third of it. */
const MAX_OUTPUT = 1_000_000;
const IS_WINDOWS = process.platform === 'win32';

/** Why a program cannot go on, as one line for its author. */
export class ProgramFault extends Error {
  override name = 'ProgramFault';
}

export type Solver = Pick<Program, 'ask' | 'wantsOften'>;

interface Waiting {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (fault: ProgramFault) => void;
  readonly askedMs: number;
  timer: ReturnType<typeof setTimeout>;
  isOverdue: boolean;
}

/** The user's program, which runs for as long as the command does. Its standard error is the command's own. */
export class Program {
  /** Whether it has said `often`. */
  wantsOften = false;
  /** Rejects with a `ProgramFault` once the program can no longer play, whether or not a question is open. */
  readonly failure: Promise<never>;
  private fault: ProgramFault | null = null;
  private fail!: (text: string) => void;
  private readonly ended: Promise<unknown>;
  private waiting: Waiting | null = null;
  private said: Partial<Answer> = {};
  private unfinishedLine = '';
  private otherLine = '';
  private printed = 0;
  private answers = 0;
  private hasBeenSlow = false;

  private constructor(
    private readonly child: ChildProcessByStdio<Writable, Readable, null>,
    private readonly warn: (text: string) => void,
  ) {
    this.failure = new Promise((_, reject) => {
      this.fail = (text) => {
        clearTimeout(this.waiting?.timer);
        this.kill();
        child.stdout.destroy();
        this.fault ??= new ProgramFault(text);
        this.waiting?.reject(this.fault);
        reject(this.fault);
      };
    });
    this.failure.catch(() => {});
    // Its end is reported below, with more to say than a broken pipe has.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    // Whatever it started could hold its output open.
    child.once('exit', () => {
      this.kill();
      setTimeout(() => child.stdout.destroy(), PARTING_MS).unref();
    });
    this.ended = once(child, 'close').then(() =>
      this.fail(this.waiting?.isOverdue ? this.silence() : this.ending()),
    );
    process.once('exit', this.kill);
  }

  /** Rejects with a `ProgramFault` if there is no such program. */
  static async start(
    [file = '', ...args]: readonly string[],
    warn: (text: string) => void,
  ): Promise<Program> {
    try {
      // In a process group of its own, so that what it starts can be stopped with it.
      const child = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: !IS_WINDOWS });
      await once(child, 'spawn');
      return new Program(child, warn);
    } catch {
      const cause = existsSync(file) ? 'cannot be run by itself' : 'was not found';
      throw new ProgramFault(
        `The program ${quoted(file)} ${cause}. After --, give the whole command with no quotes round it, such as python3 solver.py or ./solver.`,
      );
    }
  }

  private get limitMs(): number {
    return this.answers === 0 ? FIRST_ANSWER_MS : ANSWER_MS;
  }

  /** One question at a time. It does not race `failure`, which would hold on to every answer. */
  ask(question: string): Promise<Answer> {
    if (this.fault) return Promise.reject(this.fault);
    this.printed = 0;
    this.child.stdin.write(question);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.giveUp(), this.limitMs);
      this.waiting = { resolve, reject, timer, askedMs: performance.now(), isOverdue: false };
    });
  }

  /** By a signal, since the end of its input would make many a learner's loop print an error. */
  async stop(): Promise<void> {
    clearTimeout(this.waiting?.timer);
    this.signal('SIGTERM');
    const timer = setTimeout(this.kill, PARTING_MS);
    await this.ended;
    clearTimeout(timer);
    process.off('exit', this.kill);
  }

  private readonly kill = (): void => this.signal('SIGKILL');

  private signal(name: NodeJS.Signals): void {
    const pid = this.child.pid!;
    try {
      if (!IS_WINDOWS) process.kill(-pid, name);
      else if (this.child.exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // All of them have ended already.
    }
  }

  private read(text: string): void {
    if ((this.printed += text.length) > MAX_OUTPUT)
      return this.fail(
        'The program printed over 1 MB for one question. Look for a print in a loop that never ends.',
      );
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop()!;
    for (const line of lines) {
      const [word, rest] = readLine(line) ?? [];
      if (!word) this.otherLine = line.trim() || this.otherLine;
      else if (word === 'path') this.answerWith({ ...this.said, path: rest! });
      else this.said = { ...this.said, [word]: `${this.said[word] ?? ''} ${rest}` };
    }
  }

  private answerWith(answer: Answer): void {
    const { waiting } = this;
    if (!waiting)
      return this.fail(
        `The program printed ${quoted(`path${answer.path}`)} when nothing was asked. Begin only one line with "path" for each "go".`,
      );
    if (waiting.isOverdue)
      return this.fail(
        'The answer came only once the program\'s input was closed. Flush the output after each path, and stop reading at "go".',
      );
    clearTimeout(waiting.timer);
    const tookMs = performance.now() - waiting.askedMs;
    if (this.answers++ > 0 && tookMs > SLOW_MS && !this.hasBeenSlow) {
      this.hasBeenSlow = true;
      this.warn(
        `An answer was slow: it took ${(tookMs / 1000).toFixed(1)} s, and in a room the race does not wait.`,
      );
    }
    this.wantsOften ||= answer.often !== undefined;
    [this.waiting, this.said, this.otherLine] = [null, {}, ''];
    waiting.resolve(answer);
  }

  /** Closing its input tells the causes apart: a program that was waiting to read then ends, and flushes its answer. */
  private giveUp(): void {
    const waiting = this.waiting!;
    waiting.isOverdue = true;
    waiting.timer = setTimeout(() => this.fail(this.silence()), PARTING_MS);
    this.child.stdin.end();
  }

  private silence(): string {
    const cause = this.misprint() ?? 'It is too slow, stuck in a loop, or waiting for more input after "go".';
    return `The program gave no answer within ${this.limitMs / 1000} s. ${cause}`;
  }

  private misprint(): string | undefined {
    if (readLine(this.unfinishedLine)?.[0] === 'path') return 'Its path has no newline at the end.';
    const line = this.unfinishedLine.trim() || this.otherLine;
    return line ? `Its last line began ${quoted(line)}, and an answer must begin with "path".` : undefined;
  }

  private ending(): string {
    const { exitCode, signalCode } = this.child;
    if (exitCode !== 0) return `The program crashed, with ${signalCode ?? `exit status ${exitCode}`}.`;
    if (this.answers > 0) return 'The program ended. It must go on reading questions, in a loop.';
    return `The program ended without an answer. ${this.misprint() ?? 'It must print a line that begins with "path".'}`;
  }
}
