import type { VNode } from 'preact';
import { tap } from '../../../shared/race/commands.js';
import { DIRECTION_KEYS } from '../../input/keyboard.js';
import { t } from '../../languages/translate.js';
import type { RoomClient } from '../../state/room-client.js';
import { ChatForm, ChatLogAndForm } from '../lobby/chat.js';
import { Who } from '../parts/avatar.js';
import { IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';
import { Emote } from './emotes.js';

const MOST_SHOWN = 3;
/** A longer line would hide the race. The log has all of it. */
const LONG_LINE = /^(.{60}).{4,}/u;

interface RaceChatProps {
  client: RoomClient;
  isRunning: boolean;
  onClose: () => void;
}

/** Watchers and finishers get the whole chat. Someone still racing gets only the box, to finish the line that they were typing. */
export function RaceChat({ client, isRunning, onClose }: RaceChatProps): VNode {
  const close = (): void => {
    client.chat.hasFocus = false;
    onClose();
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const direction = isRunning && key.startsWith('Arrow') ? DIRECTION_KEYS[key] : undefined;
    if (direction !== undefined) client.act(tap(direction));
    if (direction !== undefined || key === 'Escape') close();
  };
  return (
    <section class="card chat race-chat" aria-label={t('race.chat')} onKeyDown={onKeyDown}>
      <header>
        {isRunning ? <p class="hint">{t('race.chatCut')}</p> : <h2>{t('chat.title')}</h2>}
        <IconButton icon="close" label={t('race.closeChat')} onClick={close} />
      </header>
      {isRunning ? (
        <ChatForm client={client} autoFocus onSent={close} />
      ) : (
        <ChatLogAndForm client={client} autoFocus />
      )}
    </section>
  );
}

interface RemarksProps extends RoomProps {
  /** Whether the board already shows this member's emote above their racer. */
  isOnBoard?: (id: string) => boolean;
  withLines?: boolean;
}

/** The latest emotes and chat lines, for a few seconds each. */
export function Remarks({ client: { chat }, room, isOnBoard, withLines }: RemarksProps): VNode {
  const emotes = room.members.flatMap((from) => {
    const emote = chat.emotes.value.get(from.id);
    const isShown = emote && !(from.role === 'racer' && isOnBoard?.(from.id));
    return isShown ? [{ key: from.id, from, text: <Emote name={emote} /> }] : [];
  });
  const recent = withLines ? chat.recentLines.value : [];
  const lines = recent.map((line) => ({
    key: line,
    from: line.from,
    text: line.text.replace(LONG_LINE, '$1…'),
  }));
  return (
    <div class="remarks">
      {[...lines, ...emotes].slice(-MOST_SHOWN).map(({ key, from, text }) => (
        <p key={key}>
          <Who person={from} /> <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}
