import { batch, computed, signal } from '@preact/signals';
import type { ErrorName } from '../../shared/protocol/errors.js';
import type { ChatLine, Results, RoomInfo } from '../../shared/protocol/messages.js';
import { EMOTES } from '../../shared/protocol/people.js';
import type { Request } from '../../shared/protocol/requests.js';
import { type Action, DASH } from '../../shared/race/commands.js';
import { Connection, type LinkStatus } from '../net/connection.js';
import type { LiveRace } from '../net/live-race.js';
import type { Notice } from '../net/session.js';
import { showToast } from './messages.js';
import { persona, preferences } from './preferences.js';
import { type Purpose, recallPurpose, rememberPurpose } from './purpose.js';
import { BASE } from './route.js';
import { playSound } from './sound.js';
import { recall, remember } from './storage.js';

const EMOTE_MS = 2500;
/** The board stays up this long after the results are in, so that the last finish can be seen. */
const FINISH_MS = 600;
const RELOAD_GAP_MS = 15_000;
/** A press that crosses with the finish or a stall is refused in the normal run of things. */
const QUIET_REFUSALS: readonly ErrorName[] = ['not-racing', 'too-early'];

const BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content ?? '';

/** Once only: if a cache keeps serving the old page, the player is told instead of being caught in a loop. */
function reloadForNewBuild(): void {
  if (Math.abs(Date.now() - Number(recall('sessionStorage', 'reloadedAt'))) < RELOAD_GAP_MS) return;
  remember('sessionStorage', 'reloadedAt', Date.now());
  location.reload();
}

/** This tab's stay in one room, as signals for the menus. */
export class RoomClient {
  readonly status = signal<LinkStatus>({ name: 'connecting' });
  readonly room = signal<RoomInfo | null>(null);
  readonly race = signal<LiveRace | null>(null);
  readonly results = signal<Results | null>(null);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly mutedIds = signal<readonly string[]>([]);
  /** The latest emote of each member, for as long as it shows. */
  readonly emotes = signal<ReadonlyMap<string, string>>(new Map());
  /** Why the last request was refused, until the next is sent. */
  readonly refusal = signal<string | null>(null);
  readonly me = computed(() => this.room.value?.members.find(({ id }) => id === this.connection.session.id));
  readonly isHost = computed(
    () => this.me.value !== undefined && this.room.value?.hostId === this.me.value.id,
  );
  readonly connection: Connection;
  private readonly purpose = signal<Purpose>('party');
  private lingerTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new AbortController();
  private readonly emoteTimers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(readonly code: string) {
    const seat = recall('sessionStorage', `seat.${code}`);
    const muted = recall('sessionStorage', `muted.${code}`);
    this.purpose.value = recallPurpose(code);
    if (Array.isArray(muted)) this.mutedIds.value = muted.map(String);
    this.connection = new Connection({
      base: BASE,
      code,
      seat: typeof seat === 'string' ? seat : undefined,
      introduce: () => ({ build: BUILD, profile: preferences.profile.peek(), ...persona() }),
      onChange: (notice) => batch(() => this.update(notice)),
    });
    const wake = (): void => (document.hidden ? undefined : this.connection.wake());
    document.addEventListener('visibilitychange', wake, { signal: this.listeners.signal });
    window.addEventListener('online', wake, { signal: this.listeners.signal });
  }

  get isSolo(): boolean {
    return this.purpose.value !== 'party';
  }

  /** The stage of the ladder that is being played, if any. */
  get stage(): number | null {
    return typeof this.purpose.value === 'number' ? this.purpose.value : null;
  }

  setPurpose(purpose: Purpose): void {
    this.purpose.value = purpose;
    rememberPurpose(this.code, purpose);
  }

  send(request: Request): void {
    this.refusal.value = null;
    this.connection.session.send(request);
  }

  act(action: Action): void {
    const { session, status } = this.connection;
    // A direction pressed in the countdown aims the start. A dash would only be wasted.
    const isEarlyDash = action === DASH && (session.race?.countdownMs ?? 0) > 0;
    if (!isEarlyDash && status.name === 'connected') session.act(action);
  }

  toggleMute(id: string): void {
    const muted = this.mutedIds.value;
    this.mutedIds.value = muted.includes(id) ? muted.filter((each) => each !== id) : [...muted, id];
    remember('sessionStorage', `muted.${this.code}`, this.mutedIds.value);
  }

  /** Going to another page of the game, such as a replay, keeps the seat. Only `connection.leave` gives it up. */
  end(): void {
    this.listeners.abort();
    [this.lingerTimer, ...this.emoteTimers.values()].forEach(clearTimeout);
    this.connection.close();
  }

  private update(notice: Notice | null): void {
    const { session, status } = this.connection;
    this.status.value = status;
    this.room.value = session.room;
    if (notice?.type === 'results' && this.race.value)
      this.lingerTimer ??= setTimeout(() => this.showPhase(), FINISH_MS);
    if (this.lingerTimer === undefined || !session.results) this.showPhase();
    this.chat.value = session.chat;
    if (status.name === 'closed' && status.reason === 'stale-build') reloadForNewBuild();

    if (notice?.type === 'welcome') remember('sessionStorage', `seat.${this.code}`, notice.seat);
    if (notice?.type === 'refused' && !QUIET_REFUSALS.includes(notice.error)) {
      this.refusal.value = notice.message;
      showToast(notice.message);
    }
    if (notice?.type === 'chat' && !this.mutedIds.value.includes(notice.line.from.id)) playSound('chat');
    if (notice?.type === 'emote' && !this.mutedIds.value.includes(notice.from))
      this.showEmote(notice.from, notice.emote);
  }

  private showPhase(): void {
    const { race, results } = this.connection.session;
    clearTimeout(this.lingerTimer);
    this.lingerTimer = undefined;
    batch(() => {
      this.race.value = race;
      this.results.value = results;
    });
  }

  private showEmote(from: string, emote: number): void {
    this.emotes.value = new Map(this.emotes.value).set(from, EMOTES[emote]!);
    const hide = (): unknown =>
      (this.emotes.value = new Map([...this.emotes.value].filter(([id]) => id !== from)));
    clearTimeout(this.emoteTimers.get(from));
    this.emoteTimers.set(from, setTimeout(hide, EMOTE_MS));
  }
}
