import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { LiveRace } from '../../client/net/live-race.js';
import { Session } from '../../client/net/session.js';
import { readPayload } from '../../client/net/socket.js';
import { COL_STEP, ROW_STEP } from '../../shared/maze/grid.js';
import { createSteering } from '../support/steering.js';

export const SCREENS = {
  // Small, because the tests' Chromium draws in software.
  window: { viewport: { width: 720, height: 440 } },
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
};

export const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const WASD = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];
const GLANCE_MS = 25;
const PRESS_LEAD_TICKS = 3;

const eventIn = (payload) =>
  typeof payload === 'string' ? payload.startsWith('42[') && JSON.parse(payload.slice(2)) : ['', payload];

/** A copy of a session, made only from the messages on its own socket. */
class SessionCopy {
  received = [];
  sent = [];
  session = new Session(() => performance.now());

  constructor() {
    this.session.runRacesWith(LiveRace);
  }

  hear(message) {
    this.received.push(message);
    // A pong is timed by the page's clock, so the copy keeps time by when it sees one arrive.
    this.session.receive(message.type === 'pong' ? { ...message, sentMs: performance.now() } : message);
  }

  overhear(request) {
    this.sent.push(request);
    if (request.type === 'act') this.session.race?.press(request.action, request.tick);
  }

  get acts() {
    return this.sent.filter(({ type }) => type === 'act').map(({ action }) => action);
  }

  get racer() {
    const { race } = this.session;
    return race?.state.racers[race.self];
  }

  async steerBy(press, { until = () => false, glance = () => pause(GLANCE_MS) } = {}) {
    const steer = createSteering();
    const { serial } = this.session.race.snapshot;
    let last = { direction: null, atMs: 0 };
    while (this.session.race?.snapshot.serial === serial && !until()) {
      const { prediction, scenery, self, tick } = this.session.race;
      if (prediction.confirmed.racers[self].finishTick !== null) return;
      const soon = prediction.at(Math.floor(tick) + PRESS_LEAD_TICKS);
      const direction = steer(scenery.level, soon.racers[self], soon);
      if (direction !== null && (direction !== last.direction || performance.now() - last.atMs > 200)) {
        last = { direction, atMs: performance.now() };
        await press(direction);
      }
      await glance();
    }
  }
}

/** A page, and a copy of its own player's session. */
export class Player extends SessionCopy {
  errors = [];
  /** The sessions of those who share its screen, by their number. */
  sofa = {};

  /** A player who is not new has already been welcomed, and knows every mode. */
  static async open(context, url, isNew = false) {
    if (!isNew)
      await context.addInitScript(`try {
        localStorage.setItem('mazerush.isNew', 'false');
        localStorage['mazerush.learnedModes'] ??= '["teams", "escape", "hunt"]';
      } catch {}`);
    const player = new Player(await context.newPage());
    await player.page.goto(url);
    return player;
  }

  constructor(page) {
    super();
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('websocket', (socket) => {
      let number;
      const copy = () => this.sofa[number] ?? this;
      socket.on(
        'framereceived',
        ({ payload }) => eventIn(payload) && copy().hear(readPayload(eventIn(payload)[1])),
      );
      socket.on('framesent', ({ payload }) => {
        if (String(payload).startsWith('40{')) number = JSON.parse(payload.slice(2)).sofa;
        if (number) this.sofa[number] ??= new SessionCopy();
        if (eventIn(payload)) copy().overhear(eventIn(payload)[1]);
      });
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name) {
    return this.page.getByRole('link', { name });
  }

  text(text) {
    return this.page.getByRole('main').getByText(text).first();
  }

  get toast() {
    return this.page.locator('.toast');
  }

  get ghosts() {
    return this.page.getByRole('list', { name: 'Ghosts' });
  }

  get results() {
    return this.page.getByRole('table', { name: 'Results' });
  }

  /** What is on screen for a second may fall between two looks, so the page keeps a list of all that the race has said. */
  async keepWords(selector = '.briefing') {
    await this.page.evaluate((where) => {
      window.said = new Set();
      const note = () =>
        window.said.add(document.querySelector(where)?.textContent.replace(/[\u2068\u2069]/g, ''));
      new MutationObserver(note).observe(document.querySelector('main'), {
        subtree: true,
        childList: true,
        characterData: true,
      });
    }, selector);
  }

  wordsKept() {
    return this.page.evaluate(() => [...window.said].join());
  }

  async setName(name) {
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
  }

  async openSettings() {
    if (!(await this.page.getByLabel('Rounds').isVisible()))
      await this.page.getByText('Settings', { exact: true }).click();
  }

  async createRoom(choices, card) {
    await this.button('Create room').click();
    await expect(this.button('Start race')).toBeVisible();
    await this.chooseRace(choices, card);
    return this.page.url();
  }

  /** Chooses a card, unless it is null, and then these settings. */
  async chooseRace(choices = {}, card = 'Race') {
    if (card) await this.button(card).click();
    await this.openSettings();
    for (const [label, value] of Object.entries(choices)) {
      await this.page.getByLabel(label, { exact: true }).selectOption(String(value));
    }
  }

  async racing() {
    await expect(this.page.getByRole('timer')).toBeVisible();
    await expect.poll(() => this.session.race?.countdownMs).toBeLessThan(0);
  }

  async touch(type, ...touchPoints) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    await (await this.devtools).send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async swipe(direction) {
    const from = { x: 195, y: 300 };
    await Promise.all([
      this.touch('touchStart', from),
      this.touch('touchMove', { x: from.x + COL_STEP[direction] * 40, y: from.y + ROW_STEP[direction] * 40 }),
      this.touch('touchEnd'),
    ]);
  }

  /** Steers by real key presses or swipes until this racer is out, or `until` says to stop. */
  async drive(options) {
    await this.racing();
    await this.steer(options);
  }

  steer({ by = 'keys', until = () => false, glance } = {}) {
    const press = (way) =>
      by === 'touch' ? this.swipe(way) : this.page.keyboard.press((by === 'left hand' ? WASD : ARROWS)[way]);
    return this.steerBy(press, { until: () => until() || this.page.isClosed(), glance });
  }
}
