import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH, tidyText } from '../../../shared/protocol/people.js';
import type { RoomClient } from '../../state/room-client.js';
import { Who } from '../parts/avatar.js';

const AT_END_PX = 30;

export function Chat({ client }: { client: RoomClient }): VNode {
  const draft = useSignal('');
  const log = useRef<HTMLDivElement>(null);
  const lines = client.chat.value.filter(({ from }) => !client.mutedIds.value.includes(from.id));
  const isAtEnd = useRef(true);
  useEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [client.chat.value]);
  const onScroll = (): void => {
    const { scrollTop, clientHeight, scrollHeight } = log.current!;
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const text = tidyText(draft.value);
    // While the link is down, the draft stays in the box.
    if (text === '' || client.status.value.name !== 'connected') return;
    client.send({ type: 'chat', text });
    draft.value = '';
    isAtEnd.current = true;
  };
  return (
    <section class="card chat">
      <h2>Chat</h2>
      <div class="chat-log" ref={log} role="log" aria-label="Chat" tabIndex={0} onScroll={onScroll}>
        {lines.length === 0 && <p class="hint">Nothing yet. Say hello!</p>}
        {lines.map((line) => (
          <p key={line}>
            <Who person={line.from} /> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <form class="row" onSubmit={onSubmit}>
        <input
          type="text"
          aria-label="Message"
          placeholder="Message"
          dir="auto"
          autocomplete="off"
          maxLength={MAX_CHAT_LENGTH}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button>Send</button>
      </form>
    </section>
  );
}
