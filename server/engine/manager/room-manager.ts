import type { Steps } from '../../../shared/base/steps.js';
import { type ErrorName, Refusal } from '../../../shared/protocol/errors.js';
import { isFleeting } from '../../../shared/protocol/intent.js';
import type { Request } from '../../../shared/protocol/requests.js';
import { type Checkpoint, resume } from '../checkpoints/checkpoint.js';
import { checkingMaze } from '../levels/custom.js';
import type { RoomContext } from '../room/context.js';
import { Feed, type Outbox } from '../room/feed.js';
import { followServer } from '../room/moderation/classroom.js';
import { handleRequest, keepInStep } from '../room/requests.js';
import { listenersIn, memberAt, type RaceRecord, type Room } from '../room/room.js';
import { advanceBreak } from '../room/round/break.js';
import { StillBuilding } from '../room/round/next-level.js';
import { pause } from '../room/round/pause.js';
import { advanceRace } from '../room/round/round.js';
import type { Visitor } from '../room/seats/admission.js';
import {
  giveUpSeat,
  isAbandoned,
  isLeftBehind,
  join,
  markAway,
  reviewAbsences,
} from '../room/seats/roster.js';
import { forgetLostScreens, joinAsScreen, markScreenAway, screenAt } from '../room/seats/screens.js';
import { checkBotQuota } from './bot-quota.js';
import { FrameScheduler } from './frame-scheduler.js';
import { FreezeWatch } from './freeze-watch.js';
import { ADDRESSES_PER_TUNNEL, isTunnelled } from './tunnel.js';
import { Workload } from './workload.js';

/** What the process around the rooms provides. */
export interface Platform extends Pick<RoomContext, 'nowMs' | 'dateMs' | 'secret' | 'limits'> {
  readonly outbox: Outbox;
  /** Fencing. It is asked before every change, and is false once another process may own the rooms. */
  readonly holdsLease: () => boolean;
  /** The room has changed in a way that should outlive a crash. */
  readonly persist: (room: Room) => void;
  /** The room is over for good, as opposed to handed on. */
  readonly forget: (room: Room) => void;
  /** Asked until it is true, of a room that everyone has left. A kept room stays open until it has been stored. */
  readonly mayClose: (room: Room) => boolean;
  readonly changeCode: (room: Room) => void;
  readonly saveRace: (room: Room, record: RaceRecord) => void;
  readonly reportFailure: (error: unknown) => void;
  readonly reportFrame: (latenessMs: number) => void;
}

type Change = (context: RoomContext) => void;

export function mazeIn(request: Request): string | null {
  if (request.type === 'add-maze') return request.maze;
  return (request.type === 'configure' ? request.settings.customMaze : null) ?? null;
}

/** Whether a request has a maze proved or a level built, which takes `handling` many steps. */
export function isSlow(request: Request): boolean {
  return request.type === 'start' || mazeIn(request) !== null;
}

/** The rooms that this process owns. A fault in one of them ends that room and no other. */
export class RoomManager {
  private readonly byCode = new Map<string, Room>();
  private readonly contexts = new Map<Room, RoomContext>();
  private readonly scheduler: FrameScheduler<Room>;
  private readonly workload: Workload;
  private readonly freezeWatch: FreezeWatch;

  constructor(readonly platform: Platform) {
    this.scheduler = new FrameScheduler(platform.nowMs, (room) => this.workload.measuredShare(room));
    this.workload = new Workload(platform.nowMs, platform.limits.cpuPerAddress / 100);
    this.freezeWatch = new FreezeWatch(platform.nowMs, platform.dateMs);
  }

  get rooms(): ReadonlyMap<string, Room> {
    return this.byCode;
  }

  get memberCount(): number {
    let count = 0;
    for (const room of this.byCode.values()) count += room.members.length;
    return count;
  }

  get isBusy(): boolean {
    return this.workload.isBusy;
  }

  holds(room: Room): boolean {
    return this.contexts.has(room);
  }

