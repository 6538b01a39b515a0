import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type EmoteName, EMOTES } from '../../../shared/protocol/people.js';
import { EMOTE_LAYERS } from '../../art/emotes.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import type { RoomClient } from '../../state/room-client.js';
import { emoteKeyName } from '../controls/names.js';
import { useKeys } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import { Layers } from '../parts/layers.js';

export function Emote({ name }: { name: EmoteName }): VNode {
  return (
    <svg class="avatar" viewBox="-1.1 -1.1 2.2 2.2" role="img" aria-label={t(`emote.${name}`)}>
      <Layers layers={EMOTE_LAYERS[name]} />
    </svg>
  );
}

/** One button, which opens a tray of them. Their keys work either way. */
export function Emotes({ client }: { client: RoomClient }): VNode | null {
  const isOpen = useSignal(false);
  const isSilenced = client.me.value?.isSilenced;
  const send = (emote: number): void => {
    client.send({ type: 'emote', emote });
    isOpen.value = false;
  };
  useKeys((code) => {
    const emote = EMOTES.findIndex((_, index) => code === `Digit${index + 1}`);
    if (emote >= 0 && !isSilenced) send(emote);
  });
  if (isSilenced) return null;
  return (
    <div class="emotes">
      <button
        class="icon-button"
        aria-label={t('race.emotes')}
        aria-expanded={isOpen.value}
        onClick={onSingleClick(() => (isOpen.value = !isOpen.value))}
      >
        <Icon name="smile" />
      </button>
      {isOpen.value && (
        <div class="emote-tray">
          {EMOTES.map((name, index) => (
            <button
              key={name}
              class="icon-button"
              aria-label={t(`emote.${name}`)}
              title={t('race.shortcut', { key: emoteKeyName(index) })}
              onClick={() => send(index)}
            >
              <Emote name={name} />
              {emoteKeyName(index).length === 1 && <small class="for-keys">{emoteKeyName(index)}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
