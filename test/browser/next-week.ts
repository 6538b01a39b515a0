import { readFileSync } from 'node:fs';
import { expect as hastily } from '@playwright/test';
import { DAY_MS } from '../../shared/base/days.js';
import FINISHED_CUP from '../fixtures/b0de1c0/finished-cup.json' with { type: 'json' };
import { linkOf } from '../support/levels.js';
import { dateShift } from '../support/server/later.js';
import { roomWith } from './guests.js';
import { Player } from './player.js';

// One story, for every way of hosting. `visit` opens the game in a browser profile of its own.

const expect = hastily.configure({ timeout: 30_000 });
const NAMES = ['Ann', 'Bo', 'Cy'];
export const EIGHT_DAYS_MS = 8 * DAY_MS;

/** What a first visit would have stored. It is set once, so that it can be cleared. */
const storing = (values) => (context) =>
  context.addInitScript((entries) => {
    if (document.cookie.includes('seen')) return;
    document.cookie = 'seen=1; path=/; max-age=9999';
    for (const [key, value] of entries) localStorage.setItem(`mazerush.${key}`, JSON.stringify(value));
  }, Object.entries(values));

async function playRound([host, winner, other], start) {
  await host.button(start).click();
  await winner.drive();
  await Promise.all([host.steer(), other.steer()]);
}

/** Three friends finish a cup. Returns them, and what they should find next week. */
export async function finishCup(visit, url) {
  const settings = { mode: 'party', rounds: 2, keys: 2, powers: false, customMaze: linkOf('S.K.K.K.K.E') };
  const { link } = await roomWith({ url }, settings);
  const friends = [];
  for (const name of NAMES) {
    friends.push(await visit(link, { prepare: storing({ name }) }));
    await expect(friends.at(-1).text('Invite friends')).toBeVisible();
  }
  const [ann] = friends;
  await expect(ann.page.getByRole('region', { name: 'Your group' })).toHaveCount(0);
  await playRound(friends, 'Start race');
  await playRound(friends, 'Start final');
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText(/Bo.* wins the cup/);
  await ann.button('Details').click();
  await expect(ann.page.getByRole('link', { name: 'Cup page' })).toBeVisible();
  await ann.button('Close').click();

  const { members, format } = ann.session.room;
  const handicaps = Object.fromEntries(members.map(({ id, name }) => [name, format.handicaps[id].keys]));
  expect(handicaps.Bo).toBeGreaterThan(handicaps.Ann);
  return { link, friends, handicaps };
}

/** The same, as release b0de1c0 left it: its checkpoint, and the friends' browsers. */
export async function cupFromRelease(visit, url) {
  const { code, handicaps } = FINISHED_CUP;
  const friends = [];
  for (const name of NAMES) {
    const prepare = storing({ name, profile: name[0].toLowerCase().repeat(32) });
    friends.push(await visit('about:blank', { prepare }));
  }
  return { link: `${url}r/${code}`, friends, handicaps };
}

export const RELEASED_ROOM = {
  code: FINISHED_CUP.code,
  checkpoint: readFileSync('test/fixtures/b0de1c0/finished-cup.bin'),
};

export const closeTabs = ({ friends }) => Promise.all(friends.map(({ page }) => page.close()));

/** They open the same link in new tabs, the host last. Returns those tabs, the host first. */
export async function comeBack({ link, friends, handicaps }) {
  const tabs = [];
  for (const { page } of friends.toReversed()) {
    await page.context().addInitScript(dateShift(EIGHT_DAYS_MS));
    const tab = await Player.open(page.context(), link);
    const group = tab.page.getByRole('region', { name: 'Your group' });
    await expect(group.getByRole('heading')).toHaveText(/Bo.* holds the cup/);
    await expect(group.getByRole('row').nth(1)).toHaveText(/^Bo12$/);
    // The first to arrive runs the evening.
    if (tabs.length === 0) await expect(tab.button('Start race')).toBeVisible();
    tabs.unshift(tab);
  }
  const [ann, , cy] = tabs;
  await expect(cy.button('Ready')).toBeVisible();
  await ann.openSettings();
  for (const name of NAMES)
    await expect(ann.page.getByLabel(`Handicap for ${name}`)).toHaveValue(String(handicaps[name]));
  expect(tabs.flatMap(({ errors }) => errors)).toEqual([]);
  return tabs;
}
