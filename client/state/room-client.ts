import { batch, computed, signal } from '@preact/signals';
import type { AlertName } from '../../shared/protocol/alerts.js';
import type { ErrorName } from '../../shared/protocol/errors.js';
import { tabsOf } from '../../shared/protocol/group.js';
import { type Intent, isFleeting } from '../../shared/protocol/intent.js';
import type { Results, RoomInfo } from '../../shared/protocol/messages.js';
import { isLocalCode } from '../../shared/protocol/room-code.js';
import { type Action, DASH } from '../../shared/race/commands.js';
import type { Skill } from '../../shared/race/skills.js';
import { t } from '../languages/translate.js';
import { isolated, refusalText, sentences } from '../languages/words.js';
import { Connection, type LinkStatus } from '../net/connection.js';
import type { Transport } from '../net/link.js';
import type { LiveRace } from '../net/live-race.js';
import type { Notice, Session } from '../net/session.js';
import { greeting, reloadForNewBuild } from './build.js';
import { shareHelps } from './helps/share.js';
import { hostNews } from './host-news.js';
import { rememberSettings } from './launch.js';
import { callOffLeaving, noteLeaving } from './leaving.js';
import { newModes } from './lessons.js';
import { matchVerdict } from './match-verdict.js';
import { showToast } from './messages.js';
import { keepRace } from './offline/own-races.js';
import { onNewPersona, persona, preferences } from './preferences.js';
import { moveRoom, recallTabSeat, rememberRoom, rememberTabSeat } from './recent-rooms.js';
import { RoomChat } from './room-chat.js';
import { route } from './route.js';
import type { Sofa } from './sofa/sofa.js';
import { onWake } from './wake.js';

/** One event can bring several pieces of news, and the last must not wipe out the first. */
const SAME_NEWS_MS = 300;
/** A press that crosses with the finish or a stall is refused in the normal run of things. */
const QUIET_REFUSALS: readonly ErrorName[] = ['not-racing', 'too-early'];
const SEAT_TAKEN_AWAY: readonly ErrorName[] = ['kicked', 'banned', 'room-deleted'];

const chatIn = (intents: readonly Intent[]): string[] =>
  intents.flatMap((intent) => (intent.type === 'chat' ? [intent.text] : []));

/** This tab's stay in one room, as signals for the menus. */
export class RoomClient {
  readonly status = signal<LinkStatus>({ name: 'connecting' });
  readonly room = signal<RoomInfo | null>(null);
  readonly race = signal<LiveRace | null>(null);
  readonly results = signal<Results | null>(null);
  /** The results, while the board stays up to show how the race ended. `showPhase` moves on from it. */
  readonly ending = signal<Results | null>(null);
  /** Why the last request was refused, until the next is sent. */
  readonly refusal = signal<ErrorName | null>(null);
  /** Kept here, so that the dialog stays open when a race starts behind it. */
  readonly isEditingRacer = signal(preferences.isNew.peek());
  readonly me = computed(() => this.room.value?.members.find(({ id }) => id === this.connection.session.id));
  readonly isHost = computed(
    () => this.me.value !== undefined && this.room.value?.hostId === this.me.value.id,
  );
  /** It comes with the code that runs a race. */
  readonly sofa = signal<Sofa | null>(null);
  /** The ids of everyone who plays on this screen. */
  readonly ownIds = computed(() =>
    [this.me.value, ...(this.sofa.value?.seated.value ?? [])].flatMap((each) => each?.id ?? []),
  );
  /** Whom "you" means. On a shared screen it means nobody. */
  readonly soleId = computed(() => (this.ownIds.value.length > 1 ? undefined : this.me.value?.id));
  readonly chat: RoomChat;
  readonly connection: Connection;
  /** As it last arrived. Another tab may have changed the profile since. */
  greeting = greeting();
  /** Settings that came with a room, or from another host, are not this player's own choice. */
  private hasChosenSettings = false;
  private hasFilledWithBots = false;
  /** It lags while the board lingers, so that Abort pressed then is meant for the race and not for its results. */
  private roomOnScreen: RoomInfo | null = null;
  private news = { text: '', atMs: -Infinity };
  private hasLeft = false;
  private hasSaidNewModes = false;
  private readonly stopSharingPersona = onNewPersona(() => this.sharePersona());
  private readonly stopSharingHelps = shareHelps(this);
  private readonly listeners = new AbortController();

