import { type Intent, isFleeting, toRequest } from '../../shared/protocol/intent.js';
import type { ChatLine, Person, Results, RoomInfo, ServerMessage } from '../../shared/protocol/messages.js';
import { renamedIn } from '../../shared/protocol/renaming.js';
import type { Request } from '../../shared/protocol/requests.js';
import type { Action } from '../../shared/race/commands.js';
import { FAIR_ROUND_TRIP_MS } from '../../shared/race/timing.js';
import { LeadClock } from './clock.js';
import { LiveRace } from './live-race.js';

const PING_MS = 5000;
/** Frames never stop for this long in a race, so it is time to ask whether the link is there. */
const QUIET_RACE_MS = 1000;
const SETTLING_PING_MS = 200;
/** A link that leaves a ping unanswered for this long is taken to be dead. */
const DEAD_LINK_MS = 4000;
/** Jitter alone should not set off the warning on a link that is still fair. */
const POOR_MARGIN_MS = 50;
const CHAT_LINES_KEPT = 60;

export type Notice = Exclude<ServerMessage, string>;

/** What one member knows of a room. It takes messages and sends requests, and knows no socket, timer or DOM. */
export class Session {
  id: string | null = null;
  room: RoomInfo | null = null;
  race: LiveRace | null = null;
  results: Results | null = null;
  chat: readonly ChatLine[] = [];
  readonly clock: LeadClock;
  private lastPingMs = -Infinity;
  private heardAtMs = 0;
  private unansweredSinceMs: number | null = null;
  private unconfirmed: { readonly intent: Intent; readonly sentMs: number }[] = [];

  constructor(
    private readonly transmit: (request: Request) => void,
    private readonly localMs: () => number,
  ) {
    this.clock = new LeadClock(localMs);
  }

  get isLinkDead(): boolean {
    return this.silenceMs > DEAD_LINK_MS;
  }

  get isLinkPoor(): boolean {
    const isSlow = (this.clock.roundTripMs ?? 0) > FAIR_ROUND_TRIP_MS + POOR_MARGIN_MS;
    return isSlow || this.race?.isStarved === true || this.silenceMs > 4 * FAIR_ROUND_TRIP_MS;
  }

  /** False for the moment between a new race or its results, and the change to the room that follows them. */
  get isInStep(): boolean {
    const { room, race, results } = this;
    if (race) return race.snapshot.serial === room?.raceCount;
    return !results || room?.phase.name === 'results';
  }

  private get silenceMs(): number {
    return this.unansweredSinceMs === null ? 0 : this.localMs() - this.unansweredSinceMs;
  }

  receive(message: ServerMessage): void {
    this.unansweredSinceMs = null;
    this.heardAtMs = this.localMs();
    if (typeof message === 'string') this.race?.receive(message);
    else this.take(message);
  }

  /** Messages keep their order, so the answer to a ping sent after a request shows that the request arrived. */
  send(intent: Intent, roomAsSeen: RoomInfo | null = this.room): void {
    if (!roomAsSeen) return;
    this.transmit(toRequest(intent, roomAsSeen));
    if (!isFleeting(intent)) this.unconfirmed.push({ intent, sentMs: this.ping() });
  }

  /** For when the link has failed: the requests that may not have arrived. */
  takeUnconfirmed(): Intent[] {
    return this.unconfirmed.splice(0).map(({ intent }) => intent);
  }

  act(action: Action, tick?: number): void {
    const command = this.race?.press(action, tick);
    if (command) this.transmit({ type: 'act', tick: command.tick, action });
  }

  /** The race stops on the tick that is on screen, however long the word takes to reach the server. */
  pause(): void {
    if (!this.race) return;
    const tick = (this.race.pausedAt = Math.floor(this.race.tick));
    this.send({ type: 'pause', tick });
  }

  /** Call it a few times a second. It pings when one is due. */
  keepTime(): void {
    const nowMs = this.localMs();
    const isQuiet =
      this.race !== null &&
      !this.race.isPaused &&
      this.race.tick > this.race.snapshot.goTick &&
      nowMs - this.heardAtMs > QUIET_RACE_MS;
    const gapMs = isQuiet ? QUIET_RACE_MS : this.clock.isSettled ? PING_MS : SETTLING_PING_MS;
    if (this.id !== null && nowMs - this.lastPingMs >= gapMs) this.ping();
  }

  /** After a hidden tab or a sleep: measures the clock afresh and asks for one snapshot. */
  resync(): void {
    this.clock.unsettle();
    this.lastPingMs = -Infinity;
    this.keepTime();
    this.send({ type: 'resync' });
  }

  private ping(): number {
    const sentMs = Math.round(this.localMs());
    this.lastPingMs = sentMs;
    this.unansweredSinceMs ??= sentMs;
    this.transmit({ type: 'ping', sentMs });
    return sentMs;
  }

  /** A race, its results and the chat name people as they were. A look stays until the next race, since it may be a team's kit. */
  private followNames({ members }: RoomInfo): void {
    const current = <T extends Person>(person: T): T => {
      const name = members.find(({ id }) => id === person.id)?.name ?? person.name;
      return name === person.name ? person : { ...person, name };
    };
    const isRenamed = (person: Person): boolean => current(person) !== person;
    // In place, since the board would be built afresh for new scenery.
    for (const entrant of this.race?.scenery.entrants ?? []) Object.assign(entrant, current(entrant));
    const { results, chat } = this;
    if (results && [...results.rows, ...(results.awards ?? [])].some(({ entrant }) => isRenamed(entrant)))
      this.results = renamedIn(results, current);
    if (chat.some(({ from }) => isRenamed(from)))
      this.chat = chat.map((line) => ({ ...line, from: current(line.from) }));
  }

  private take(message: Notice): void {
    if (message.type === 'welcome') {
      // A seat that expired comes back as a newcomer, who has no part in the race that was on screen.
      if (message.id !== this.id) this.race = null;
      this.id = message.id;
      this.chat = message.chat;
      this.lastPingMs = -Infinity;
      this.clock.start(message.serverMs);
      this.keepTime();
    } else if (message.type === 'room' || message.type === 'change') {
      this.room = message.type === 'room' ? message.room : this.room && { ...this.room, ...message.room };
      if (!this.room) return;
      const { phase, raceCount } = this.room;
      if (phase.name === 'lobby' || this.race?.snapshot.serial !== raceCount) this.race = null;
      if (phase.name !== 'results') this.results = null;
      if (message.room.members) this.followNames(this.room);
      if (phase.name === 'race' && this.race) this.race.pausedAt = phase.pausedAt ?? this.race.pausedAt;
    } else if (message.type === 'snapshot') {
      this.race = new LiveRace(message.snapshot, this.id, () => this.clock.nowMs());
      this.results = null;
    } else if (message.type === 'results') {
      this.results = message.results;
      this.race = null;
    } else if (message.type === 'chat') {
      this.chat = [...this.chat, message.line].slice(-CHAT_LINES_KEPT);
    } else if (message.type === 'refused' && message.error === 'too-early') {
      this.race?.prediction.dropUnconfirmed();
    } else if (message.type === 'pong') {
      this.clock.measure(message.sentMs, message.serverMs);
      this.unconfirmed = this.unconfirmed.filter(({ sentMs }) => sentMs > message.sentMs);
    }
  }
}
