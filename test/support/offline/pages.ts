import { expect } from '@playwright/test';
import { startBuiltServer } from '../server/process.js';

/** Resolves once the whole game is on the device. */
export const cached = ({ page }) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

export const buildOnScreen = ({ page }) => page.locator('meta[name=build]').getAttribute('content');

/** Runs `use` with the server back on its port, and its data. */
export async function withServerBack({ port, dataDir }, options, use) {
  const server = await startBuiltServer({ port, dataDir, ...options });
  try {
    await use(server);
  } finally {
    await server.stop();
  }
}

/** Lets the player's copy of its session follow a room in the worker too, from the next load on. */
export async function followWorker(player) {
  await player.page.exposeFunction('noteTraffic', ({ message, request }) => {
    if (message) player.hear(message);
    if (request) player.overhear(request);
  });
  await player.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => window.noteTraffic(data));
      }

      postMessage(data) {
        window.noteTraffic(data);
        super.postMessage(data);
      }
    };
  });
}

/** A player who has been here once, and is back now that the server is off. */
export async function returningOffline({ visit, server }, options, url = server.url) {
  const player = await visit(url, options);
  await followWorker(player);
  await cached(player);
  await server.stop();
  await player.page.reload();
  return player;
}

/** Every request that gets no answer is an error in the console. */
export const errorsOf = ({ errors }) =>
  errors.filter((error) => !/net::ERR_|status of (404|50\d)/.test(error));
