import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ANSWER_MS, FIRST_ANSWER_MS, PARTING_MS, Program, SLOW_MS } from '../../bot/program.js';

let program;
let warnings;

/** A real process, which runs this Python for each line that it reads. */
async function start(onLine, before = '') {
  const code = `import sys\n${before}\nfor line in sys.stdin:\n  ${onLine}`;
  // -E, since a PYTHONUNBUFFERED in the environment would flush for it.
  return (program = await Program.start(['python3', '-E', '-c', code], (text) => warnings.push(text)));
}

/** The fault that follows once the limit has passed. Time then stands still, so the program has as long to end as it needs. */
async function faultAfter(limitMs) {
  const fault = program.ask('go\n').catch(({ message }) => message);
  vi.advanceTimersByTime(limitMs);
  return fault;
}

beforeEach(() => {
  warnings = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});

afterEach(async () => {
  vi.useRealTimers();
  await program.stop();
});

test('an answer is the path with the lines before it, with any line ends, and other lines are skipped', async () => {
  await start(
    String.raw`print("pathfinding…\nPath found!\ndash\r\nseen 0 0\nseen 0 1\noften\n path:[(0, 0)]\r", flush=True)`,
  );
  const answer = await program.ask('go\n');
  expect(answer).toEqual({ dash: expect.any(String), often: ' ', seen: '  0 0  0 1', path: ':[(0, 0)]\r' });
  expect(program.wantsOften).toBe(true);
  expect(await program.ask('go\n')).toEqual(answer);
});

test('an answer that was never flushed is told from none at all', async () => {
  await start('print("path 0 0")');
  expect(await faultAfter(FIRST_ANSWER_MS)).toMatch(/^The answer came only once .* Flush the output/);
});

test('a program that never answers is stopped, though it ignores its input', async () => {
  await start('print("path", flush=True)\n  while True: pass');
  await program.ask('go\n');
  expect(await faultAfter(ANSWER_MS + PARTING_MS)).toMatch(
    /^The program gave no answer within 5 s. It is too slow/,
  );
});

test.each([
  [
    String.raw`print("\x1b[2J[(0, 0)]", flush=True)`,
    'Its last line began "[2J[(0, 0)]", and an answer must begin with "path".',
  ],
  ['print("path 0 0", end="", flush=True)', 'Its path has no newline at the end.'],
])('the cause is named when a program runs %s', async (code, cause) => {
  await start(code);
  expect(await faultAfter(FIRST_ANSWER_MS)).toBe(`The program gave no answer within 10 s. ${cause}`);
});

test.each([
  ['while True: print("hello")', 'printed over 1 MB'],
  ['while True: print("x", end="")', 'printed over 1 MB'],
  ['while True: print("path 0 0")', 'printed "path 0 0" when nothing was asked'],
  ['print("path 0 0"); break', 'It must go on reading questions'],
  ['break', 'ended without an answer'],
  ['import os; os.kill(os.getpid(), 9)', 'crashed, with SIGKILL'],
  ['import subprocess; subprocess.Popen(["sleep", "600"]); sys.exit(3)', 'crashed, with exit status 3'],
])('%s ends with its cause', async (code, cause) => {
  await start(code);
  program.ask('go\n').catch(() => {});
  await expect(program.failure).rejects.toThrow(cause);
});

test('a crash is reported though something that it started holds its output open', async () => {
  vi.useRealTimers();
  await start(
    'import subprocess; subprocess.Popen(["sleep", "15"], start_new_session=True, stderr=subprocess.DEVNULL); sys.exit(3)',
  );
  await expect(program.ask('go\n')).rejects.toThrow('crashed, with exit status 3');
});

test('slow answers get one warning, and starting up gets none', async () => {
  await start('print("path", flush=True)');
  const counts = [];
  for (const tookMs of [3000, SLOW_MS, 900, 900]) {
    const answer = program.ask('go\n');
    vi.advanceTimersByTime(tookMs);
    await answer;
    counts.push(warnings.length);
  }
  expect(counts).toEqual([0, 0, 1, 1]);
  expect(warnings[0]).toContain('it took 0.9 s');
});
