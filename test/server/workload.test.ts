import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { isFull } from '../../server/cluster/directory.js';
import { readConfig } from '../../server/config.js';
import { RoomManager } from '../../server/engine/manager/room-manager.js';
import { newRoom } from '../../server/engine/room/new-room.js';
import { Turns } from '../../server/turns.js';
import { range } from '../../shared/base/lists.js';
import { allAtOnce } from '../../shared/base/steps.js';
import { DEFAULT_SETTINGS, PRESETS } from '../../shared/modes/settings.js';
import { TICK_MS } from '../../shared/race/rules.js';
import { FRAME_MS, LATE_TICKS } from '../../shared/race/timing.js';
import { CORRIDOR } from '../support/levels.js';
import { countingSecrets } from '../support/local-engine.js';
import { LOOK } from '../support/server/server.js';

const CONFIG = readConfig({});

/** Real rooms on a fake clock, where a race can be made dear in a way that the server knows nothing of. */
class Process {
  nowMs = 0;
  /** While it is set, each look at the clock takes this long. */
  glanceMs = 0;
  longestTurnMs = 0;
  manager = new RoomManager({
    nowMs: () => (this.nowMs += this.glanceMs),
    dateMs: () => this.nowMs,
    secret: countingSecrets(0),
    limits: CONFIG,
    outbox: { send() {}, close() {} },
    holdsLease: () => true,
    persist() {},
    mayClose: () => true,
    forget() {},
    saveRace() {},
    reportFrame() {},
    reportFailure(error) {
      throw error;
    },
  });

  open(address, settings = { customMaze: CORRIDOR }) {
    const code = `ROOM ${this.manager.rooms.size}`;
    const room = newRoom(code, { ...DEFAULT_SETTINGS, ...settings }, this.nowMs, address);
    this.manager.add(room);
    this.manager.join({ code, player: code, name: 'Host', look: LOOK, address }, code);
    return room;
  }

  handlingStart({ code, phaseId }) {
    return this.manager.handling(code, code, { type: 'start', sameMaze: false, phaseId });
  }

  /** Each tick of the race then takes `tickMs`. */
  start(room, tickMs = 0) {
    try {
      allAtOnce(this.handlingStart(room));
    } catch (error) {
      return error.reason;
    }
    room.phase.race.log.push = () => (this.nowMs += tickMs);
    return 'ok';
  }

  run(ms, eachTurn = () => {}) {
    for (const endMs = this.nowMs + ms; this.nowMs < endMs; eachTurn()) {
      const startMs = this.nowMs;
      const restMs = this.manager.tickDueRooms();
      this.longestTurnMs = Math.max(this.longestTurnMs, this.nowMs - startMs);
      this.nowMs += Math.max(0, restMs) + 1;
    }
  }
}

const TENTH_OF_A_CORE = TICK_MS / 10;

describe('an address', () => {
  test('starts races until they are measured to take its share, and again once they are over', () => {
    const process = new Process();
    const rooms = range(5).map(() => process.open('dear'));
    const outcomes = rooms.map((room) => {
      const outcome = process.start(room, 0.9 * TENTH_OF_A_CORE);
      process.run(14_000);
      return outcome;
    });
    expect(outcomes).toEqual(['ok', 'ok', 'ok', 'ok', 'too-many-bots']);
    expect(process.start(process.open('another'))).toBe('ok');
    process.run(30_000);
    expect(process.start(rooms.at(-1))).toBe('ok');
  });

  test('cannot start many dear races before any has been measured', () => {
    const process = new Process();
    const rooms = range(20).map(() => process.open('dear'));
    process.glanceMs = 20;
    expect(rooms.filter((room) => process.start(room) === 'ok').length).toBeLessThan(6);
  });

  test('pays for each restart', () => {
    const process = new Process();
    const room = process.open('restless');
    process.glanceMs = 20;
    expect(range(40).map(() => process.start(room))).toContain('too-many-bots');
  });

  test('may run hundreds of cheap races', () => {
    const process = new Process();
    const outcomes = range(250).map(() => {
      process.run(100);
      return process.start(process.open('school'), TENTH_OF_A_CORE / 200);
    });
    expect(new Set(outcomes)).toEqual(new Set(['ok']));
  });
});

test('a busy process takes no new rooms and no dear races, but a modest room goes on', () => {
  const process = new Process();
  const [modest, dear] = [process.open('modest'), process.open('address 0')];
  for (const index of range(4)) process.start(process.open(`address ${index}`), 2 * TENTH_OF_A_CORE);
  expect(isFull(process.manager, CONFIG)).toBe(false);
  process.run(20_000);
  expect(isFull(process.manager, CONFIG)).toBe(true);
  expect([process.start(dear), process.start(modest)]).toEqual(['too-many-bots', 'ok']);
});

