import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { Confirm } from '../parts/dialog.js';

/** A kept room's new host stays its host, so this asks first. */
export function GiveRoom({ member, onYes }: { member: Person; onYes: () => void }): VNode {
  const isAsking = useSignal(false);
  return (
    <>
      <button onClick={() => (isAsking.value = true)}>{t('members.promote')}</button>
      {isAsking.value && (
        <Confirm
          title={t('group.giveRoomAsk', { name: isolated(member.name) })}
          text={t('group.giveRoomCost')}
          yes={t('members.promote')}
          no={t('group.cancel')}
          onYes={onYes}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </>
  );
}