  /**
   * Seats whose holders are away count too, or joining and hanging up would fill the server. A class that plays alone
   * leaves a trail of finished rooms, so the oldest of those gives up its seat before anyone is refused.
   */
  ensureSeatFor(address: string, joining?: Room): void {
    let [seats, tunnelSeats] = [0, 0];
    for (const { members } of this.byCode.values()) {
      for (const member of members) {
        if (member.address === address) seats++;
        if (isTunnelled(member.address)) tunnelSeats++;
      }
    }
    const limit = this.platform.limits.seatsPerAddress;
    if (seats < limit && !(isTunnelled(address) && tunnelSeats >= limit * ADDRESSES_PER_TUNNEL)) return;
    const spare = [...this.byCode.values()].find(
      (room) =>
        room !== joining && isLeftBehind(room, this.platform.nowMs()) && room.members[0]?.address === address,
    );
    if (!spare) throw new Refusal('too-many-seats');
    this.end(spare, 'left');
  }

  add(room: Room): void {
    const { nowMs, dateMs, secret, limits, outbox } = this.platform;
    followServer(room, limits.classroom === true);
    this.byCode.set(room.code, room);
    this.scheduler.add(room);
    this.contexts.set(room, {
      nowMs,
      dateMs,
      secret,
      limits,
      feed: new Feed(room, outbox),
      ensureSeatFor: (address) => this.ensureSeatFor(address, room),
      admitRace: (planned) => {
        this.workload.admit(room);
        checkBotQuota(planned, this.byCode.values(), limits.botsPerAddress);
      },
      tryOut: (setUp) => this.workload.tryOut(room, setUp),
      saveRace: (record) => this.platform.saveRace(room, record),
      changeCode: () => this.platform.changeCode(room),
    });
  }

  /** Takes over a room that was written down. */
  restore(checkpoint: Checkpoint): void {
    const { room } = checkpoint;
    this.add(room);
    this.run(room, (context) => resume(checkpoint, context));
  }

  /** Lets go of a room, and tells its members why. */
  evict(room: Room, reason: ErrorName): void {
    const context = this.contexts.get(room);
    if (!context) return;
    this.byCode.delete(room.code);
    this.contexts.delete(room);
    this.scheduler.delete(room);
    this.workload.release(room);
    for (const member of room.members) context.feed.disconnect(member, reason);
    // A screen waits for people to come back.
    for (const screen of room.screens)
      context.feed.disconnect(screen, reason === 'left' ? 'nobody-here' : reason);
  }

  /** The same, for a room that no process is to take over. */
  end(room: Room, reason: ErrorName): void {
    this.evict(room, reason);
    this.platform.forget(room);
  }

  /** Sends the members after a room that has gone on under another code. */
  forward(room: Room, code: string): void {
    this.contexts.get(room)?.feed.broadcast({ type: 'new-code', code });
    this.end(room, 'no-such-room');
  }

  join(visitor: Visitor, connection: string): void {
    const room = this.byCode.get(visitor.code);
    if (room && visitor.isLeaving && this.platform.holdsLease()) {
      this.update(room, (context) => giveUpSeat(room, visitor, context));
      throw new Refusal('left');
    }
    const [enter, seatAt] = visitor.isScreen ? [joinAsScreen, screenAt] : [join, memberAt];
    if (room) this.update(room, (context) => enter(room, visitor, connection, context), { mayRefuse: true });
    if (!room || !this.holds(room) || !seatAt(room, connection)) throw new Refusal('moving');
  }

  /** Sees to a request. No room sees a maze before it has been proved. */
  *handling(code: string, connection: string, request: Request): Steps<void> {
    const maze = mazeIn(request);
    if (maze !== null) yield* checkingMaze(maze);
    for (let asked = request; ; yield) {
      try {
        return this.request(code, connection, asked);
      } catch (error) {
        if (!(error instanceof StillBuilding && asked.type === 'start')) throw error;
        // The request may itself have ended the last race.
        const room = this.byCode.get(code);
        if (room) asked = { ...asked, phaseId: room.phaseId };
      }
    }
  }