test('races that turn out far dearer than they seemed hold up nobody but their own address', () => {
  const process = new Process();
  for (const _ of range(30)) process.start(process.open('dear'), 3 * TENTH_OF_A_CORE);
  const bystander = process.open('bystander');
  process.start(bystander, 0.01);
  const { race, startsAtMs } = bystander.phase;
  let mostBehindMs = 0;
  process.run(30_000, () => {
    mostBehindMs = Math.max(
      mostBehindMs,
      process.nowMs - startsAtMs - (race.state.tick + LATE_TICKS) * TICK_MS,
    );
  });
  expect(race.state.tick).toBeGreaterThan(1500);
  expect(mostBehindMs).toBeLessThan(FRAME_MS + 70);
  expect(process.longestTurnMs).toBeLessThan(40);
});

test('a race that needs several slices for each frame keeps up', () => {
  const process = new Process();
  const room = process.open('dear');
  process.start(room, 5 * TENTH_OF_A_CORE);
  process.run(23_000);
  expect(room.phase.race.state.tick).toBeGreaterThan(1170);
});

describe('a level that takes long to build', () => {
  const CASTLE = { world: 'castle', size: 'large', keys: 6 };

  test('is built over several turns, and is the level that one turn would have given', () => {
    const [quick, slow] = [0, 8].map((glanceMs) => {
      const process = new Process();
      const room = process.open('host', CASTLE);
      process.glanceMs = glanceMs;
      return { turns: [...process.handlingStart(room)].length + 1, level: room.phase.race.level };
    });
    expect([quick.turns, slow.turns > 1]).toEqual([1, true]);
    expect(slow.level).toEqual(quick.level);
  });

  test('is dropped if the settings change meanwhile', () => {
    const process = new Process();
    const room = process.open('host', CASTLE);
    process.glanceMs = 20;
    const handling = process.handlingStart(room);
    handling.next();
    expect(room.phase.name).toBe('lobby');
    process.manager.request(room.code, room.code, { type: 'configure', settings: { world: 'marsh' } });
    allAtOnce(handling);
    expect(room.phase.race.level.world).toBe('marsh');
  });

  test("gives a cup's next round the twist and the level that it would have had", () => {
    const [quick, slow] = [0, 8].map((glanceMs) => {
      const process = new Process();
      const room = process.open('host', { ...PRESETS['Party cup'], ...CASTLE });
      process.start(room);
      room.phase.race.endTick = 1;
      process.run(5000);
      process.run(room.phase.nextAtMs - process.nowMs - FRAME_MS);
      process.glanceMs = glanceMs;
      process.run(2000);
      return { races: room.raceCount, twist: room.format.twist, level: room.phase.race.level };
    });
    expect(slow).toEqual({ ...quick, races: 2 });
  });
});

describe('dear jobs', () => {
  function slowClock(glanceMs = 10) {
    let nowMs = 0;
    return () => (nowMs += glanceMs);
  }

  /** Each piece of work is one step. */
  function* stepsOf(...pieces) {
    for (const [at, piece] of pieces.entries()) {
      if (at > 0) yield;
      piece();
    }
  }

  test('get a turn of the event loop for each long step, and addresses take turns', async () => {
    const turns = new Turns(slowClock());
    const done = [];
    for (const [address, steps] of ['a12', 'a3', 'b4'].map((text) => [text[0], text.slice(1).split('')]))
      void turns.run(address, stepsOf(...steps.map((step) => () => done.push(step))));
    const seen = [];
    for (const _ of range(4)) seen.push(await nextTurn().then(() => done.join('')));
    expect(seen).toEqual(['1', '12', '124', '1243']);
  });

  test('share a turn while they are short', async () => {
    const turns = new Turns(slowClock(1));
    let done = 0;
    for (const _ of range(10))
      void turns.run(
        'a',
        stepsOf(() => done++),
      );
    await nextTurn();
    expect(done).toBe(4);
  });

  test('are not overtaken by what the same connection sends next, even when they fail', async () => {
    const done = [];
    const run = new Turns(slowClock()).inOrder('a', ({ message }) => done.push(message));
    const refuse = () => {
      throw new Error('refused');
    };
    run(
      stepsOf(() => done.push('first')),
      false,
    );
    run(stepsOf(refuse), true);
    run(
      stepsOf(() => done.push('last')),
      false,
    );
    expect(done).toEqual(['first']);
    await nextTurn().then(nextTurn);
    expect(done).toEqual(['first', 'refused', 'last']);
  });
});
