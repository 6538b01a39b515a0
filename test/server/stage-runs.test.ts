import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { addressKey } from '../../server/quotas.js';
import { playerOf } from '../../server/store/players.js';
import { range } from '../../shared/base/lists.js';
import { quicker, withCommands } from '../support/offline/doctoring.js';
import { BUILD, newProfile, post, startTestServer } from '../support/server/server.js';
import { feedPresses, stageRoom, unpackPresses } from '../support/stages.js';
import KEPT_PRESSES from '../support/tour-presses.json' with { type: 'json' };

/** A run that starts so many ticks late. */
function runOf(lateTicks, stage = 0) {
  const [party, player] = stageRoom(stage, {}, { seed: lateTicks });
  const presses = unpackPresses(KEPT_PRESSES[stage]).map((press) => ({
    ...press,
    tick: press.tick + lateTicks,
  }));
  feedPresses(party, player, presses);
  return party.records[0];
}

const [best, slow] = [runOf(0), runOf(200)];
const bestOf = ({ id, tour: { medal, ticks } }) => ({ medal, ticks, replayId: id });

async function setUp(settings, parts) {
  const server = await startTestServer(settings, parts);
  onTestFinished(() => server.close());
  const profile = newProfile();
  const ask = (path, body) => post(server.url, path, JSON.stringify({ profile, ...body }));
  const send = ({ id, file, tour }, changes) =>
    ask('api/tour/run', {
      id,
      file,
      stage: tour.stage,
      build: BUILD,
      finishedMs: Date.now() - 60_000,
      ...changes,
    });
  const runs = () => server.services.archive.runs(playerOf(profile));
  return { server, profile, ask, send, runs };
}

test.each([
  ['first', [best, slow], [best]],
  ['last', [slow, best], [slow, best]],
  ['twice', [best, best], [best]],
])('of two devices, the better time stays when it comes %s', async (_, sent, listed) => {
  const { ask, send, runs } = await setUp();
  expect(slow.tour.medal).toBeLessThan(best.tour.medal);
  for (const run of sent) expect((await send(run)).status).toBe(200);
  expect(await ask('api/tour', { ladderWins: 0 })).toEqual({ status: 200, 0: bestOf(best) });
  expect(new Set((await runs()).map(({ replayId }) => replayId))).toEqual(
    new Set(listed.map(({ id }) => id)),
  );
  expect(await ask(`api/replays/${best.id}`)).toMatchObject({ results: best.file.results });
});

test('a run is listed by when it was raced, which cannot be in the future', async () => {
  const { server, send, runs } = await setUp();
  const nowMs = server.manager.platform.dateMs();
  await send(slow, { finishedMs: nowMs - 5000 });
  await send(best, { finishedMs: nowMs + 1e9 });
  expect((await runs()).map(({ savedMs }) => savedMs)).toEqual([nowMs, nowMs - 5000]);
});

test.each([
  ['a doctored replay', { file: quicker(best.file, 5) }, 400, 'bad-replay'],
  ['a run of another stage', { stage: 1 }, 400, 'bad-replay'],
  ['a daily run', { stage: undefined, daily: true }, 400, 'bad-message'],
  ['a file that is no replay', { file: { format: 2 } }, 400, 'bad-message'],
  ...['results', 'racers', 'absent'].map((list) => [
    `a file with endless ${list}`,
    { file: { ...best.file, [list]: range(32_000).map(() => ({})) } },
    400,
    'bad-message',
  ]),
  ['a file that is too long', { file: { ...best.file, commands: 'A'.repeat(100_000) } }, 413, 'too-large'],
])('%s is refused, and nothing is stored', async (_, changes, status, error) => {
  const { server, ask, send, runs } = await setUp();
  expect(await send(best, changes)).toEqual({ status, error });
  expect([await ask('api/tour', { ladderWins: 0 }), await runs(), server.logs]).toEqual([
    { status: 200 },
    [],
    [],
  ]);
});

test('a run may be longer than any other message', async () => {
  const { send } = await setUp({ maxMessageBytes: 512 });
  expect(JSON.stringify(best.file).length).toBeGreaterThan(512);
  expect((await send(best))[0]).toEqual(bestOf(best));
});

test("a run whose id is taken gets another, and leaves that one's replay alone", async () => {
  const { ask, send } = await setUp();
  await send(slow);
  const { ticks, replayId } = (await send(best, { id: slow.id }))[0];
  expect(ticks).toBe(best.tour.ticks);
  expect((await ask(`api/replays/${replayId}`)).results).toEqual(best.file.results);
  expect((await ask(`api/replays/${slow.id}`)).results).toEqual(slow.file.results);
});

test('a run that comes from its browser and then from its room is stored once, with no complaint', async () => {
  const { server, profile, send, runs } = await setUp();
  const run = runOf(0, 7);
  await send(run);
  const file = withCommands(run.file, (all) => all.toReversed().toSorted((a, b) => a.tick - b.tick));
  expect(file.commands).not.toBe(run.file.commands);
  const record = { ...run, file, tour: { ...run.tour, player: playerOf(profile) } };
  expect([await server.services.archive.save(record), (await runs()).length]).toEqual([0, 1]);
});

test('a run that the database could not take is taken when it is sent again', async () => {
  const { server, send } = await setUp();
  const db = await server.services.archive.store.database();
  await sql`pragma query_only = on`.execute(db);
  expect(await send(best)).toEqual({ status: 503, error: 'unavailable' });
  await sql`pragma query_only = off`.execute(db);
  expect((await send(best))[0]).toEqual(bestOf(best));
});

test("runs count against the address's replays", async () => {
  const { server, send } = await setUp({ replayMbPerAddress: 1 });
  const { quotas } = server.services;
  await quotas.replayBytes.record(addressKey('127.0.0.1'), 1e6 - 1);
  expect((await send(slow)).status).toBe(200);
  expect(await send(best)).toEqual({ status: 429, error: 'too-many-replays' });
});

test("checks stop at the address's share of the processor, though they are all asked for at once, and fail", async () => {
  // Each look at this clock takes a millisecond, so a check takes some fifty.
  let nowMs = 0;
  const { send } = await setUp({ cpuPerAddress: 1 }, { nowMs: () => nowMs++ });
  const answers = await Promise.all(range(8).map(() => send(best, { file: quicker(best.file, 1) })));
  const errors = answers.map(({ error }) => error);
  expect(new Set(errors)).toEqual(new Set(['bad-replay', 'too-many-requests']));
  expect(errors.filter((error) => error === 'bad-replay').length).toBeLessThan(4);
});
