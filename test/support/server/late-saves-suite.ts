import { expect, test } from 'vitest';
import { MAX_WAITING_BYTES, RETRY_FOR_MS } from '../../../server/saving.js';
import { DAY_MS } from '../../../shared/base/days.js';
import { range } from '../../../shared/base/lists.js';
import { CORRIDOR } from '../levels.js';
import { START } from '../party.js';
import { eventually } from '../players.js';
import { dailyRecord, stageRecord } from './records.js';
import { saveOutcome } from './server.js';

const NOT_YET = { name: 'failed', reason: 'not-saved-yet' };

/** `start` gives a test server, and a way to take its database away and to bring it back. */
export function testLateSaves(start) {
  async function duringOutage(onTestFinished) {
    const { server, takeAway, bringBack } = await start();
    onTestFinished(() => bringBack().then(() => server.close()));
    const { day } = await server.services.archive.todaysCourse();
    const address = await server.createRoom({ customMaze: CORRIDOR });
    const player = await server.join(address);
    await takeAway();
    player.send(START);
    await player.next('snapshot');
    player.send({ type: 'act', tick: 1, action: 4 });
    player.send({ type: 'ping', sentMs: 0 });
    await player.next('pong');
    server.pass(6000);
    expect(await saveOutcome(player)).toEqual(NOT_YET);
    return {
      server,
      ...server.services,
      day,
      room: server.manager.rooms.get(address.code),
      player,
      bringBack,
    };
  }

  test('a race is saved when the database is back, and its results then link to it', async ({
    onTestFinished,
  }) => {
    const { archive, player, bringBack } = await duringOutage(onTestFinished);
    await bringBack();
    const { id } = await saveOutcome(player);
    expect(await archive.replayFile(id)).toMatchObject({ endTick: 120 });
  });

  test('a player who has gone on to the next race is told', async ({ onTestFinished }) => {
    const { player, bringBack } = await duringOutage(onTestFinished);
    player.send(START);
    await player.next('snapshot');
    await bringBack();
    expect((await player.next('alerts')).alerts).toEqual(['saved-late']);
  });

  test('a medal and a daily time outlive their room, and the end of the day', async ({ onTestFinished }) => {
    const { server, archive, saver, day, room, player, bringBack } = await duringOutage(onTestFinished);
    const finishedMs = server.manager.platform.dateMs();
    await saver.save(room, stageRecord('stage', 3, 900));
    await saver.save(room, { ...dailyRecord('daily', 'a', 1200, day), finishedMs });
    player.send({ type: 'leave' });
    await player.next('closed');
    server.skipDate(2 * DAY_MS);
    await bringBack();
    await eventually(() => archive.progress('a').catch(() => null)).toMatchObject({
      0: { medal: 3, ticks: 900 },
    });
    await eventually(async () => (await archive.board('a', day)).mine).toMatchObject({ ticks: 1200 });
  });

  test('after ten minutes the server gives up, and says so', async ({ onTestFinished }) => {
    const { server, saver, room, player } = await duringOutage(onTestFinished);
    server.pass(RETRY_FOR_MS - 10_000);
    await saver.retry();
    expect(room.phase.replay).toEqual(NOT_YET);
    server.pass(10_000);
    expect(await saveOutcome(player)).toEqual({ name: 'failed', reason: 'not-saved' });
    expect(await saver.close()).toBe(0);
  });

  test('no more waits than there is memory for', async ({ onTestFinished }) => {
    const { saver, room, player } = await duringOutage(onTestFinished);
    const padding = 'x'.repeat(0.4 * MAX_WAITING_BYTES);
    for (const index of range(3))
      await saver.save(room, { id: `large${index}`, file: {}, daily: null, runs: [], padding });
    const told = [];
    for (const _ of range(3)) told.push((await player.next('refused')).error);
    expect(told).toEqual(['not-saved-yet', 'not-saved-yet', 'not-saved']);
  });
}