  constructor(
    readonly code: string,
    readonly transport: Transport,
  ) {
    callOffLeaving(code);
    this.chat = new RoomChat(code);
    this.connection = new Connection({
      transport,
      code,
      seat: recallTabSeat(code),
      introduce: () => ({ ...(this.greeting = greeting()), ...persona() }),
      onChange: (notice) => batch(() => this.update(notice)),
    });
    onWake(() => {
      this.connection.wake();
      this.sofa.peek()?.wake();
    }, this.listeners.signal);
  }

  /** Whether the room runs on this device, where nobody else can reach it or its replays. */
  get isLocal(): boolean {
    return isLocalCode(this.code);
  }

  /** Whether this player opened the room to race alone. */
  get isSolo(): boolean {
    return this.isHost.value && this.room.value?.isSolo === true;
  }

  /** Whether this player is the only person in a race that is theirs to stop. */
  get canPause(): boolean {
    const { race } = this.connection.session;
    return this.isSolo && race?.isAlone === true && !race.isPaused;
  }

  runRacesWith(Race: typeof LiveRace, Company: typeof Sofa): void {
    if (!this.listeners.signal.aborted) this.sofa.value ??= new Company(this);
    this.connection.session.runRacesWith(Race);
    batch(() => this.update(null));
  }

  pause(): void {
    if (this.connection.status.name === 'connected') this.connection.session.pause();
  }

  unpause(): void {
    this.send({ type: 'unpause' });
  }

  send(intent: Intent): void {
    this.refusal.value = null;
    if (this.connection.status.name === 'connected') this.connection.session.send(intent, this.roomOnScreen);
    else if (!isFleeting(intent)) this.reportLost([intent]);
  }

  changeSettings(intent: Intent): void {
    this.hasChosenSettings = true;
    this.send(intent);
  }

  /** These rivals are not remembered, or the next room for friends would open full of them. */
  fillWithBots(rivals: readonly Skill[]): void {
    this.hasFilledWithBots = true;
    this.send({ type: 'configure', settings: { rivals } });
  }

  /** For the tab's own player, unless it is given the session of another on its screen. */
  act(action: Action, session: Session | null = this.connection.liveSession): void {
    if (!session) return;
    // A direction pressed in the countdown aims the start. A dash would only be wasted.
    const isEarlyDash = action === DASH && (session.race?.countdownMs ?? 0) > 0;
    if (!isEarlyDash) session.act(action);
  }

  /** The room explains these before it starts one of them. */
  sayNewModes(): void {
    this.hasSaidNewModes = true;
    this.send({ type: 'new-to', modes: newModes() });
  }

  showPhase(): void {
    const { room, race, results } = this.connection.session;
    this.roomOnScreen = room;
    batch(() => {
      this.race.value = race;
      this.results.value = results;
      this.ending.value = null;
    });
  }

  /** Gives up the seat. */
  leave(): void {
    // Another tab of this browser would keep their seats.
    for (const player of this.sofa.peek()?.players.value ?? []) player.send({ type: 'leave' });
    this.hasLeft = true;
    this.connection.leave();
    noteLeaving(this.code, this.connection);
  }

  /** Going to another page of the game, such as a replay, keeps the seat. */
  end(): void {
    this.listeners.abort();
    this.chat.end();
    this.sofa.peek()?.end();
    this.stopSharingPersona();
    this.stopSharingHelps();
    if (!this.hasLeft) this.connection.close();
  }

  /** For a change in a tab that is on another page. Two tabs in one room are two players, with a name each. */
  private sharePersona(): void {
    const tabs = tabsOf(this.me.value, this.room.value?.members ?? []);
    if (tabs.length === 1 && !this.isEditingRacer.value && this.status.value.name === 'connected')
      this.send({ type: 'appearance', ...persona() });
  }

