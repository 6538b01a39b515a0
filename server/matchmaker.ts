import { hash, randomInt } from 'node:crypto';
import { Refusal } from '../shared/protocol/errors.js';
import type { Hello, NewRoom } from '../shared/protocol/requests.js';
import { CODE_LENGTH, CODE_LETTERS } from '../shared/protocol/room-code.js';
import { DEFAULT_SETTINGS } from '../shared/protocol/settings.js';
import type { Directory, RoomLocation } from './cluster/directory.js';
import type { Config } from './config.js';
import type { RoomManager } from './rooms/room-manager.js';
import { changedSettings } from './rooms/requests.js';
import { newRoom } from './rooms/room.js';
import type { Archive } from './store/archive.js';
import { createQuotas, type Quotas } from './net/limits.js';

const CODE_ATTEMPTS = 5;

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** Opens rooms and shows people to them, within each address's limits. */
export class Matchmaker {
  private readonly quotas: Quotas;

  constructor(
    config: Config,
    private readonly manager: RoomManager,
    private readonly directory: Directory,
    private readonly archive: Archive,
  ) {
    this.quotas = createQuotas(config);
  }

  async create(wanted: NewRoom, address: string): Promise<RoomLocation> {
    await this.quotas.rooms.spend(address);
    const today = wanted.daily ? await this.archive.todaysMaze() : null;
    const settings = changedSettings(
      DEFAULT_SETTINGS,
      today ? { customMaze: today.maze, maxRacers: 1 } : (wanted.settings ?? {}),
    );
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const placed = await this.directory.place(
        newRoom(newCode(), settings, this.manager.context.nowMs(), hash('sha256', address), today?.day),
      );
      if (placed) return placed;
    }
    throw new Refusal('server-full');
  }

  /** An address that guesses too often is refused even when it is right. A seat's holder is not guessing. */
  async find(code: string, seat: string | undefined, address: string): Promise<RoomLocation> {
    const holdsSeat = this.manager.rooms.get(code)?.members.some((member) => member.seat === seat);
    if (!holdsSeat) await this.quotas.wrongCodes.check(address);
    const found = await this.directory.locate(code);
    if (found) return found;
    await this.quotas.wrongCodes.spend(address);
    throw new Refusal('no-such-room');
  }

  /** The same limits for a socket, which need not have asked the way first. */
  async checkEntry({ code, seat }: Hello, address: string): Promise<void> {
    await this.find(code, seat, address);
    await this.directory.load(code);
  }
}
