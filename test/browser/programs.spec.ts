import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CLI, startBuiltServer } from '../support/server/process.js';
import { expect, test } from './fixtures.js';
import { roomWith } from './guests.js';

const STARTER = [process.execPath, join(process.cwd(), 'examples/solver.mjs')];

test('a person races a program and a rival, and the program keeps its seat through a restart', async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, { size: 'small', keys: 2, chasers: 0, rivals: ['normal'] });
  const host = await visit(link);
  await expect(host.button('Start race')).toBeVisible();
  const bot = spawn(process.execPath, [CLI, 'bot', link, '--', ...STARTER]);
  let printed = '';
  bot.stdout.on('data', (text) => (printed += text));
  const seat = host.page
    .getByRole('list', { name: 'Players' })
    .getByRole('listitem')
    .filter({ hasText: 'solver' });
  const programIds = () => host.session.room.members.flatMap(({ id, isProgram }) => (isProgram ? [id] : []));
  let restarted;
  try {
    await expect(seat).toContainText(/program.*ready/);
    const ids = programIds();
    await host.button('Start race').click();
    await host.racing();
    await expect.poll(() => host.session.race.prediction.confirmed.racers[1].steps).toBeGreaterThan(2);

    await server.stop('SIGTERM');
    restarted = await startBuiltServer({ port: server.port, dataDir: server.dataDir });
    await expect.poll(() => host.session.race.snapshot.goTick).toBeGreaterThan(0);
    await host.drive();
    await expect(host.results.getByRole('row')).toHaveCount(4, { timeout: 60_000 });
    await expect(host.results).toContainText(/solverprogram0:\d\d\.\d\d/);
    await expect(host.results).toContainText('normal bot');
    expect(programIds()).toEqual(ids);
    await expect
      .poll(() => printed)
      .toMatch(/as solver.*connection is lost.*as solver.*Race 1: place \d of 3, in/s);

    bot.kill('SIGINT');
    expect(await once(bot, 'exit')).toEqual([0, null]);
    await expect.poll(programIds).toEqual([]);
  } finally {
    bot.kill();
    await restarted?.stop();
  }
});
