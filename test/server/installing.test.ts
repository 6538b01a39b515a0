import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import semver from 'semver';
import { describe, expect, test } from 'vitest';
import { posingAsNode, refusalOfNode, SUPPORTED_NODES } from '../support/server/node-version.js';
import { CLI } from '../support/server/process.js';

const read = (file) => readFileSync(file, 'utf8');
const { engines, scripts } = JSON.parse(read('package.json'));

describe('the stated range of Node', () => {
  test('suits every dependency, and is the one in the README', () => {
    const unsuited = Object.entries(JSON.parse(read('package-lock.json')).packages)
      .filter(([, { cpu = ['x64'] }]) => cpu.includes('x64') || cpu.includes('arm64'))
      .filter(([, each]) => !semver.subset(engines.node, each.engines?.node ?? '*'));
    expect(unsuited.map(([name]) => name)).toEqual([]);
    expect(read('README.md')).toContain(SUPPORTED_NODES);
  });

  test.each(['18.20.5', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '23.11.0', '24.0.0', '27.1.0'])(
    'decides whether the command runs on %s, or says one plain line',
    (version) => {
      const env = posingAsNode(version);
      expect(spawnSync(process.execPath, [CLI, '--version'], { env, encoding: 'utf8' })).toMatchObject(
        semver.satisfies(version, engines.node)
          ? { status: 0, stderr: '' }
          : { status: 1, stdout: '', stderr: `${refusalOfNode(version)}\n` },
      );
    },
  );
});

describe('the commands in the docs', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith('.md'),
  );
  const pagesWith = (pattern) => pages.filter((page) => pattern.test(read(page)));

  test('never ask the registry for this package, whose name is not ours there', () => {
    expect(pagesWith(/\b(npx|npm (exec|x|i|install|add|link))( -\S+)* mazerush\b/)).toEqual([]);
    expect(read('README.md')).toContain('The package is not published');
  });

  test('come with the way to get the `mazerush` command', () => {
    const users = pagesWith(/^(\$ )?mazerush /m);
    expect(users).toContain('docs/hosting.md');
    expect(users.filter((page) => !read(page).includes('`npm link`'))).toEqual([]);
  });

  test('name only scripts that exist', () => {
    const named = pages.flatMap((page) =>
      Array.from(read(page).matchAll(/npm run ([a-z:-]+)(?![\w:-])/g), ([, name]) => name),
    );
    expect(named).toContain('build');
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});
