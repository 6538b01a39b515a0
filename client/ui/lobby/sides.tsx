import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import { Avatar, Who } from '../parts/avatar.js';
import type { RoomProps } from '../room-props.js';

export function hasSidesToShow({ sides, settings }: RoomInfo): boolean {
  return new Set(Object.values(sides)).size > 1 && Boolean(MODE_SUMMARIES[settings.mode].sides?.length);
}

/** Who is on which side in the next round. The host swaps two players by choosing one and then the other. */
export function Sides({ client, room }: RoomProps): VNode {
  const { sides, settings, members, rivals, hasSwaps } = room;
  const chosen = useSignal<string | null>(null);
  const isHost = client.isHost.value;
  const { sides: all, takesTurns } = MODE_SUMMARIES[settings.mode];
  const inUse = all?.slice(0, Math.max(...Object.values(sides)) + 1);
  const choose = (id: string): void => {
    const first = chosen.value;
    const isSwap = first !== null && first in sides && sides[first] !== sides[id];
    if (isSwap) client.send({ type: 'swap', racers: [first, id] });
    chosen.value = isSwap || first === id ? null : id;
  };
  return (
    <div class="sides" role="group" aria-label={t('lobby.sides')}>
      {inUse?.map(({ name, look }, side) => (
        <div key={side} role="group" aria-label={t(name)}>
          <h3>
            {look && <Avatar look={look} />}
            {t(name)}
          </h3>
          {[...members, ...rivals]
            .filter(({ id }) => sides[id] === side)
            .map((person) => (
              <button
                key={person.id}
                class={client.ownIds.value.includes(person.id) ? 'me' : undefined}
                disabled={!isHost}
                aria-pressed={isHost ? chosen.value === person.id : undefined}
                onClick={onSingleClick(() => choose(person.id))}
              >
                <Who person={{ name: person.name, look: person.look }} />
              </button>
            ))}
        </div>
      ))}
      <p class="row hint">
        <span>
          {sentences(
            t(hasSwaps ? 'lobby.sidesChosen' : takesTurns ? 'lobby.sidesInTurn' : 'lobby.sidesBalanced'),
            isHost && t('lobby.swapHow'),
          )}
        </span>
        {isHost && hasSwaps && (
          <button onClick={() => client.send({ type: 'undo-swaps' })}>{t('lobby.undoSwaps')}</button>
        )}
      </p>
    </div>
  );
}
