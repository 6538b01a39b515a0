import { signal } from '@preact/signals';
import type { ChatLine, Speaker } from '../../shared/protocol/messages.js';
import { type EmoteName, EMOTES } from '../../shared/protocol/people.js';
import { recallRoom, rememberRoom } from './recent-rooms.js';
import { playSound } from './sound.js';
import { recall, remember } from './storage.js';

const EMOTE_MS = 2500;
const RECENT_LINE_MS = 6000;

/** What people say in one room. It outlives the lobby, the race and the results, so a draft does too. */
export class RoomChat {
  readonly lines = signal<readonly ChatLine[]>([]);
  /** Those of the last few seconds, for screens that have no log. */
  readonly recentLines = signal<readonly ChatLine[]>([]);
  /** The latest emote of each member, for as long as it shows. */
  readonly emotes = signal<ReadonlyMap<string, EmoteName>>(new Map());
  readonly mutedIds = signal<readonly string[]>([]);
  readonly draft = signal('');
  /** Stays true when the message box goes because the screen has changed. */
  hasFocus = false;
  private readonly stopKeepingDraft: () => void;
  private readonly loadMutes = (): void => {
    const stored = recallRoom(this.code)?.mutedIds ?? [];
    if (stored.join() !== this.mutedIds.peek().join()) this.mutedIds.value = stored;
  };
  private readonly timers = new Map<string | ChatLine, ReturnType<typeof setTimeout>>();

  constructor(private readonly code: string) {
    // Release 0.1.0 kept mutes for the tab alone.
    const ofTab = recall('sessionStorage', `muted.${code}`);
    if (Array.isArray(ofTab)) {
      rememberRoom(code, { mutedIds: ofTab.map(String) });
      remember('sessionStorage', `muted.${code}`, null);
    }
    this.loadMutes();
    window.addEventListener('storage', this.loadMutes);
    // A deploy reloads the page, perhaps in mid-sentence.
    const draft = recall('sessionStorage', `draft.${code}`);
    if (typeof draft === 'string') this.draft.value = draft;
    this.stopKeepingDraft = this.draft.subscribe((text) => remember('sessionStorage', `draft.${code}`, text));
  }

  get isMidSentence(): boolean {
    return this.hasFocus && this.draft.peek() !== '';
  }

  isMuted({ id, firstId }: Speaker): boolean {
    return this.mutedIds.value.some((each) => each === id || each === firstId);
  }

  toggleMute(speaker: Speaker): void {
    const { id, firstId = id } = speaker;
    const others = this.mutedIds.value.filter((each) => each !== id && each !== firstId);
    this.mutedIds.value = this.isMuted(speaker) ? others : [...others, firstId];
    rememberRoom(this.code, { mutedIds: this.mutedIds.value });
  }

  /** Puts lines that were not delivered back in the box, ahead of whatever has been typed since. */
  takeBack(texts: readonly string[]): void {
    this.draft.value = [...texts, this.draft.value].filter(Boolean).join(' ');
  }

  hearLine(line: ChatLine): void {
    if (this.isMuted(line.from)) return;
    playSound('chat');
    this.recentLines.value = [...this.recentLines.value, line];
    this.after(
      RECENT_LINE_MS,
      line,
      () => (this.recentLines.value = this.recentLines.value.filter((each) => each !== line)),
    );
  }

  /** The host may have silenced or renamed whoever said these. */
  forgetRecent(): void {
    this.recentLines.value = [];
    this.emotes.value = new Map();
  }

  hearEmote(speaker: Speaker | undefined, emote: number): void {
    const name = EMOTES[emote];
    if (!speaker || !name || this.isMuted(speaker)) return;
    const from = speaker.id;
    this.emotes.value = new Map(this.emotes.value).set(from, name);
    this.after(
      EMOTE_MS,
      from,
      () => (this.emotes.value = new Map([...this.emotes.value].filter(([id]) => id !== from))),
    );
  }

  end(): void {
    this.stopKeepingDraft();
    window.removeEventListener('storage', this.loadMutes);
    this.timers.forEach((timer) => clearTimeout(timer));
  }

  private after(ms: number, key: string | ChatLine, action: () => void): void {
    const fire = (): void => {
      this.timers.delete(key);
      action();
    };
    clearTimeout(this.timers.get(key));
    this.timers.set(key, setTimeout(fire, ms));
  }
}
