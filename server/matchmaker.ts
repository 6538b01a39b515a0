import { asSteps } from '../shared/base/steps.js';
import { DEFAULT_SETTINGS, type Settings } from '../shared/modes/settings.js';
import { Refusal } from '../shared/protocol/errors.js';
import type { Hello, NewRoom } from '../shared/protocol/requests.js';
import type { Directory, RoomLocation } from './cluster/directory.js';
import { type Config, processIdOf } from './config.js';
import { reopen } from './engine/checkpoints/kept-room.js';
import { checkingMaze } from './engine/levels/custom.js';
import type { RoomManager } from './engine/manager/room-manager.js';
import { newRoom, type Opening, openingFor } from './engine/room/new-room.js';
import { hasSeat } from './engine/room/room.js';
import { checkAdmission, type Visitor, visitorOf } from './engine/room/seats/admission.js';
import { addressKey, type Quotas } from './quotas.js';
import { isKeptCode, newCode } from './room-codes.js';
import type { Archive } from './store/archive.js';
import { readKeptRoom } from './store/kept-rooms.js';
import type { Players } from './store/players.js';
import { promptly } from './store/promptly.js';
import type { Turns } from './turns.js';

const CODE_ATTEMPTS = 5;

export interface FoundRoom extends RoomLocation {
  /** It is kept and not open. Any process can open it, so `owner` is this one. */
  readonly isClosed?: boolean;
}

export interface MatchmakerParts {
  readonly config: Config;
  readonly quotas: Quotas;
  readonly turns: Turns;
  readonly manager: RoomManager;
  readonly directory: Directory;
  readonly archive: Archive;
  readonly players: Players;
}

/** Opens rooms and shows people to them, within each address's limits. */
export class Matchmaker {
  constructor(private readonly parts: MatchmakerParts) {}

  async create(wanted: NewRoom, address: string): Promise<RoomLocation> {
    const { quotas, turns, manager, directory, archive } = this.parts;
    await quotas.rooms.spend(address);
    const opener = addressKey(address);
    manager.ensureSeatFor(opener);
    const [opening, choices] = await this.plan(wanted);
    if (typeof choices.customMaze === 'string') await turns.run(address, checkingMaze(choices.customMaze));
    const settings = { ...DEFAULT_SETTINGS, ...choices };
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const code = newCode();
      // Without the database a kept room's code cannot be ruled out, but it is unlikely.
      if (await promptly(isKeptCode(archive.store, code), false)) continue;
      const place = (): Promise<RoomLocation | null> =>
        directory.place(newRoom(code, settings, manager.platform.nowMs(), opener, opening));
      const placed = await turns.run(address, asSteps(place));
      if (placed) return placed;
    }
    throw new Refusal('server-full');
  }

  /** Null where only another process could tell. */
  holdsSeat(code: string, seat: string | undefined): boolean | null {
    const room = this.parts.manager.rooms.get(code);
    return room ? hasSeat(room, seat) : null;
  }

  /** An address that guesses too often is refused even when it is right. A seat's holder is not guessing. */
  async find(code: string, seat: string | undefined, address: string): Promise<FoundRoom> {
    const { config, quotas, directory, archive } = this.parts;
    await quotas.lookups.spend(address);
    if ((await quotas.wrongCodes.isUsedUp(address)) && !(await this.holdsSeatAnywhere(code, seat)))
      throw new Refusal('too-many-guesses');
    const found = await directory.locate(code);
    if (found) return found;
    const isKept = await isKeptCode(archive.store, code).catch(() => null);
    if (isKept) return { code, owner: processIdOf(config), isClosed: true };
    // It counts even if the database cannot say, or an outage would allow any number of guesses at the open rooms.
    await quotas.wrongCodes.spend(address);
    throw new Refusal(isKept === null ? 'unavailable' : 'no-such-room');
  }

  /** The same limits for a socket, which need not have asked the way first. Its room is then here, unless it is another process's. */
  async showIn({ profile, ...hello }: Hello, address: string): Promise<Visitor> {
    const { quotas, directory, players } = this.parts;
    await quotas.joins.spend(address);
    const { isClosed } = await this.find(hello.code, hello.seat, address);
    const visitor = visitorOf(hello, await players.promptlyBehind(profile), addressKey(address));
    if (isClosed) await this.openFor(visitor, address);
    await directory.load(hello.code);
    return visitor;
  }

  /** The directory gives a code to one room only, so two regulars who come at once get the same one. */
  private async openFor(
    { code, player, address: opener, isLeaving, isScreen }: Visitor,
    address: string,
  ): Promise<void> {
    const { quotas, manager, directory, archive } = this.parts;
    if (isLeaving) throw new Refusal('left');
    if (isScreen) throw new Refusal('nobody-here');
    const kept = await archive.store.lookUp((db) => readKeptRoom(db, code));
    if (!kept) throw new Refusal('no-such-room');
    if (manager.rooms.has(code)) return;
    const room = reopen(kept.room, { ...kept, opener }, manager.platform.nowMs());
    checkAdmission(room, player);
    manager.ensureSeatFor(opener);
    await quotas.rooms.spend(address);
    await directory.place(room);
  }

  private async holdsSeatAnywhere(code: string, seat: string | undefined): Promise<boolean> {
    const { manager, directory } = this.parts;
    if (seat === undefined) return false;
    // Any other answer would tell a guesser that the room is not here.
    const room = manager.rooms.get(code) ?? (await directory.peek(code).catch(() => null));
    return room ? hasSeat(room, seat) : false;
  }

  private async plan(wanted: NewRoom): Promise<[Opening, Partial<Settings>]> {
    if (wanted.stage !== undefined) return [openingFor(wanted), {}];
    if (!wanted.daily) return [openingFor(wanted), wanted.settings ?? {}];
    const { day, maze, terms } = await this.parts.archive.course(wanted.day);
    return [
      { format: { name: 'daily', day, terms }, isSolo: true },
      { customMaze: maze, world: terms.world, fog: terms.fog, maxRacers: 1 },
    ];
  }
}
