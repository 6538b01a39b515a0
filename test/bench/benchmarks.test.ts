import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import PACKAGE from '../../package.json' with { type: 'json' };

const BENCHMARKS = Object.keys(PACKAGE.scripts).filter((name) => name.startsWith('bench:'));

test.each([...BENCHMARKS, 'simulate'])('%s runs, and gives its figures', async (name) => {
  const { stdout, stderr } = await promisify(execFile)('npm', [
    'run',
    '--silent',
    name,
    '--',
    '--tiny',
    '--json',
  ]);
  const figures = JSON.parse(stdout);
  expect(Object.keys(figures)).not.toEqual([]);
  // A crowd that stalls is only reported as a miss, but a tiny one has no cause to stall.
  expect(stderr).not.toContain('It failed the check');
  if (name === 'bench:server') expect(figures.runs.map(({ room }) => room)).toContain('tour');
});

test('every benchmark that the docs name is among them', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const text = ['README.md', ...pages.map((name) => `docs/${name}`)]
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  expect(BENCHMARKS).toEqual(expect.arrayContaining([...new Set(text.match(/bench:[a-z-]+/g))]));
});
