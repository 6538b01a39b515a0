import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no folder has more than 25 files', () => {
  const folders = ['shared', 'server', 'client', 'bot', 'offline', 'test', 'scripts', 'docs'].flatMap((top) =>
    readdirSync(top, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath }) => parentPath),
  );
  const crowded = [...new Set(folders)].filter(
    (folder) => folders.filter((each) => each === folder).length > 25,
  );
  expect([folders.includes('docs'), crowded]).toEqual([true, []]);
});
