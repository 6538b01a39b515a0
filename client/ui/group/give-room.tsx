import type { VNode } from 'preact';
import type { Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { ConfirmButton } from '../parts/dialog.js';

/** A kept room's new host stays its host, so this asks first. */
export function GiveRoom({ member, onYes }: { member: Person; onYes: () => void }): VNode {
  return (
    <ConfirmButton
      label={t('members.promote')}
      title={t('group.giveRoomAsk', { name: isolated(member.name) })}
      text={t('group.giveRoomCost')}
      yes={t('members.promote')}
      no={t('group.cancel')}
      onYes={onYes}
    />
  );
}
