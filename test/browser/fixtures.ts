import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startBuiltServer } from '../support/server/process.js';
import { Player, SCREENS } from './player.js';

export { expect };

/** The smallest ordinary settings. */
export const QUICK = { Size: 'small', Keys: 0, Chasers: 0 };

export const test = base.extend({
  serverArgs: [[], { option: true }],

  async server({ serverArgs }, use) {
    const server = await startBuiltServer({ args: serverArgs });
    await use(server);
    await server.stop();
  },

  /** Opens the game in a browser profile of its own. */
  async visit({ browser, server }, use) {
    const contexts = [];
    await use(async (url = server.url, { screen = 'window', prepare, isNew, ...options } = {}) => {
      const context = await browser.newContext({ ...SCREENS[screen], ...options });
      contexts.push(context);
      await prepare?.(context);
      return Player.open(context, url, isNew);
    });
    for (const context of contexts) await context.close();
  },
});

export async function seriousViolations({ page }) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

export async function expectAccessible(player) {
  expect(await seriousViolations(player)).toEqual([]);
}
