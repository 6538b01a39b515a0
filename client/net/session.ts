import { type Intent, isFleeting, toRequest } from '../../shared/protocol/intent.js';
import type { ChatLine, Results, RoomInfo, ServerMessage, Snapshot } from '../../shared/protocol/messages.js';
import { namedIn, renamedIn } from '../../shared/protocol/renaming.js';
import type { Action } from '../../shared/race/commands.js';
import { isSameLook, type Person } from '../../shared/race/entrants.js';
import { FAIR_ROUND_TRIP_MS } from '../../shared/race/timing.js';
import { LeadClock } from './clock.js';
import type { Link } from './link.js';
import type { LiveRace } from './live-race.js';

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

/** Keeps a race's messages until the code that runs it has been downloaded. */
class Backlog {
  readonly frames: string[] = [];
  pausedAt: number | undefined;
  pausesAt: number | undefined;

  constructor(readonly snapshot: Snapshot) {}

  receive(frame: string): void {
    this.frames.push(frame);
  }
}

/** What one member knows of a room. It outlasts each link that it talks through, and knows no socket, timer or DOM. */
export class Session {
  id: string | null = null;
  room: RoomInfo | null = null;
  results: Results | null = null;
  chat: readonly ChatLine[] = [];
  readonly clock: LeadClock;
  private link: Link | null = null;
  private Race: typeof LiveRace | null = null;
  private current: LiveRace | Backlog | null = null;
  private lastPingMs = -Infinity;
  private heardAtMs = 0;
  private unansweredSinceMs: number | null = null;
  private unconfirmed: { readonly intent: Intent; readonly sentMs: number }[] = [];

  constructor(private readonly localMs: () => number) {
    this.clock = new LeadClock(localMs);
  }

  get race(): LiveRace | null {
    return this.current instanceof Backlog ? null : this.current;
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
    const { room, current, results } = this;
    if (current) return current.snapshot.serial === room?.raceCount;
    return !results || room?.phase.name === 'results';
  }

  private get silenceMs(): number {
    return this.unansweredSinceMs === null ? 0 : this.localMs() - this.unansweredSinceMs;
  }

  /** `onNotice` is called for every message but a frame, once the session has taken it in. */
  attach(link: Link, onNotice?: (notice: Notice) => void): void {
    this.link = link;
    link.onMessage((message) => {
      this.receive(message);
      if (typeof message !== 'string') onNotice?.(message);
    });
  }

  detach(): void {
    this.link?.close();
    this.link = null;
  }

  /** A lobby does without the code that runs a race, so it is handed over. A race that has begun then catches up. */
  runRacesWith(Race: typeof LiveRace): void {
    this.Race = Race;
    const backlog = this.current;
    if (!(backlog instanceof Backlog)) return;
    const race = this.begin(backlog.snapshot);
    race.pausedAt = backlog.pausedAt ?? race.pausedAt;
    race.pausesAt = backlog.pausesAt ?? race.pausesAt;
    for (const frame of backlog.frames) race.receive(frame);
    if (this.room) this.followAppearances(this.room.members);
  }

  receive(message: ServerMessage): void {
    this.unansweredSinceMs = null;
    this.heardAtMs = this.localMs();
    if (typeof message === 'string') this.current?.receive(message);
    else this.take(message);
  }

  /** Messages keep their order, so the answer to a ping sent after a request shows that the request arrived. */
  send(intent: Intent, roomAsSeen: RoomInfo | null = this.room): void {
    if (!roomAsSeen) return;
    this.link?.send(toRequest(intent, roomAsSeen));
    if (!isFleeting(intent)) this.unconfirmed.push({ intent, sentMs: this.ping() });
  }

  /** For when the link has failed: the requests that may not have arrived. */
  takeUnconfirmed(): Intent[] {
    return this.unconfirmed.splice(0).map(({ intent }) => intent);
  }

