import { RoomManager } from '../../server/engine/manager/room-manager.js';
import { newRoom } from '../../server/engine/room/new-room.js';
import { visitorOf } from '../../server/engine/room/seats/admission.js';
import { allAtOnce } from '../../shared/base/steps.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { requestSchema } from '../../shared/protocol/requests.js';

const ADDRESS = 'an address';

export function countingSecrets(seed) {
  let count = 0;
  return () => `secret-${seed}-${count++}`.padEnd(20, '_');
}

/** One direction of a link. Like TCP, it delays messages and never reorders them. */
class Pipe {
  queue = [];

  put(atMs, deliver) {
    this.queue.push({ atMs, deliver });
  }

  flush(nowMs) {
    while (this.queue[0]?.atMs <= nowMs) this.queue.shift().deliver();
  }
}

/** A `Link` with no socket. Messages move when it is flushed. */
class LocalLink {
  up = new Pipe();
  down = new Pipe();
  isOpen = true;

  constructor(engine, code, id, arrivalMs) {
    Object.assign(this, { engine, code, id, arrivalMs });
  }

  send(request) {
    if (!this.isOpen) return;
    const { manager, copy } = this.engine;
    const sent = copy(request);
    this.up.put(this.arrivalMs(), () => {
      try {
        allAtOnce(manager.handling(this.code, this.id, requestSchema.parse(sent)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        manager.refuse(this.id, error);
      }
    });
  }

  onMessage(receive) {
    this.receive = receive;
  }

  /** Whatever was on its way is lost. */
  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.engine.manager.drop(this.code, this.id);
  }

  post(message) {
    if (!this.isOpen) return;
    const sent = this.engine.copy(message);
    this.down.put(this.arrivalMs(), () => {
      if (!this.isOpen) return;
      this.isOpen = sent.type !== 'closed';
      this.receive(sent);
    });
  }

  flush(nowMs) {
    this.up.flush(nowMs);
    this.down.flush(nowMs);
  }
}

/** The real rooms with no server round them, as a `Transport`. It uses nothing of Node. `copy` carries each message. */
export class LocalEngine {
  links = new Map();

  constructor({ copy, playerOf = String, seed = 1, limits, ...platform }) {
    Object.assign(this, { copy, playerOf });
    const send = (ids, message) => ids.forEach((id) => this.links.get(id)?.post(message));
    this.manager = new RoomManager({
      dateMs: platform.nowMs,
      secret: countingSecrets(seed),
      limits: {
        maxMembers: 64,
        seatSeconds: 300,
        seatsPerAddress: 300,
        botsPerAddress: 1000,
        cpuPerAddress: 30,
        ...limits,
      },
      outbox: { send, close: (id, reason) => send([id], { type: 'closed', reason }) },
      holdsLease: () => true,
      persist() {},
      mayClose: () => true,
      forget() {},
      saveRace() {},
      reportFrame() {},
      reportFailure(error) {
        throw new Error(`The room failed: ${error.message}`, { cause: error });
      },
      ...platform,
    });
  }

  addRoom(code, settings, opening) {
    const { manager } = this;
    manager.add(
      newRoom(code, { ...DEFAULT_SETTINGS, ...settings }, manager.platform.nowMs(), ADDRESS, opening),
    );
  }

  async find(code) {
    return { code };
  }

  /** `arrivalMs` says when a message that is sent now will arrive. */
  open({ code }, { profile, ...hello }, arrivalMs = this.manager.platform.nowMs) {
    const link = new LocalLink(this, code, `link ${this.links.size}`, arrivalMs);
    this.links.set(link.id, link);
    const player = this.playerOf(profile);
    this.manager.join(visitorOf(hello, { player, secretId: player }, ADDRESS), link.id);
    return link;
  }
}
