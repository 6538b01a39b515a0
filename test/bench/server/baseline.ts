import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { readConfig } from '../../../server/config.js';
import { submit } from '../../../server/engine/race/race.js';
import { newRoom } from '../../../server/engine/room/new-room.js';
import { handleRequest } from '../../../server/engine/room/requests.js';
import { memberAt, numberIfRunning } from '../../../server/engine/room/room.js';
import { advanceBreak } from '../../../server/engine/room/round/break.js';
import { StillBuilding } from '../../../server/engine/room/round/next-level.js';
import { nowTick, settle } from '../../../server/engine/room/round/round.js';
import { join } from '../../../server/engine/room/seats/roster.js';
import { isHunter } from '../../../shared/mechanics/hunt/hunt.js';
import { attackState } from '../../../shared/mechanics/powers/attacks.js';
import { isDrilling } from '../../../shared/mechanics/powers/drill.js';
import { heldPower, unitsInMeter } from '../../../shared/mechanics/powers/meter.js';
import { POWER_NAMES } from '../../../shared/mechanics/powers/names.js';
import { DEFAULT_SETTINGS, PRESETS } from '../../../shared/modes/settings.js';
import { toRequest } from '../../../shared/protocol/intent.js';
import { levelToWire } from '../../../shared/protocol/wire-level.js';
import { POWER, RETIRE } from '../../../shared/race/commands.js';
import { chaserPosition, racerPosition } from '../../../shared/race/state.js';

// The same cups, run by the same code, in a Colyseus room with schema state. It is given the cheapest honest form: small
// integer fields, one catch-up of the race for each patch instead of a 60 Hz timer, and no names, scores or saving.

const [port, sendsPerSecond] = process.argv.slice(2).map(Number);
const METER_STEPS = 16;

const silence = () => {};
const CONTEXT = {
  nowMs: () => performance.now(),
  dateMs: Date.now,
  secret: () => crypto.randomUUID(),
  limits: readConfig({}),
  feed: new Proxy({}, { get: () => silence }),
  ensureSeatFor: silence,
  admitRace: silence,
  tryOut: (setUp) => setUp(),
  saveRace: silence,
};

const fields = (type, names) => Object.fromEntries(names.map((name) => [name, t[type]()]));
const Racer = schema(
  {
    ...fields('uint16', ['x', 'y', 'finishTick']),
    ...fields('uint8', ['heading', 'keys', 'keysNeeded', 'held', 'meter']),
    ...fields('boolean', ['moving', 'stunned', 'dashReady', 'isDrilling', 'isThreatened', 'isHunter']),
  },
  'Racer',
);
const Chaser = schema({ ...fields('uint16', ['x', 'y']), prey: t.int8() }, 'Chaser');
const State = schema(
  {
    ...fields('string', ['level', 'barriers']),
    running: t.boolean(),
    racers: t.map(Racer),
    chasers: t.array(Chaser),
  },
  'State',
);

function showRacer(shown, racer, { level, state: { tick } }) {
  const { powers } = level.rules;
  const { x, y } = racerPosition(level.maze, racer);
  shown.x = x;
  shown.y = y;
  shown.heading = racer.heading;
  shown.keys = racer.keys;
  shown.keysNeeded = racer.keysNeeded;
  shown.moving = racer.moving;
  shown.stunned = tick < racer.stunnedUntil;
  shown.dashReady = tick >= racer.dashReadyAt;
  shown.finishTick = racer.finishTick ?? 0;
  shown.held = POWER_NAMES.indexOf(heldPower(racer)) + 1;
  shown.meter = powers ? Math.floor((unitsInMeter(level, racer, tick) * METER_STEPS) / powers.meterUnits) : 0;
  shown.isDrilling = isDrilling(racer);
  shown.isThreatened = attackState.of(racer).underWay.length > 0;
  shown.isHunter = isHunter(racer);
}

class CupRoom extends Room {
  maxClients = 8;
  patchRate = 1000 / sendsPerSecond;
  state = new State();

  onCreate() {
    const room = (this.game = newRoom(this.roomId, { ...DEFAULT_SETTINGS, ...PRESETS['Party cup'] }, 0, ''));
    const ask = (client, intent) => {
      try {
        handleRequest(room, memberAt(room, client.sessionId), toRequest(intent, room), CONTEXT);
      } catch (error) {
        if (!(error instanceof StillBuilding)) throw error;
        setImmediate(() => ask(client, intent));
      }
    };
    this.onMessage('start', (client) => ask(client, { type: 'start', sameMaze: false }));
    this.onMessage('vote', (client, twist) => room.format.vote && ask(client, { type: 'vote', twist }));
    this.onMessage('act', ({ sessionId }, action) => {
      const { phase } = room;
      const isAction = Number.isInteger(action) && action >= 0 && action <= POWER && action !== RETIRE;
      const racer =
        isAction && phase.name === 'race' ? numberIfRunning(phase, memberAt(room, sessionId)) : null;
      if (racer !== null) submit(phase.race, racer, action, 0, 0);
    });
  }

  onJoin({ sessionId }) {
    const look = { shape: 0, colour: 0 };
    join(this.game, { player: sessionId, name: sessionId, look, address: '' }, sessionId, CONTEXT);
    this.state.racers.set(sessionId, new Racer());
  }

  onBeforePatch() {
    const { game, state } = this;
    advanceBreak(game, CONTEXT);
    const { phase } = game;
    state.running = phase.name === 'race' && phase.race.state.tick > 0;
    if (phase.name !== 'race') return;
    const { race } = phase;
    if (race !== this.shownRace) {
      this.shownRace = race;
      state.level = JSON.stringify(levelToWire(race.level));
      while (state.chasers.length < race.state.chasers.length) state.chasers.push(new Chaser());
    }
    settle(game, phase, nowTick(phase, CONTEXT), CONTEXT);
    const { tick, racers, chasers, barriers } = race.state;
    racers.forEach((racer, index) =>
      showRacer(state.racers.get(game.members[index].connection), racer, race),
    );
    chasers.forEach((stride, index) => {
      if (!stride) return;
      const { x, y } = chaserPosition(race.level, stride, tick);
      state.chasers[index].x = x;
      state.chasers[index].y = y;
      state.chasers[index].prey = stride.prey ?? -1;
    });
    state.barriers = barriers.map(({ tile }) => tile).join();
    if (game.phase !== phase) this.broadcast('results', game.format.vote?.choices ?? []);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('cup', CupRoom);
await server.listen(port, '127.0.0.1');
console.log(`Local: http://127.0.0.1:${port}/`);
