import { EventEmitter } from 'node:events';
import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { layoutFaults } from '../browser/screens/layout-faults.js';
import { Player } from '../browser/player.js';
import { keptRunsInWorker, ROOM_TO_CHECK } from '../support/offline/worker-stages.js';
import { startBuiltServer } from '../support/server/process.js';
import { ENGINES } from './drivers.js';

/** Runs in the page, and keeps its errors and what passes on its socket, since WebDriver reports neither. */
function listen() {
  [window.errors, window.traffic] = [[], []];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  const keep = (name, data) =>
    window.traffic.push([name, typeof data === 'string' ? data : [...new Uint8Array(data)]]);
  const send = Reflect.get(WebSocket.prototype, 'send');
  WebSocket.prototype.send = function (data) {
    // The first thing that it says comes before anything that matters is heard.
    if (!this.isHeard) this.addEventListener('message', (event) => keep('framereceived', event.data));
    this.isHeard = true;
    keep('framesent', data);
    send.call(this, data);
  };
}

/** The same player as in Chromium, on a page that passes on what `listen` kept. */
function playerIn(browser) {
  const [page, socket] = [new EventEmitter(), new EventEmitter()];
  const player = new Player(Object.assign(page, { keyboard: browser, isClosed: () => false }));
  page.emit('websocket', socket);
  player.catchUp = async () => {
    for (const [name, data] of await browser.run(() => window.traffic.splice(0)))
      socket.emit(name, { payload: typeof data === 'string' ? data : Buffer.from(data) });
  };
  return player;
}

/** Runs in the page. */
async function countWallPixels(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  }).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return data.filter(
    (red, at) => at % 4 === 0 && red === 0x4d && data[at + 1] === 0x63 && data[at + 2] === 0xff,
  ).length;
}

test.each(Object.keys(ENGINES))('%s plays from the front page to the results', async (engine) => {
  const server = await startBuiltServer();
  onTestFinished(() => server.stop());
  const browser = await ENGINES[engine]();
  onTestFinished(() => browser.close());
  const text = () => browser.run(() => document.body.textContent);
  const look = async (screen) => {
    const png = await browser.screenshot();
    if (process.env.SCREENSHOTS)
      writeFileSync(`${process.env.SCREENSHOTS}/${engine}-${screen}.png`, png, 'base64');
    expect(await browser.run(layoutFaults)).toEqual([]);
    return png;
  };

  await browser.open(server.url);
  await expect.poll(text).toContain('Play vs bots');
  await browser.run(listen);
  await look('menu');
  const player = playerIn(browser);
  await browser.click('.home .primary');
  await expect.poll(() => player.catchUp().then(() => player.session.race?.countdownMs)).toBeLessThan(0);
  await player.steer({ glance: player.catchUp });

  await expect.poll(text).toContain('Watch replay');
  await player.catchUp();
  expect(
    player.session.results.rows.find(({ entrant }) => entrant.skill === null).finishTick,
  ).toBeGreaterThan(0);
  await look('results');

  // The board is looked at in a retry, where a slow screenshot costs nothing.
  await browser.run(() =>
    [...document.querySelectorAll('button')].find((each) => each.textContent === 'Retry').click(),
  );
  await expect
    .poll(() => browser.run(() => document.querySelector('.race:not(:has(.countdown))') !== null))
    .toBe(true);
  await expect
    .poll(async () => browser.run(countWallPixels, await browser.screenshot()))
    .toBeGreaterThan(1000);
  await look('race');
  expect(await browser.run(() => window.errors)).toEqual([]);
});

test.each(Object.keys(ENGINES))(
  "%s's worker gives each stage's result, and its page opens with no server",
  async (engine) => {
    const server = await startBuiltServer({ args: ROOM_TO_CHECK });
    onTestFinished(() => server.stop());
    const browser = await ENGINES[engine]();
    onTestFinished(() => browser.close());
    const { inWorker, onServer, stored } = await keptRunsInWorker(server, browser);
    expect(inWorker).toEqual(onServer);
    expect(stored).toEqual(onServer.map(({ stageRun }) => stageRun));

    const text = () => browser.run(() => document.body.textContent);
    await browser.open(server.url);
    await expect.poll(() => browser.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    await server.stop();
    await browser.open(`${server.url}tour`);
    await expect.poll(text).toContain('This browser keeps new ones');
    await browser.click('.actions .primary');
    await expect.poll(() => browser.run(() => document.querySelector('.race canvas') !== null)).toBe(true);
  },
);
