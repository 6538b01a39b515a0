import { readdirSync } from 'node:fs';
import { isPressBy } from '../../../shared/race/commands.js';
import { commandsIn } from '../../../shared/protocol/replay-file.js';
import { TICK_MS } from '../../../shared/race/rules.js';
import { buildOf, newProfile, post } from '../server/server.js';
import { feedPresses, stageRoom, unpackPresses } from '../stages.js';
import KEPT_PRESSES from '../tour-presses.json' with { type: 'json' };

/** Runs in a page. It gives the built worker a clock of its own, and races each stage there with the presses for it. */
async function raceInWorker(workerUrl, pressesByStage, tickMs) {
  const clock = `
    let [nowMs, timers] = [0, []];
    performance.now = () => nowMs;
    setTimeout = (run, ms) => timers.push({ run, atMs: nowMs + ms });
    addEventListener('message', (event) => {
      if (event.data.type !== 'pass') return;
      event.stopImmediatePropagation();
      for (; nowMs < event.data.untilMs; nowMs += 10)
        for (const timer of timers.splice(0)) timer.atMs <= nowMs ? timer.run() : timers.push(timer);
    });
    importScripts('${workerUrl}');`;
  const worker = new Worker(URL.createObjectURL(new Blob([clock], { type: 'text/javascript' })));
  const tell = worker.postMessage.bind(worker);
  const next = (isWanted) =>
    new Promise((resolve) =>
      worker.addEventListener('message', ({ data }) => isWanted(data) && resolve(data)),
    );
  const races = [];
  tell({ type: 'start', isClassroom: false });
  for (const [stage, presses] of pressesByStage.entries()) {
    const id = `link ${stage}`;
    const send = (request) => tell({ type: 'request', id, request });
    tell({ type: 'ask', id, question: { type: 'create', wanted: { stage } } });
    const { code } = (await next(({ type }) => type === 'answer')).address;
    tell({
      type: 'open',
      id,
      hello: { build: '', code, profile: 'p', name: 'Guest', look: { shape: 0, colour: 0 } },
    });
    send({ type: 'start', sameMaze: false, phaseId: 0 });
    const { startsAtMs } = (await next(({ message }) => message?.snapshot)).message.snapshot;
    for (const { tick, action } of presses) {
      tell({ type: 'pass', untilMs: startsAtMs + (tick - 6) * tickMs });
      send({ type: 'act', tick, action });
    }
    tell({ type: 'pass', untilMs: startsAtMs + 300_000 });
    races.push((await next(({ type }) => type === 'save')).race);
    send({ type: 'leave' });
  }
  worker.terminate();
  return JSON.stringify(races);
}

const factsOf = (stageRun, file) => ({
  stageRun,
  results: file.results,
  bots: commandsIn(file).filter((command) => !isPressBy(0, command)),
});

/** What each stage's kept presses give in a browser's worker and in a server's room, and what that server stores of the worker's replays. */
export async function keptRunsInWorker(server, browser) {
  const presses = KEPT_PRESSES.map(unpackPresses);
  const file = readdirSync('dist/client/assets').find((name) => /^engine-worker-.*\.js$/.test(name));
  // The game's own pages allow no worker but the game's.
  await browser.open(`${server.url}healthz`);
  const races = JSON.parse(await browser.run(raceInWorker, `${server.url}assets/${file}`, presses, TICK_MS));
  const onServer = presses.map((each, stage) => {
    const [party, player] = stageRoom(stage);
    return factsOf(feedPresses(party, player, each).stageRun, party.records[0].file);
  });
  const sender = { profile: newProfile(), build: await buildOf(server.url) };
  const stored = [];
  for (const [stage, race] of races.entries()) {
    const run = { id: race.run.replayId, stage, finishedMs: race.run.savedMs, file: race.file };
    const answer = await post(server.url, 'api/tour/run', JSON.stringify({ ...sender, ...run }));
    stored.push(answer.error ?? { stage, medal: answer[stage].medal, ticks: answer[stage].ticks });
  }
  return { inWorker: races.map((race) => factsOf(race.stageRun, race.file)), onServer, stored };
}

/** Forty checks in a row may take more than an address's usual share on a slow machine. */
export const ROOM_TO_CHECK = ['--cpu-per-address', '100'];