  act(action: Action, tick?: number): void {
    const command = this.race?.press(action, tick);
    if (command) this.link?.send({ type: 'act', tick: command.tick, action });
  }

  /** A solo race stops on the tick that is on screen, however long the word takes. The server says when any other does. */
  pause(): void {
    const tick = Math.floor(this.race?.tick ?? 0);
    if (this.room?.isSolo && this.race?.isAlone) this.race.pausedAt = tick;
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

  private begin(snapshot: Snapshot): LiveRace | Backlog {
    const { Race, id, clock } = this;
    return (this.current = Race ? new Race(snapshot, id, () => clock.nowMs()) : new Backlog(snapshot));
  }

  private ping(): number {
    const sentMs = Math.round(this.localMs());
    this.lastPingMs = sentMs;
    this.unansweredSinceMs ??= sentMs;
    this.link?.send({ type: 'ping', sentMs });
    return sentMs;
  }

  /** A race, its results and the chat follow a change of name or look. The board keeps its looks, which may be a team's kit. */
  private followAppearances(people: readonly Person[]): void {
    const renamed = <T extends Person>(person: T): T => {
      const { name, look } = people.find(({ id }) => id === person.id) ?? person;
      const isSame = name === person.name && isSameLook(look, person.look);
      return isSame ? person : { ...person, name, look };
    };
    const isRenamed = (person: Person): boolean => renamed(person) !== person;
    // In place, since the board would be built afresh for new scenery.
    for (const entrant of [
      ...(this.race?.scenery.entrants ?? []),
      ...(this.current?.snapshot.entrants ?? []),
    ])
      Object.assign(entrant, { name: renamed(entrant).name });
    const { results, chat } = this;
    if (results && namedIn(results).some(isRenamed)) {
      this.results = renamedIn(results, renamed);
      // A board that lingers on the finish still holds these.
      for (const entrant of namedIn(results)) Object.assign(entrant, renamed(entrant));
    }
    if (chat.some(({ from }) => isRenamed(from)))
      this.chat = chat.map((line) => ({ ...line, from: renamed(line.from) }));
  }

  private take(message: Notice): void {
    if (message.type === 'welcome') {
      // A seat that expired comes back as a newcomer, who has no part in the race that was on screen.
      if (message.id !== this.id) this.current = null;
      this.id = message.id;
      this.chat = message.chat;
      this.lastPingMs = -Infinity;
      this.clock.start(message.serverMs);
      this.keepTime();
    } else if (message.type === 'room' || message.type === 'change') {
      this.room = message.type === 'room' ? message.room : this.room && { ...this.room, ...message.room };
      if (!this.room) return;
      const { phase, raceCount } = this.room;
      if (phase.name === 'lobby' || this.current?.snapshot.serial !== raceCount) this.current = null;
      if (phase.name !== 'results') this.results = null;
      if (message.room.members) this.followAppearances(this.room.members);
      if (phase.name === 'race' && this.current) {
        this.current.pausedAt = phase.pausedAt ?? this.current.pausedAt;
        this.current.pausesAt = phase.pausesAt;
      }
    } else if (message.type === 'snapshot') {
      this.begin(message.snapshot);
      this.results = null;
    } else if (message.type === 'results') {
      this.results = message.results;
      // The board lingers, and a race that ended before its stop was never paused.
      if (this.current) this.current.pausesAt = undefined;
      this.current = null;
    } else if (message.type === 'chat') {
      this.chat = [...this.chat, message.line].slice(-CHAT_LINES_KEPT);
    } else if (message.type === 'corrections') {
      this.followAppearances(message.people);
      this.chat = message.chat;
    } else if (message.type === 'refused' && message.error === 'too-early') {
      this.race?.prediction.dropUnconfirmed();
    } else if (message.type === 'pong') {
      this.clock.measure(message.sentMs, message.serverMs);
      this.unconfirmed = this.unconfirmed.filter(({ sentMs }) => sentMs > message.sentMs);
    }
  }
}
