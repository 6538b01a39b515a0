import { signal } from '@preact/signals';
import type { ChatLine } from '../../shared/protocol/messages.js';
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
  private readonly timers = new Map<string | ChatLine, ReturnType<typeof setTimeout>>();

  constructor(private readonly code: string) {
    // Release 0.1.0 kept mutes for the tab alone.
    const ofTab = recall('sessionStorage', `muted.${code}`);
    if (Array.isArray(ofTab)) {
      rememberRoom(code, { mutedIds: ofTab.map(String) });
      remember('sessionStorage', `muted.${code}`, null);
    }
    this.mutedIds.value = recallRoom(code)?.mutedIds ?? [];
    // A deploy reloads the page, perhaps in mid-sentence.
    const draft = recall('sessionStorage', `draft.${code}`);
    if (typeof draft === 'string') this.draft.value = draft;
    this.stopKeepingDraft = this.draft.subscribe((text) => remember('sessionStorage', `draft.${code}`, text));
  }

  get isMidSentence(): boolean {
    return this.hasFocus && this.draft.peek() !== '';
  }

  isMuted(id: string): boolean {
    return this.mutedIds.value.includes(id);
  }

  toggleMute(id: string): void {
    const muted = this.mutedIds.value;
    this.mutedIds.value = this.isMuted(id) ? muted.filter((each) => each !== id) : [...muted, id];
    rememberRoom(this.code, { mutedIds: this.mutedIds.value });
  }

  /** Puts lines that were not delivered back in the box, ahead of whatever has been typed since. */
  takeBack(texts: readonly string[]): void {
    this.draft.value = [...texts, this.draft.value].filter(Boolean).join(' ');
  }

  hearLine(line: ChatLine): void {
    if (this.isMuted(line.from.id)) return;
    playSound('chat');
    this.recentLines.value = [...this.recentLines.value, line];
    this.after(RECENT_LINE_MS, line, () => (this.recentLines.value = this.recentLines.value.slice(1)));
  }

  hearEmote(from: string, emote: number): void {
    if (this.isMuted(from)) return;
    this.emotes.value = new Map(this.emotes.value).set(from, EMOTES[emote]!);
    this.after(
      EMOTE_MS,
      from,
      () => (this.emotes.value = new Map([...this.emotes.value].filter(([id]) => id !== from))),
    );
  }

  end(): void {
    this.stopKeepingDraft();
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
