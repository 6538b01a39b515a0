import { randomInt, randomUUID } from 'node:crypto';
import { Connection } from '../../client/net/connection.js';
import { LiveRace } from '../../client/net/live-race.js';
import type { Notice } from '../../client/net/session.js';
import { SocketTransport } from '../../client/net/socket.js';
import type { ErrorName } from '../../shared/protocol/errors.js';
import { COLOURS, SHAPES, tidyText } from '../../shared/protocol/people.js';
import { TICK_MS } from '../../shared/race/rules.js';
import type { Solver } from '../program.js';
import { Driver } from './driver.js';
import type { RoomLink } from './link.js';
import { refusalLine, resultLine } from './news.js';

/** How long a server that cannot be reached may hold up the command's end. */
const LEAVE_WITHIN_MS = 1500;

/** A program's stay in a room, as an ordinary client with a profile that lasts as long as the command does. */
export class Visit {
  /** Resolves with the reason once the seat is gone for good. */
  readonly ended: Promise<ErrorName>;
  private end!: (reason: ErrorName) => void;
  private readonly connection: Connection;
  private readonly timer: ReturnType<typeof setInterval>;
  private standing = '';
  private answeredCheck = -1;
  private reportedRace = 0;

  constructor({ base, code }: RoomLink, solver: Solver, name: string, build: string) {
    const look = { shape: randomInt(SHAPES.length), colour: randomInt(COLOURS.length) };
    const hello = { build, profile: randomUUID(), name, look, isProgram: true };
    this.ended = new Promise((resolve) => (this.end = resolve));
    this.connection = new Connection({
      transport: new SocketTransport(base),
      code,
      introduce: () => hello,
      onChange: (notice) => this.take(notice),
    });
    this.connection.session.runRacesWith(LiveRace);
    const driver = new Driver(solver, console.error);
    this.timer = setInterval(() => {
      const session = this.connection.liveSession;
      if (session) driver.drive(session);
    }, TICK_MS / 2);
  }

  /** Gives up the seat, so that no race waits for it. */
  async leave(): Promise<void> {
    clearInterval(this.timer);
    const timer = setTimeout(() => this.connection.close(), LEAVE_WITHIN_MS);
    this.connection.leave();
    await this.ended;
    clearTimeout(timer);
  }

  private take(notice: Notice | null): void {
    const { status, session } = this.connection;
    if (status.name === 'closed') return this.end(status.reason);
    if (status.name === 'retrying') return this.say(this.waitingLine(status.reason));
    const me = session.room?.members.find(({ id }) => id === session.id);
    if (!session.room || !me) return;
    const { code, phase, readyCheck } = session.room;
    const place = me.role === 'racer' ? 'It plays every race' : 'It waits for a racing place';
    this.say(tidyText(`In room ${code} as ${me.name}. ${place}, until Ctrl+C.`));
    if (phase.name !== 'race' && me.role === 'racer' && !me.ready && readyCheck !== this.answeredCheck) {
      this.answeredCheck = readyCheck;
      session.send({ type: 'ready', ready: true });
    }
    // A new connection is sent the last results again.
    if (notice?.type === 'results' && notice.results.serial !== this.reportedRace) {
      this.reportedRace = notice.results.serial;
      const line = resultLine(notice.results, session.id);
      if (line) console.log(line);
    }
  }

  private waitingLine(reason: ErrorName): string {
    if (reason === 'nobody-here') return refusalLine(reason);
    return this.connection.seat ? 'The connection is lost. Trying again.' : 'Trying to reach the room.';
  }

  /** Only when it is news. */
  private say(standing: string): void {
    if (standing !== this.standing) console.log(standing);
    this.standing = standing;
  }
}
