import { LiveRace } from '../../client/net/live-race.js';
import { Session } from '../../client/net/session.js';
import { loadRoom, packRoom } from '../../server/cluster/directory.js';
import { RoomManager } from '../../server/engine/manager/room-manager.js';
import { newRoom } from '../../server/engine/room/room.js';
import { range } from '../../shared/base/lists.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { requestSchema } from '../../shared/protocol/requests.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { tap } from '../../shared/race/commands.js';
import { between, seedRandom } from '../../shared/base/random.js';
import { CORRIDOR } from './levels.js';
import { createSteering } from './steering.js';

export const CODE = 'BCFGHJ';
export const START = { type: 'start', sameMaze: false };

export function countingSecrets(seed) {
  let count = 0;
  return () => `secret-${seed}-${count++}`.padEnd(20, '_');
}

/** One direction of a connection. Like TCP, it delays messages and never reorders them. */
class Pipe {
  queue = [];

  put(atMs, deliver) {
    this.queue.push({ atMs, deliver });
  }

  flush(nowMs) {
    while (this.queue[0]?.atMs <= nowMs) this.queue.shift().deliver();
  }
}

/** A tab: the real client session, on a simulated link. */
export class Guest {
  received = [];
  connection = null;
  closedFor = null;
  stalledUntilMs = 0;
  steer = createSteering();

  constructor(
    party,
    { name = 'Guest', profile, seat, roundTripMs = 0, jitterMs = 0, clockSkewMs = 0, hasRaceCode = true },
  ) {
    Object.assign(this, { party, name, profile, seat, roundTripMs, jitterMs });
    this.session = new Session(
      (request) => this.transmit(request),
      () => party.nowMs + clockSkewMs,
    );
    if (hasRaceCode) this.session.runRacesWith(LiveRace);
  }

  get id() {
    return this.session.id;
  }

  get me() {
    return this.session.room.members.find(({ id }) => id === this.id);
  }

  get racer() {
    const { race } = this.session;
    return race.state.racers[race.self];
  }

  get refusals() {
    return this.received.filter(({ type }) => type === 'refused').map(({ error }) => error);
  }

  get alerts() {
    return this.received.flatMap(({ alerts = [] }) => alerts);
  }

  arrivalMs() {
    const { nowMs, random } = this.party;
    return nowMs + Math.max(0, this.roundTripMs / 2 + between(random, -this.jitterMs, this.jitterMs));
  }

  connect() {
    const { party, name, profile, seat } = this;
    [this.up, this.down, this.closedFor] = [new Pipe(), new Pipe(), null];
    const connection = (this.connection = `socket ${party.connections++}`);
    try {
      party.manager.join(
        { build: '', code: CODE, profile, seat, name, look: { shape: 0, colour: 0 }, address: 'an address' },
        connection,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [this.connection, this.closedFor] = [null, error.reason];
    }
    return this;
  }

  /** Whatever was on its way is lost. */
  drop() {
    const { connection } = this;
    this.connection = null;
    if (connection) this.party.manager.drop(CODE, connection);
  }

  transmit(request) {
    const { connection, party } = this;
    if (!connection) return;
    this.up.put(this.arrivalMs(), () => {
      try {
        party.manager.request(CODE, connection, requestSchema.parse(request));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.post({ type: 'refused', error: error.reason });
      }
    });
  }

  send(intent) {
    this.session.send(intent);
  }

  /** Sends, and lets the answer come back. */
  ask(intent) {
    this.send(intent);
    this.party.run(this.roundTripMs + 2 * this.jitterMs + 20);
  }

  post(message) {
    const copy = typeof message === 'string' ? message : JSON.parse(JSON.stringify(message));
    this.down.put(this.arrivalMs(), () => {
      this.received.push(copy);
      if (copy.type === 'welcome') this.seat = copy.seat;
      if (copy.type === 'closed') [this.connection, this.closedFor] = [null, copy.reason];
      this.session.receive(copy);
    });
  }

  /** Presses whatever leads to the exit. */
  drive() {
    const { race } = this.session;
    const direction =
      race && race.self !== null ? this.steer(race.scenery.level, this.racer, race.state) : null;
    if (direction !== null && this.racer.wish !== direction) this.session.act(tap(direction));
  }

  flush(nowMs) {
    if (!this.connection || nowMs < this.stalledUntilMs) return;
    this.session.keepTime();
    this.up.flush(nowMs);
    this.down.flush(nowMs);
  }
}

/** A real room and real client sessions, on a fake clock. */
export class Party {
  nowMs = 1000;
  /** Time that the date has counted and the monotonic clock has not. */
  sleptMs = 0;
  guests = [];
  connections = 0;
  records = [];
  persisted = 0;
  holdsLease = true;

