import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bfsPath } from '../../shared/maze/bfs.js';
import { pointOf, tileAt } from '../../shared/maze/grid.js';
import { mazeFromRows } from '../../shared/maze/maze.js';
import { CLI, scratchFolder } from '../support/server/process.js';

/** A question as a program would read it. `lines` has the numbers on each line, by its word. */
export function readQuestion(text) {
  const all = text.trimEnd().split('\n');
  const rows = Number(all[0].split(' ')[1]);
  const maze = mazeFromRows(all.slice(1, 1 + rows).map((row) => row.split(' ').map(Number)));
  const lines = {};
  for (const [word, ...rest] of all.slice(1 + rows).map((line) => line.split(' ')))
    (lines[word] ??= []).push(rest.map((each) => (/^\d/.test(each) ? Number(each) : each)));
  return { maze, lines, you: lines.you[0], goal: lines.goal[0] };
}

/** It reads only `maze`, `you` and `goal`. */
export function plainAnswer({ maze, you, goal }) {
  const path = bfsPath(maze, tileAt(maze, ...you), [tileAt(maze, ...goal)]) ?? [];
  return { path: path.map((tile) => pointOf(maze, tile)).join(' ') };
}

/** A program inside the test, which keeps the questions that it was asked. */
export function solverFrom(answer = plainAnswer, wantsOften = false) {
  const questions = [];
  const ask = async (text) => {
    questions.push({ ...readQuestion(text), text });
    return answer(questions.at(-1));
  };
  return { ask, wantsOften, questions };
}

/** The Python starter, changed, in a folder of its own. */
export function editedStarter(edit) {
  const file = join(scratchFolder(), 'edited.py');
  writeFileSync(file, edit(readFileSync('examples/solver.py', 'utf8')));
  return ['python3', file];
}

/** Runs the built command in a folder of its own. */
export function runBot(...args) {
  const cwd = scratchFolder();
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, 'bot', ...args], { cwd }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr, cwd }),
    );
  });
}
