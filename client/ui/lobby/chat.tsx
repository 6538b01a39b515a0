import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH, tidyText } from '../../../shared/protocol/people.js';
import { t } from '../../languages/translate.js';
import { showToast } from '../../state/messages.js';
import { profileLinkIn } from '../../state/profile/link.js';
import type { RoomClient } from '../../state/room-client.js';
import { YouAre } from '../moderation/own-name.js';
import { Who } from '../parts/avatar.js';

const AT_END_PX = 30;

interface ChatProps {
  client: RoomClient;
  autoFocus?: boolean;
  onSent?: () => void;
}

/** When the screen changes in mid-sentence, the next screen's box takes over the draft and the focus. */
function MessageBox({ client, autoFocus, onSent }: ChatProps): VNode {
  const { chat } = client;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (autoFocus || chat.isMidSentence) box.current?.focus({ preventScroll: true });
    chat.hasFocus = document.activeElement === box.current;
  }, []);
  // Later, since a box that is being removed may report a blur too.
  const onBlur = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void =>
    queueMicrotask(() => input.isConnected && (chat.hasFocus = document.activeElement === input));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const text = tidyText(chat.draft.value);
    if (text === '') return;
    if (profileLinkIn(text)) return showToast(t('chat.privateLink'));
    // Lines that were taken back can add up to more than the box would let anyone type.
    if (text.length > MAX_CHAT_LENGTH) return showToast(t('chat.tooLong', { count: MAX_CHAT_LENGTH }));
    chat.draft.value = '';
    client.send({ type: 'chat', text });
    onSent?.();
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      <input
        ref={box}
        type="text"
        aria-label={t('chat.message')}
        placeholder={t('chat.message')}
        dir="auto"
        autocomplete="off"
        maxLength={MAX_CHAT_LENGTH}
        value={chat.draft.value}
        onInput={(event) => (chat.draft.value = event.currentTarget.value)}
        onFocus={() => (chat.hasFocus = true)}
        onBlur={onBlur}
      />
      <button>{t('chat.send')}</button>
    </form>
  );
}

export function ChatForm(props: ChatProps): VNode {
  const { room, me } = props.client;
  const refusal = room.value?.classroom ? 'chat-off' : me.value?.isSilenced && 'silenced';
  return refusal ? <p class="hint">{t(`error.${refusal}`)}</p> : <MessageBox {...props} />;
}

export function ChatLogAndForm({ client, autoFocus }: ChatProps): VNode {
  const { chat } = client;
  const log = useRef<HTMLDivElement>(null);
  const lines = chat.lines.value.filter(({ from }) => !chat.isMuted(from));
  const isAtEnd = useRef(true);
  useEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [chat.lines.value]);
  const onScroll = ({ currentTarget }: { currentTarget: Element }): void => {
    const { scrollTop, clientHeight, scrollHeight } = currentTarget;
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
  };
  if (client.room.value?.classroom) return <ChatForm client={client} />;
  return (
    <>
      <div
        class="chat-log"
        ref={log}
        role="log"
        aria-label={t('chat.title')}
        tabIndex={0}
        onScroll={onScroll}
      >
        {lines.length === 0 && <p class="hint">{t('chat.empty')}</p>}
        {lines.map((line) => (
          <p key={line}>
            <Who person={line.from} /> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <ChatForm client={client} autoFocus={autoFocus} onSent={() => (isAtEnd.current = true)} />
    </>
  );
}

/** A class has no chat, so its place tells each person who they are. */
export function Chat({ client }: { client: RoomClient }): VNode {
  const me = client.me.value;
  if (client.room.value?.classroom && me)
    return (
      <section class="card chat class-name">
        <YouAre name={me.name} />
        <ChatForm client={client} />
      </section>
    );
  return (
    <section class="card chat">
      <h2>{t('chat.title')}</h2>
      <ChatLogAndForm client={client} />
    </section>
  );
}
