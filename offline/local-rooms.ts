import type { FromEngine, Question, ToEngine } from '../client/net/worker.js';
import { checkingMaze } from '../server/engine/levels/custom.js';
import { RoomManager } from '../server/engine/manager/room-manager.js';
import type { RoomLimits } from '../server/engine/room/context.js';
import { newRoom, openingFor } from '../server/engine/room/new-room.js';
import { hasSeat, type RaceRecord, type Room } from '../server/engine/room/room.js';
import { toOwnRace } from '../server/engine/room/round/own-race.js';
import { reportSave } from '../server/engine/room/round/results.js';
import { visitorOf } from '../server/engine/room/seats/admission.js';
import { isOnSofa } from '../server/engine/room/seats/sofa.js';
import { allAtOnce } from '../shared/base/steps.js';
import { DEFAULT_SETTINGS } from '../shared/modes/settings.js';
import { type ErrorName, Refusal } from '../shared/protocol/errors.js';
import type { RoomAddress, ServerMessage } from '../shared/protocol/messages.js';
import { type Hello, newRoomSchema, type Request, requestSchema } from '../shared/protocol/requests.js';
import { LOCAL_PREFIX } from '../shared/protocol/room-code.js';
import { deleteOldRooms, deleteRoom, readRoom, writeRoom } from './checkpoints.js';

const ADDRESS = 'this device';
const CODE_DIGITS = 6;

/** Nobody else needs a share of this device. */
const LIMITS: RoomLimits = {
  maxMembers: Infinity,
  seatSeconds: 300,
  seatsPerAddress: Infinity,
  botsPerAddress: Infinity,
  cpuPerAddress: Infinity,
  keepsNoRooms: true,
};

const secret = (): string => crypto.randomUUID().replaceAll('-', '');

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  reportError(error);
  return new Refusal('room-failed');
}

/** The engine's edge in a worker. It does for one page what the matchmaker, the gateway and the saver do on a server. */
export class LocalRooms {
  private readonly manager: RoomManager;
  /** The room of each link. */
  private readonly codes = new Map<string, string>();
  private isTicking = false;

  constructor(
    private readonly post: (message: FromEngine) => void,
    isClassroom: boolean,
  ) {
    this.manager = new RoomManager({
      nowMs: () => performance.now(),
      dateMs: Date.now,
      secret,
      limits: { ...LIMITS, classroom: isClassroom },
      outbox: {
        send: (ids, message) => this.send(ids, message),
        close: (id, reason) => this.hangUp(id, reason),
      },
      holdsLease: () => true,
      persist: (room) => void writeRoom(room),
      forget: (room) => void deleteRoom(room),
      mayClose: () => true,
      changeCode() {},
      saveRace: (room, record) => this.save(room, record),
      reportFailure: (error) => reportError(error),
      reportFrame() {},
    });
    void deleteOldRooms();
  }

  take(data: Exclude<ToEngine, { type: 'start' }>): void {
    const { id } = data;
    switch (data.type) {
      case 'ask':
        return void this.answer(id, data.question);
      case 'open':
        return this.seat(id, data.hello);
      case 'request':
        return this.handle(id, data.request);
      case 'close':
        return this.drop(id);
    }
  }

  private async answer(id: string, question: Question): Promise<void> {
    try {
      const room = question.type === 'create' ? this.create(question.wanted) : await this.find(question.code);
      const seat = question.type === 'find' ? question.seat : undefined;
      const address: RoomAddress = {
        code: room.code,
        isSeatLost: seat !== undefined && !hasSeat(room, seat),
        socketPath: '',
        build: '',
        roomDays: 0,
        publicUrl: null,
        lanLinks: [],
      };
      this.post({ type: 'answer', id, address });
      if (!this.isTicking) this.tick();
    } catch (error) {
      const { reason, fault } = refusalFor(error);
      this.post({ type: 'refusal', id, reason, fault });
    }
  }

  /** What is wanted may come from an older build's stored settings. */
  private create(input: unknown): Room {
    const wanted = newRoomSchema.safeParse(input).data;
    if (!wanted) throw new Refusal('bad-message');
    const settings = { ...DEFAULT_SETTINGS, ...wanted.settings };
    if (settings.customMaze !== null) allAtOnce(checkingMaze(settings.customMaze));
    const code = LOCAL_PREFIX + secret().slice(0, CODE_DIGITS).toUpperCase();
    const room = newRoom(code, settings, performance.now(), ADDRESS, openingFor(wanted));
    this.manager.add(room);
    return room;
  }

  private async find(code: string): Promise<Room> {
    const { rooms } = this.manager;
    const checkpoint = rooms.has(code) ? null : await readRoom(code);
    // Another question may have restored it meanwhile.
    if (checkpoint && !rooms.has(code)) this.manager.restore(checkpoint);
    const room = rooms.get(code);
    if (!room) throw new Refusal('no-such-room');
    return room;
  }

  /** Nothing here leaves the device, so a profile stands for itself. */
  private seat(id: string, { profile, ...hello }: Hello): void {
    this.codes.set(id, hello.code);
    try {
      this.manager.join(visitorOf(hello, { player: profile, secretId: profile }, ADDRESS), id);
    } catch (error) {
      this.hangUp(id, refusalFor(error).reason);
    }
  }

  private handle(id: string, input: Request): void {
    const code = this.codes.get(id);
    if (code === undefined) return;
    try {
      const request = requestSchema.safeParse(input).data;
      if (!request) throw new Refusal('bad-message');
      allAtOnce(this.manager.handling(code, id, request));
    } catch (error) {
      this.manager.refuse(id, refusalFor(error));
    }
  }

  private drop(id: string): void {
    const code = this.codes.get(id);
    this.codes.delete(id);
    if (code !== undefined) this.manager.drop(code, id);
  }

  private send(ids: readonly string[], message: ServerMessage): void {
    for (const id of ids) this.post({ type: 'message', id, message });
  }

  /** The page then closes the link. */
  private hangUp(id: string, reason: ErrorName): void {
    this.send([id], { type: 'closed', reason });
  }

  private save(room: Room, record: RaceRecord): void {
    const run = record.runs.find((each) => !isOnSofa(each));
    if (run) this.post({ type: 'save', profile: run.player, race: toOwnRace(record, run) });
    const saved = { id: record.id, isLate: false };
    // The room is still in the middle of the change that ended its race.
    queueMicrotask(() =>
      this.manager.announce(room, (context) => reportSave(room, saved, run ? null : 'not-saved', context)),
    );
  }

  /** It stops with the last room, to spare the battery. */
  private tick(): void {
    const waitMs = this.manager.tickDueRooms();
    this.isTicking = this.manager.rooms.size > 0;
    if (this.isTicking) setTimeout(() => this.tick(), Math.ceil(waitMs) + 1);
  }
}
