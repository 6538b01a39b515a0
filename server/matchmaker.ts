import { randomInt } from 'node:crypto';
import { asSteps } from '../shared/base/steps.js';
import { DEFAULT_SETTINGS, type Settings } from '../shared/modes/settings.js';
import { Refusal } from '../shared/protocol/errors.js';
import type { Hello, NewRoom } from '../shared/protocol/requests.js';
import { CODE_LENGTH, CODE_LETTERS } from '../shared/protocol/room-code.js';
import type { Directory, RoomLocation } from './cluster/directory.js';
import { checkingMaze } from './engine/levels/custom.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import { newRoom, type Opening } from './engine/room/new-room.js';
import { addressKey, type Quotas } from './quotas.js';
import type { Archive } from './store/archive.js';
import type { Turns } from './turns.js';

const CODE_ATTEMPTS = 5;

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** Opens rooms and shows people to them, within each address's limits. */
export class Matchmaker {
  constructor(
    private readonly quotas: Quotas,
    private readonly turns: Turns,
    private readonly manager: RoomManager,
    private readonly directory: Directory,
    private readonly archive: Archive,
  ) {}

  async create(wanted: NewRoom, address: string): Promise<RoomLocation> {
    await this.quotas.rooms.spend(address);
    const opener = addressKey(address);
    this.manager.ensureSeatFor(opener);
    const [opening, choices] = await this.plan(wanted);
    if (typeof choices.customMaze === 'string')
      await this.turns.run(address, checkingMaze(choices.customMaze));
    const settings = { ...DEFAULT_SETTINGS, ...choices };
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const place = (): Promise<RoomLocation | null> =>
        this.directory.place(newRoom(newCode(), settings, this.manager.platform.nowMs(), opener, opening));
      const placed = await this.turns.run(address, asSteps(place));
      if (placed) return placed;
    }
    throw new Refusal('server-full');
  }

  /** Null where only another process could tell. */
  holdsSeat(code: string, seat: string | undefined): boolean | null {
    return this.manager.rooms.get(code)?.members.some((member) => member.seat === seat) ?? null;
  }

  /** An address that guesses too often is refused even when it is right. A seat's holder is not guessing. */
  async find(code: string, seat: string | undefined, address: string): Promise<RoomLocation> {
    await this.quotas.lookups.spend(address);
    if ((await this.quotas.wrongCodes.isUsedUp(address)) && !(await this.holdsSeatAnywhere(code, seat)))
      throw new Refusal('too-many-guesses');
    const found = await this.directory.locate(code);
    if (found) return found;
    await this.quotas.wrongCodes.spend(address);
    throw new Refusal('no-such-room');
  }

  /** The same limits for a socket, which need not have asked the way first. */
  async checkEntry({ code, seat }: Hello, address: string): Promise<void> {
    await this.quotas.joins.spend(address);
    await this.find(code, seat, address);
    await this.directory.load(code);
  }

  private async holdsSeatAnywhere(code: string, seat: string | undefined): Promise<boolean> {
    if (seat === undefined) return false;
    // Any other answer would tell a guesser that the room is not here.
    const room = this.manager.rooms.get(code) ?? (await this.directory.peek(code).catch(() => null));
    return room?.members.some((member) => member.seat === seat) ?? false;
  }

  private async plan({
    daily,
    day: wantedDay,
    stage,
    solo,
    settings = {},
  }: NewRoom): Promise<[Opening, Partial<Settings>]> {
    // A stage is set up as each of its races starts.
    if (stage !== undefined) return [{ format: { name: 'stage', stage }, isSolo: true }, {}];
    if (!daily) return [{ isSolo: solo }, settings];
    const { day, maze, terms } = await this.archive.course(wantedDay);
    return [
      { format: { name: 'daily', day, terms }, isSolo: true },
      { customMaze: maze, world: terms.world, fog: terms.fog, maxRacers: 1 },
    ];
  }
}
