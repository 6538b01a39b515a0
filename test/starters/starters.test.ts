import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { practise } from '../../bot/practice/race.js';
import { countBeaten, timesOf } from '../../bot/practice/report.js';
import { Program } from '../../bot/program.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { scratchFolder } from '../support/server/process.js';
import { editedStarter, runBot } from '../bot/solvers.js';

const PAGE = readFileSync('docs/your-own-bot.md', 'utf8');
const rowsOf = (pattern) => Array.from(PAGE.matchAll(pattern), (match) => match.slice(1));
const STARTERS = rowsOf(/^\| (\S+) +\|(?: `(.+?)`)? +\| `(.+?)` +\|$/gm);

describe('a starter, compiled and run as the docs say', () => {
  test('comes in four languages', () => {
    expect(STARTERS.map(([language]) => language)).toEqual(['Python', 'JavaScript', 'C++', 'C#']);
  });

  for (const [language, compile, run] of STARTERS) {
    test(`finishes 20 of 20 in ${language}, in fog too`, async () => {
      const cwd = scratchFolder();
      cpSync('examples', cwd, { recursive: true });
      if (compile) execFileSync('sh', ['-c', compile], { cwd });
      const command = run.split(' ').map((word) => (word.includes('.') ? join(cwd, word) : word));
      for (const flags of [[], ['--fog']]) {
        const { status, stdout } = await runBot('--practice', '20', '--json', ...flags, '--', ...command);
        expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 0, races: 20, finished: 20 });
      }
    });
  }
});

describe('the way from a starter to beating Normal', () => {
  const [[loop]] = rowsOf(/```python\n(.*?)```/gs);
  const edits = [(code) => code, (code) => code.replace(/^for line in sys.stdin:.*/ms, loop)];

  async function winsOverNormal(edit, world) {
    const program = await Program.start(editedStarter(edit), () => {});
    const results = [];
    for (let race = 1; race <= 20; race++)
      results.push(timesOf(await practise(program, { seed: '1', world, fog: false }, race)));
    await program.stop();
    return countBeaten(results).normal;
  }

  test.concurrent.each(WORLD_NAMES)('has the figures that the page gives for %s', async (world) => {
    const [listed] = rowsOf(new RegExp(`^\\| ${world} +\\| (\\d+) +\\| (\\d+) +\\|$`, 'gim'));
    const wins = await Promise.all(edits.map((edit) => winsOverNormal(edit, world)));
    expect(wins).toEqual(listed.map(Number));
    expect(wins[1]).toBeGreaterThan(10);
  });
});
