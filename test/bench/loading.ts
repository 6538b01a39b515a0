import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import { range } from '../../shared/base/lists.js';
import { SCREENS } from '../browser/player.js';
import { CLI, startBuiltServer } from '../support/server/process.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { benchFlags, median, report, round } from './report.js';

// `--peer` names the cli.js of another build, to be measured in the same run.
const flags = benchFlags({ runs: 5, kbps: 1600, rtt: 150, peer: '' }, { runs: 1, kbps: 100_000, rtt: 0 });
/** How long a newcomer looks at the menu. The second click falls in the middle of the background download. */
const LOOKS_MS = flags.runs > 1 ? [0, 4500] : [0];

const BUILDS = [
  { name: 'as shipped', cli: CLI, serviceWorkers: 'allow', isCached: true },
  { name: 'with no service worker', cli: CLI, serviceWorkers: 'block' },
  ...(flags.peer ? [{ name: 'the peer', cli: flags.peer, serviceWorkers: 'allow' }] : []),
];

/** A first visit, from the address to the first race's board, on a slow link. */
async function firstVisit(browser, { server, serviceWorkers, isCached }, lookMs) {
  const proxy = await startTcpProxy(server.port, { roundTripMs: flags.rtt, bytesPerMs: flags.kbps / 8 });
  const context = await browser.newContext({ ...SCREENS.window, serviceWorkers, bypassCSP: true });
  const page = await context.newPage();
  const timeOf = (check) =>
    page
      .waitForFunction(`(${check}) && performance.now()`, null, { timeout: 120_000 })
      .then((time) => time.jsonValue());
  await page.goto(proxy.url, { waitUntil: 'commit' });
  const menuMs = await timeOf(`document.querySelector('.home .primary')`);
  await pause(lookMs);
  const clickMs = await timeOf(`(document.querySelector('.home .primary').click(), true)`);
  const raceMs =
    (await timeOf(`document.querySelector('.countdown') && document.querySelector('.race canvas')`)) -
    clickMs;
  const cachedMs = isCached && (await timeOf(`navigator.serviceWorker.controller`));
  const bytes = proxy.bytesDown();
  await context.close();
  proxy.close();
  return { menuMs, raceMs, cachedMs, bytes };
}

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
const builds = [];
for (const build of BUILDS)
  builds.push({ ...build, server: await startBuiltServer({ via: [process.execPath, build.cli] }) });
const visits = [];
try {
  // In turn, so that the machine's moods fall on each alike.
  for (const _ of range(flags.runs))
    for (const lookMs of LOOKS_MS)
      for (const build of builds)
        visits.push({ build, lookMs, ...(await firstVisit(browser, build, lookMs)) });
} finally {
  await browser.close();
  for (const { server } of builds) await server.stop();
}

const rows = builds.flatMap((build) =>
  LOOKS_MS.map((lookMs) => {
    const own = visits.filter((visit) => visit.build === build && visit.lookMs === lookMs);
    const middle = (figure) => round(median(own.map((visit) => visit[figure])) / 1000);
    return {
      build: build.name,
      lookSeconds: lookMs / 1000,
      menuSeconds: middle('menuMs'),
      clickToRaceSeconds: middle('raceMs'),
      ...(build.isCached && { cachedSeconds: middle('cachedMs'), kilobytes: middle('bytes') }),
    };
  }),
);
report(flags, { rows }, rows);
