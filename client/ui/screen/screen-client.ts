import { batch, signal } from '@preact/signals';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import type { Results, RoomAddress, RoomInfo } from '../../../shared/protocol/messages.js';
import { Connection } from '../../net/connection.js';
import type { Transport } from '../../net/link.js';
import { LiveRace } from '../../net/live-race.js';
import type { Notice } from '../../net/session.js';
import { greeting, reloadForNewBuild } from '../../state/build.js';
import { persona } from '../../state/preferences.js';
import { RoomChat } from '../../state/room-chat.js';
import { recall, remember } from '../../state/storage.js';
import { onWake } from '../../state/wake.js';

const KNOCK_MS = 4000;
/** After any other refusal, things may change with no hand on the screen. */
const FINAL: readonly ErrorName[] = ['kicked', 'banned', 'no-such-room', 'room-deleted'];

export function isFinal(reason: ErrorName): boolean {
  return FINAL.includes(reason);
}

export interface ScreenProps {
  screen: ScreenClient;
  room: RoomInfo;
}

/** A big screen's stay in a room, as signals. Where a player would be asked what to do, it tries again. */
export class ScreenClient {
  readonly code = signal('');
  /** Null while it is kept out. Through a mere outage it is the last that was heard. */
  readonly room = signal<RoomInfo | null>(null);
  readonly address = signal<RoomAddress | null>(null);
  readonly race = signal<LiveRace | null>(null);
  readonly results = signal<Results | null>(null);
  /** The results, while the board stays up to show how the race ended. `showPhase` moves on from it. */
  readonly ending = signal<Results | null>(null);
  /** Why it is not connected. */
  readonly trouble = signal<ErrorName | null>(null);
  /** For its emotes. A screen is sent no lines. */
  readonly chat: RoomChat;
  private connection: Connection;
  private knockTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new AbortController();

  constructor(
    code: string,
    private readonly transport: Transport,
  ) {
    this.code.value = code;
    this.chat = new RoomChat(code);
    this.connection = this.connect();
    onWake(() => this.connection.wake(), this.listeners.signal);
  }

  get serverMs(): number {
    return this.connection.session.clock.nowMs();
  }

  showPhase(): void {
    const { room, race, results } = this.connection.session;
    if (!room) return;
    batch(() => {
      this.room.value = room;
      this.race.value = race;
      this.results.value = results;
      this.ending.value = null;
    });
  }

  end(): void {
    this.listeners.abort();
    this.chat.end();
    this.connection.close();
    clearTimeout(this.knockTimer);
  }

  /** Apart from a player's, since one tab may be each in turn. */
  private get seatKey(): string {
    return `screenSeat.${this.code.peek()}`;
  }

  private connect(): Connection {
    const seat = recall('sessionStorage', this.seatKey);
    const connection: Connection = new Connection({
      transport: this.transport,
      code: this.code.peek(),
      seat: typeof seat === 'string' ? seat : undefined,
      introduce: () => ({ ...greeting(), ...persona(), isScreen: true }),
      onChange: (notice) => connection === this.connection && batch(() => this.update(notice)),
    });
    connection.session.runRacesWith(LiveRace);
    return connection;
  }

  private update(notice: Notice | null): void {
    const { session, status, address } = this.connection;
    if (status.name === 'retrying' || status.name === 'closed')
      return this.fail(status.reason, status.name === 'closed');
    this.trouble.value = null;
    this.address.value = address;
    if (notice) this.take(notice);
    // After a welcome, the room that the session holds is still that of its last visit.
    if (!session.isInStep || notice?.type === 'welcome') return;
    const isEnding = this.ending.value && this.ending.value.serial === session.results?.serial;
    if (!isEnding) this.showPhase();
  }

  private take(notice: Notice): void {
    if (notice.type === 'welcome') remember('sessionStorage', this.seatKey, notice.seat);
    else if (notice.type === 'new-code') this.follow(notice.code);
    else if (notice.type === 'emote')
      this.chat.hearEmote(
        this.room.value?.members.find(({ id }) => id === notice.from),
        notice.emote,
      );
    else if (notice.type === 'results' && this.race.value?.snapshot.serial === notice.results.serial)
      this.ending.value ??= notice.results;
  }

  private follow(code: string): void {
    const old = this.connection;
    this.code.value = code;
    remember('sessionStorage', this.seatKey, old.seat);
    this.connection = this.connect();
    old.close();
  }

  private fail(reason: ErrorName, hasHungUp: boolean): void {
    this.trouble.value = reason;
    if (hasHungUp || reason === 'nobody-here')
      this.room.value = this.race.value = this.results.value = this.ending.value = null;
    if (!hasHungUp) return;
    // A copy of this tab has its token too. Two screens must not take one seat from each other for ever.
    if (reason === 'replaced' || isFinal(reason)) remember('sessionStorage', this.seatKey, null);
    if (reason === 'stale-build') reloadForNewBuild();
    if (!isFinal(reason)) this.knockTimer = setTimeout(() => (this.connection = this.connect()), KNOCK_MS);
  }
}