  private tell(text: string): void {
    const atMs = performance.now();
    const isSameEvent = atMs < this.news.atMs + SAME_NEWS_MS && this.news.text !== text;
    this.news = { text: sentences(isSameEvent && this.news.text, text), atMs };
    showToast(this.news.text);
  }

  private update(notice: Notice | null): void {
    const { session, status } = this.connection;
    const isNewStatus = status.name !== this.status.value.name;
    this.status.value = status;
    // A stage that is left on its finish line counts.
    if (notice?.type === 'own-race') keepRace(this.greeting.profile, notice.race);
    if (this.hasLeft) return isNewStatus ? noteLeaving(this.code, this.connection) : undefined;
    const aboutHost = session.room && hostNews(this.room.value, session.room, session.id);
    if (aboutHost) this.tell(aboutHost);
    this.room.value = session.room;
    if (notice?.type === 'results' && this.race.value?.snapshot.serial === notice.results.serial)
      this.ending.value ??= notice.results;
    // A screen that came before its room would ask for things on behalf of the phase before, and be ignored.
    if (session.isInStep && this.ending.value?.serial !== (session.results?.serial ?? null)) this.showPhase();
    this.chat.lines.value = session.chat;

    if (notice) this.take(notice);
    if (status.name === 'retrying') this.reportLost(session.takeUnconfirmed());
    if (status.name !== 'closed') return;
    if (status.reason === 'stale-build') reloadForNewBuild();
    if (SEAT_TAKEN_AWAY.includes(status.reason)) rememberRoom(this.code, { seat: null });
  }

  private take(notice: Notice): void {
    switch (notice.type) {
      case 'welcome':
        this.hasSaidNewModes = false;
        return rememberTabSeat(this.code, notice.seat);
      case 'room':
      case 'change':
        if (!this.hasSaidNewModes) this.sayNewModes();
        return this.rememberForLater();
      case 'chat':
        return this.chat.hearLine(notice.line);
      case 'corrections':
        return this.chat.forgetRecent();
      case 'emote':
        return this.chat.hearEmote(
          this.room.value?.members.find(({ id }) => id === notice.from),
          notice.emote,
        );
      case 'new-code':
        moveRoom(this.code, notice.code);
        route.value = { page: 'room', code: notice.code };
        return this.tell(t('room.newCode'));
      case 'alerts':
        return this.tell(sentences(...notice.alerts.map((name) => this.alertText(name))));
      case 'refused':
        if (QUIET_REFUSALS.includes(notice.error)) return;
        if (notice.error === 'too-fast')
          this.chat.takeBack(chatIn(this.connection.session.takeUnconfirmed()));
        this.refusal.value = notice.error;
        showToast(refusalText({ reason: notice.error, fault: notice.fault }));
    }
  }

  private alertText(name: AlertName): string {
    const { room } = this.connection.session;
    return sentences(
      t(`alert.${name}`, { name: isolated(this.me.value?.name ?? '') }),
      name === 'match-ended' && room?.match.wasCutShort && matchVerdict(room),
    );
  }

  private rememberForLater(): void {
    const {
      seat = null,
      session: { room },
    } = this.connection;
    if (!room) return;
    // A solo room has nothing to go back to once its race is over.
    rememberRoom(this.code, { seat: this.isSolo && room.phase.name !== 'race' ? null : seat });
    if (this.hasChosenSettings && this.isHost.value)
      rememberSettings(this.hasFilledWithBots ? { ...room, rivals: [] } : room);
  }

  /** They are not sent again, since a Start or a Kick that came minutes late would do harm. */
  private reportLost(intents: readonly Intent[]): void {
    if (intents.length === 0) return;
    const texts = chatIn(intents);
    this.chat.takeBack(texts);
    showToast(texts.length === intents.length ? t('room.messageLost') : t('room.requestLost'));
  }
}
