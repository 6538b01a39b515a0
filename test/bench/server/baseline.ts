import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { buildLevel } from '../../../server/levels/build.js';
import { advance, isOver, createRace, submit } from '../../../server/race/race.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { levelToWire } from '../../../shared/protocol/wire-level.js';
import { chaserCount, DEFAULT_SETTINGS } from '../../../shared/protocol/settings.js';
import { TICK_MS } from '../../../shared/race/rules.js';
import { chaserPosition, racerPosition } from '../../../shared/race/state.js';
import { COUNTDOWN_MS } from '../../../shared/race/timing.js';
import { worldInTurn } from '../../../shared/worlds.js';

// The same levels, rules and chasers in a Colyseus room with schema state. It is given the cheapest honest form:
// small integer fields, and one catch-up of the simulation for each patch instead of a 60 Hz timer.

const [port, sendsPerSecond] = process.argv.slice(2).map(Number);

const place = () => ({ x: t.uint16(), y: t.uint16() });
const Racer = schema(
  {
    ...place(),
    heading: t.uint8(),
    keys: t.uint8(),
    moving: t.boolean(),
    stunned: t.boolean(),
    dashReady: t.boolean(),
    finishTick: t.uint16(),
  },
  'Racer',
);
const Chaser = schema({ ...place(), prey: t.int8() }, 'Chaser');
const State = schema(
  { level: t.string(), running: t.boolean(), racers: t.map(Racer), chasers: t.array(Chaser) },
  'State',
);

class RaceRoom extends Room {
  maxClients = 8;
  patchRate = 1000 / sendsPerSecond;
  state = new State();
  races = 0;

  onCreate() {
    this.onMessage('start', () => this.start());
    this.onMessage('act', (client, action) => {
      const { race } = this;
      if (race && Number.isInteger(action) && action >= 0 && action <= 9)
        submit(race, this.seats.indexOf(client.sessionId), action, 0, 0);
    });
  }

  onJoin(client) {
    this.state.racers.set(client.sessionId, new Racer());
  }

  start() {
    this.seats = [...this.state.racers.keys()];
    const recipe = {
      ...DEFAULT_SETTINGS,
      world: worldInTurn(this.roomId, this.races),
      style: STYLES[this.races++ % STYLES.length],
      lairs: chaserCount(DEFAULT_SETTINGS, this.seats.length),
    };
    const level = buildLevel(crypto.randomUUID(), recipe);
    this.race = createRace({
      level,
      fog: false,
      seed: crypto.randomUUID(),
      traits: this.seats.map(() => null),
    });
    this.startsAtMs = performance.now() + COUNTDOWN_MS;
    this.state.level = JSON.stringify(levelToWire(level));
    while (this.state.chasers.length < level.lairs.length) this.state.chasers.push(new Chaser());
  }

  onBeforePatch() {
    const { race, state } = this;
    if (!race) return;
    advance(race, Math.floor((performance.now() - this.startsAtMs) / TICK_MS));
    const { tick, racers, chasers } = race.state;
    state.running = tick > 0;
    racers.forEach((racer, index) => {
      const shown = state.racers.get(this.seats[index]);
      const { x, y } = racerPosition(race.level.maze, racer);
      shown.x = x;
      shown.y = y;
      shown.heading = racer.heading;
      shown.keys = racer.keys;
      shown.moving = racer.moving;
      shown.stunned = tick < racer.stunnedUntil;
      shown.dashReady = tick >= racer.dashReadyAt;
      shown.finishTick = racer.finishTick ?? 0;
    });
    chasers.forEach((stride, index) => {
      if (!stride) return;
      const { x, y } = chaserPosition(race.level, stride, tick);
      state.chasers[index].x = x;
      state.chasers[index].y = y;
      state.chasers[index].prey = stride.prey ?? -1;
    });
    if (isOver(race)) this.start();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('race', RaceRoom);
await server.listen(port, '127.0.0.1');
console.log(`Local: http://127.0.0.1:${port}/`);
