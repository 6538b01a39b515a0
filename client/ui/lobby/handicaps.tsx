import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import { handicapsIn } from '../../../shared/formats/cup/cup.js';
import { MAX_KEYS } from '../../../shared/maze/keys.js';
import { t } from '../../languages/translate.js';
import { Who } from '../parts/avatar.js';
import { Select } from '../parts/fields.js';
import type { RoomProps } from '../room-props.js';

const KEY_COUNTS = range(MAX_KEYS).map((index) => index + 1);

/** Who needs how many keys in the next race, and why. The host can change them. */
export function Handicaps({ client, room }: RoomProps): VNode | null {
  const racers = [...room.members.filter(({ role }) => role === 'racer'), ...room.rivals];
  const listed = racers.flatMap((racer) => {
    const handicap = handicapsIn(room.format)[racer.id];
    return handicap ? [{ ...racer, ...handicap }] : [];
  });
  if (listed.length === 0) return null;
  return (
    <div class="handicaps" role="group" aria-label={t('lobby.keysNeeded')}>
      <h3>{t('lobby.keysNeeded')}</h3>
      {listed.map(({ id, name, look, keys, reason }) => (
        <div key={id} class="handicap">
          <div>
            <Who person={{ name, look }} />
            <p class="hint">{t(`handicap.${reason}`)}</p>
          </div>
          <Select
            label={t('lobby.handicapFor', { name })}
            hideLabel
            value={keys}
            options={KEY_COUNTS}
            disabled={!client.isHost.value}
            onChange={(count) => client.send({ type: 'set-handicap', racer: id, keys: count })}
          />
        </div>
      ))}
    </div>
  );
}