  constructor(settings = {}, { seed = 1, limits = {}, stepMs = 10, kind } = {}) {
    this.stepMs = stepMs;
    this.random = seedRandom(`links ${seed}`);
    const post = (connection, message) =>
      this.guests.find((guest) => guest.connection === connection)?.post(message);
    const outbox = {
      send: (connections, message) => connections.forEach((connection) => post(connection, message)),
      close: (connection, reason) => post(connection, { type: 'closed', reason }),
    };
    this.manager = new RoomManager({
      nowMs: () => this.nowMs,
      dateMs: () => this.nowMs + this.sleptMs,
      secret: countingSecrets(seed),
      limits: {
        maxMembers: 64,
        seatSeconds: 300,
        seatsPerAddress: 300,
        botsPerAddress: 1000,
        cpuPerAddress: 30,
        ...limits,
      },
      outbox,
      holdsLease: () => this.holdsLease,
      persist: () => this.persisted++,
      forget: () => {},
      saveRace: (_room, record) => this.records.push(record),
      reportFrame: () => {},
      reportFailure(error) {
        throw new Error(`The room failed: ${error.message}`, { cause: error });
      },
    });
    this.manager.add(newRoom(CODE, { ...DEFAULT_SETTINGS, ...settings }, this.nowMs, 'an address', kind));
  }

  get room() {
    return this.manager.rooms.get(CODE);
  }

  join(options = {}) {
    const guest = new Guest(this, { profile: `profile ${this.guests.length}`, ...options });
    this.guests.push(guest);
    guest.connect();
    this.run(guest.roundTripMs + this.stepMs);
    return guest;
  }

  run(ms, eachStep = () => {}) {
    const endMs = this.nowMs + ms;
    this.runUntil(() => this.nowMs >= endMs, eachStep);
  }

  runUntil(isDone, eachStep = () => {}) {
    const giveUpMs = this.nowMs + 1_000_000;
    while (!isDone()) {
      if (this.nowMs > giveUpMs) throw new Error('It never happened.');
      this.nowMs += this.stepMs;
      for (const guest of this.guests) guest.flush(this.nowMs);
      this.manager.tickDueRooms();
      for (const guest of this.guests) guest.flush(this.nowMs);
      eachStep();
    }
  }

  /** Writes the room down and picks it up again, as a deploy does, or without its race as a crash does. */
  move(withRace, checkpoint = packRoom(this.room, withRace)) {
    this.manager.evict(this.room, 'moving');
    this.run(2000);
    loadRoom(this.manager, checkpoint);
    for (const guest of this.guests) guest.connect();
    this.run(50);
  }

  /** Runs a whole race, with these guests heading for the exit. */
  race(host, drivers = [host]) {
    host.ask({ type: 'start', sameMaze: false });
    return this.finish(drivers);
  }

  finish(drivers) {
    this.runUntil(
      () => drivers[0].session.results,
      () => drivers.forEach((guest) => guest.drive()),
    );
    this.run(500);
    return drivers[0].session.results;
  }
}

/** A room on a short corridor, and its guests. The first is the host. */
export function partyOf(count, settings = {}, options = {}) {
  const party = new Party({ customMaze: CORRIDOR, ...settings }, options);
  return [party, ...range(count).map(() => party.join())];
}
