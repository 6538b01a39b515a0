import { LiveRace } from '../../client/net/live-race.js';
import { Session } from '../../client/net/session.js';
import { loadRoom, packRoom } from '../../server/cluster/directory.js';
import { playerOf } from '../../server/store/players.js';
import { range } from '../../shared/base/lists.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { tap } from '../../shared/race/commands.js';
import { between, seedRandom } from '../../shared/base/random.js';
import { CORRIDOR } from './levels.js';
import { LocalEngine } from './local-engine.js';
import { createSteering } from './steering.js';

export const CODE = 'BCFGHJ';
export const START = { type: 'start', sameMaze: false };

/** A tab: the real client session, on a simulated link. */
export class Guest {
  received = [];
  link = null;
  closedFor = null;
  stalledUntilMs = 0;
  steer = createSteering();

  constructor(
    party,
    {
      name = 'Guest',
      profile,
      seat,
      roundTripMs = 0,
      jitterMs = 0,
      clockSkewMs = 0,
      hasRaceCode = true,
      sofa,
      isScreen,
      isProgram,
    },
  ) {
    Object.assign(this, { party, name, profile, seat, roundTripMs, jitterMs, sofa, isScreen, isProgram });
    this.session = new Session(() => party.nowMs + clockSkewMs);
    if (hasRaceCode) this.session.runRacesWith(LiveRace);
  }

  get isConnected() {
    return this.link?.isOpen === true;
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
    const { party, name, profile, seat, sofa, isScreen, isProgram } = this;
    const hello = {
      build: '',
      code: CODE,
      profile,
      seat,
      name,
      look: { shape: 0, colour: 0 },
      sofa,
      isScreen,
      isProgram,
    };
    // The room is not told of a link that is left behind, as when a network goes silent.
    if (this.link) this.link.isOpen = false;
    this.closedFor = null;
    try {
      const link = (this.link = party.engine.open(hello, hello, () => this.arrivalMs()));
      this.session.attach({
        send: (request) => link.send(request),
        onMessage: (receive) => link.onMessage((message) => receive(this.note(message))),
        close: () => link.close(),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.closedFor = error.reason;
    }
    return this;
  }

  drop() {
    this.session.detach();
  }

  send(intent) {
    this.session.send(intent);
  }

  /** Sends, and lets the answer come back. */
  ask(intent) {
    this.send(intent);
    this.party.run(this.roundTripMs + 2 * this.jitterMs + 20);
  }

  note(message) {
    this.received.push(message);
    if (message.type === 'welcome') this.seat = message.seat;
    if (message.type === 'closed') this.closedFor = message.reason;
    return message;
  }

  /** Presses whatever leads to the exit. */
  drive(state = this.session.race?.state) {
    const { race } = this.session;
    const direction = race && race.self !== null ? this.steer(race.scenery.level, this.racer, state) : null;
    if (direction !== null && this.racer.wish !== direction) this.session.act(tap(direction));
  }

  flush(nowMs) {
    if (!this.isConnected || nowMs < this.stalledUntilMs) return;
    this.session.keepTime();
    this.link.flush(nowMs);
  }
}

/** A real room and real client sessions, on a fake clock. */
export class Party {
  nowMs = 1000;
  /** Time that the date has counted and the monotonic clock has not. */
  sleptMs = 0;
  guests = [];
  records = [];
  persisted = 0;
  holdsLease = true;

  constructor(settings = {}, { seed = 1, limits = {}, stepMs = 10, opening } = {}) {
    this.stepMs = stepMs;
    this.random = seedRandom(`links ${seed}`);
    this.engine = new LocalEngine({
      // As a socket carries them.
      copy: (message) => (typeof message === 'string' ? message : JSON.parse(JSON.stringify(message))),
      playerOf,
      seed,
      limits,
      nowMs: () => this.nowMs,
      dateMs: () => this.nowMs + this.sleptMs,
      holdsLease: () => this.holdsLease,
      persist: () => this.persisted++,
      saveRace: (_room, record) => this.records.push(record),
    });
    this.manager = this.engine.manager;
    this.engine.addRoom(CODE, settings, opening);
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
