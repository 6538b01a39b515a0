import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { Refusal } from '../../shared/protocol/errors.js';
import type { Config } from '../config.js';
import type { Hall } from '../rooms/hall.js';
import type { Room } from '../rooms/room.js';
import { type Directory, emptyHall, isFull, packRoom, unpackInto, type Whereabouts } from './directory.js';
import { HEARTBEAT_MS, LEASE_MS, Registry } from './registry.js';

const FLUSH_MS = 100;
const MOST_WRITES_AT_ONCE = 100;
/** A quiet room is written again this often, or Redis would expire it. */
const REFRESH_MS = 60_000;
/** A stall this long may have outlasted the lease, given the heartbeat that it just missed. */
const FROZEN_MS = LEASE_MS - 2 * HEARTBEAT_MS;

function refuseWhileDown(): never {
  throw new Refusal('unavailable');
}

/**
 * One process's part in a cluster. Processes never talk to each other: Redis says who owns a room,
 * and the owner loads it when its first member connects.
 */
export class SharedDirectory implements Directory {
  private readonly registry: Registry;
  private readonly unwritten = new Set<Room>();
  private timers: NodeJS.Timeout[] = [];
  private owner: string;
  private holdsLease = false;
  private isLeaving = false;

  constructor(
    private readonly processId: string,
    private readonly hall: Hall,
    private readonly config: Config & { redisUrl: string },
    private readonly log: Logger,
  ) {
    this.registry = new Registry(config.redisUrl, config.seatSeconds + (2 * REFRESH_MS) / 1000);
    this.owner = `${processId}:${randomUUID()}`;
    hall.observe({
      changed: (room) => this.unwritten.add(room),
      ended: ({ code }) => void this.registry.write(code, this.owner, 'ended', '').catch(() => {}),
      stalled: (ms) => ms >= FROZEN_MS && this.giveUpRooms(),
    });
  }

  get isReady(): boolean {
    return this.holdsLease && !this.isLeaving;
  }

  async start(): Promise<void> {
    await this.registry.connect().catch((err: unknown) => this.log.error({ err }, 'Redis cannot be reached'));
    await this.beat();
    this.timers = [
      setInterval(() => void this.beat(), HEARTBEAT_MS),
      setInterval(() => this.flush(), FLUSH_MS),
      setInterval(() => this.markAllUnwritten(), REFRESH_MS),
    ];
  }

  async place(room: Room): Promise<Whereabouts | null> {
    const answer = await this.registry.place(room.code, packRoom(room, false)).catch(refuseWhileDown);
    if (answer === 'full') throw new Refusal('server-full');
    return answer === 'taken' ? null : this.whereabouts(room.code, answer);
  }

  async locate(code: string): Promise<Whereabouts | null> {
    this.hall.checkPulse();
    // Answering for its own rooms lets their members back in while Redis is down.
    if (this.hall.rooms.has(code)) return { code, owner: this.processId };
    const answer = await this.registry.locate(code).catch(refuseWhileDown);
    return answer === 'none' ? null : this.whereabouts(code, answer);
  }

  async summon(code: string): Promise<void> {
    if (this.hall.rooms.has(code)) return;
    const { owner } = this;
    const checkpoint = await this.registry.read(code, owner).catch(refuseWhileDown);
    this.hall.checkPulse();
    if (!checkpoint || owner !== this.owner || this.isLeaving || this.hall.rooms.has(code)) return;
    unpackInto(this.hall, checkpoint);
    if (this.hall.rooms.has(code)) return;
    this.log.error('a room was dropped: its checkpoint is of an unknown version');
    await this.registry.write(code, owner, 'ended', '');
  }

  async secure(room: Room): Promise<boolean> {
    this.unwritten.delete(room);
    if (this.hall.rooms.get(room.code) !== room) return false;
    const isOurs = await this.registry
      .write(room.code, this.owner, this.owner, packRoom(room, false))
      .catch(() => {
        this.unwritten.add(room);
        return true;
      });
    if (!isOurs && this.hall.rooms.get(room.code) === room) this.hall.evict(room, 'moving');
    return isOurs;
  }

  async handOver(): Promise<void> {
    const { registry } = this;
    this.isLeaving = true;
    this.timers.forEach(clearInterval);
    this.hall.checkPulse();
    const { owner } = this;
    try {
      // Sent together, in order, so no room is given back to this process as it leaves.
      const leaving = registry.stopTakingRooms(owner);
      await Promise.all([
        leaving,
        ...emptyHall(this.hall).map(({ code, checkpoint }) => registry.write(code, owner, '', checkpoint)),
      ]);
      await registry.endLease(owner);
    } finally {
      registry.close();
    }
  }

  private whereabouts(code: string, owner: string): Whereabouts {
    if (owner === 'unsure') refuseWhileDown();
    return { code, owner: owner.split(':')[0]! };
  }

  private async beat(): Promise<void> {
    const { hall } = this;
    hall.checkPulse();
    try {
      const held = await this.registry.renew(
        this.owner,
        hall.memberCount + hall.rooms.size,
        isFull(hall, this.config),
      );
      if (!this.holdsLease) this.log.info('holding a lease');
      this.holdsLease = true;
      // Writing each room back restores those that Redis forgot, and shows which were taken over meanwhile.
      if (!held) this.markAllUnwritten();
    } catch (err) {
      if (this.holdsLease)
        this.log.error({ err }, 'Redis cannot be reached: races go on, and new rooms are refused');
      this.holdsLease = false;
    }
  }

  private markAllUnwritten(): void {
    for (const room of this.hall.rooms.values()) this.unwritten.add(room);
  }

  private flush(): void {
    this.hall.checkPulse();
    for (const room of this.unwritten)
      if (this.hall.rooms.get(room.code) !== room) this.unwritten.delete(room);
    if (this.holdsLease)
      for (const room of [...this.unwritten].slice(0, MOST_WRITES_AT_ONCE)) void this.secure(room);
  }

  /** Others may own these rooms by now, so they are dropped unwritten, and this process starts a new life. */
  private giveUpRooms(): void {
    this.log.error('frozen past the lease: giving up every room');
    this.registry.endLease(this.owner).catch(() => {});
    this.owner = `${this.processId}:${randomUUID()}`;
    for (const room of this.hall.rooms.values()) this.hall.evict(room, 'moving');
  }
}
