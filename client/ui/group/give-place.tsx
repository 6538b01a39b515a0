import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { Who } from '../parts/avatar.js';
import { Confirm, DialogButton } from '../parts/dialog.js';
import type { GroupProps } from '../room-props.js';

type GivePlaceProps = GroupProps & { member: Person; onDone: () => void };

/** For the host, when a friend has come back with another profile. */
export function GivePlace({ client, room, group, member, onDone }: GivePlaceProps): VNode | null {
  const chosen = useSignal<Person | null>(null);
  const isHere = (id: string): boolean =>
    id === member.id || room.members.some((each) => each.id === id && !each.away);
  const absent = group.regulars.filter(({ id }) => !isHere(id) && id !== group.hostId);
  if (absent.length === 0 || room.phase.name === 'race') return null;
  const old = chosen.value;
  const name = isolated(member.name);
  return (
    <>
      <DialogButton label={t('group.givePlace')} title={t('group.whoWere', { name })}>
        <p class="hint">{t('group.givePlaceHow')}</p>
        {absent.map((regular) => (
          <button key={regular.id} onClick={() => (chosen.value = regular)}>
            <Who person={regular} />
          </button>
        ))}
      </DialogButton>
      {old && (
        <Confirm
          title={t('group.givePlaceAsk', { name, old: isolated(old.name) })}
          text={t('group.givePlaceCost', { name, old: isolated(old.name) })}
          yes={t('group.givePlaceYes')}
          no={t('group.cancel')}
          onYes={() => {
            client.send({
              type: 'group',
              change: { name: 'give-place', member: member.id, regular: old.id },
            });
            onDone();
          }}
          onClose={() => (chosen.value = null)}
        />
      )}
    </>
  );
}