  request(code: string, connection: string, request: Request): void {
    // First, so that what was sent during a freeze finds its sender away.
    this.pauseIfWoken();
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    const screen = room && screenAt(room, connection);
    if (screen) this.run(room, (context) => keepInStep(screen, request, context), { mayRefuse: true });
    if (!member) return;
    const change: Change = (context) => handleRequest(room, member, request, context);
    if (isFleeting(request)) this.run(room, change, { mayRefuse: true });
    else this.update(room, change, { mayRefuse: true });
  }

  refuse(connection: string, { reason, fault }: Refusal): void {
    this.platform.outbox.send([connection], { type: 'refused', error: reason, fault });
  }

  drop(code: string, connection: string): void {
    const room = this.byCode.get(code);
    const member = room && memberAt(room, connection);
    const screen = room && screenAt(room, connection);
    if (screen) this.announce(room, ({ nowMs }) => markScreenAway(screen, nowMs()));
    if (!member) return;
    this.announce(room, (context) => {
      markAway(room, member, context);
      // Everyone is away in a room that is restored, so only a pause is worth persisting.
      if (room.phase.name === 'race' && room.phase.pausedAt !== undefined) this.platform.persist(room);
    });
  }

  /** Gives their frame to the rooms whose turn has come. Returns how long until the next are due. */
  tickDueRooms(): number {
    this.pauseIfWoken();
    return this.scheduler.runDue((room, dueMs) => {
      this.run(room, (context) => this.tick(room, context));
      if (room.phase.name === 'race') this.platform.reportFrame(this.platform.nowMs() - dueMs);
    });
  }

  /** A change that members are told of, and that a restored room works out again by itself. */
  announce(room: Room, change: Change): void {
    this.run(room, (context) => {
      change(context);
      context.feed.announce();
    });
  }

  /** A change that members are told of, and that is then persisted. */
  private update(room: Room, change: Change, options?: { mayRefuse: boolean }): void {
    const changeAndShare: Change = (context) => {
      change(context);
      context.feed.announce();
      this.platform.persist(room);
    };
    this.run(room, changeAndShare, options);
  }

  /** The time that was lost is not raced. Everyone reconnects, since their links may be dead and their clocks wrong. */
  private pauseIfWoken(): void {
    if (!this.freezeWatch.hasWoken()) return;
    for (const room of this.byCode.values()) {
      this.run(room, (context) => {
        for (const listener of listenersIn(room)) context.feed.disconnect(listener, 'paused');
        pause(room, context);
      });
    }
  }

  private tick(room: Room, context: RoomContext): void {
    const { phaseId } = room;
    const seatsChanged = reviewAbsences(room, context) || forgetLostScreens(room, context);
    const raceChanged = advanceRace(room, context) || advanceBreak(room, context);
    if (seatsChanged || raceChanged) context.feed.announce();
    // A race's progress is not kept against a crash, so within a race only the seats and a pause count.
    const hasPaused = raceChanged && room.phase.name === 'race' && room.phase.isPaused;
    if (seatsChanged || hasPaused || room.phaseId !== phaseId) this.platform.persist(room);
  }

  /** Every change goes through here. A refusal passes on to whoever asked, and any other error ends the room. */
  private run(room: Room, change: Change, options?: { mayRefuse: boolean }): void {
    if (!this.platform.holdsLease()) return;
    this.pauseIfWoken();
    const context = this.contexts.get(room);
    if (!context) return;
    const startMs = context.nowMs();
    try {
      change(context);
      if (isAbandoned(room, context.nowMs()) && this.platform.mayClose(room)) this.end(room, 'left');
    } catch (error) {
      if ((error instanceof Refusal || error instanceof StillBuilding) && options?.mayRefuse) throw error;
      this.platform.reportFailure(error);
      this.end(room, 'room-failed');
    } finally {
      this.workload.charge(room, startMs);
    }
  }
}
