import { expect } from 'vitest';
import { eventually, openRoom } from '../players.js';
import { startBuiltServer } from './process.js';
import { newProfile, post } from './server.js';

/** A server started with these options prints that line, and however it is then used, nothing but its addresses besides. */
export async function expectOneLine(options, line) {
  const server = await startBuiltServer(options);
  try {
    await eventually(() => server.output()).toMatch(line);
    await openRoom(server.url, {});
    await post(server.url, 'api/board', JSON.stringify({ profile: newProfile() }));
  } finally {
    await server.stop();
  }
  await server.closed;
  const lines = server.output().trim().split('\n');
  expect(lines.filter((each) => !/^Mazerush is running|^ +Local:/.test(each))).toEqual([
    expect.stringMatching(line),
  ]);
  expect(server.output()).not.toContain('hunter2');
}
