import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isGroupHost, isInGroup, MAX_ROOM_NAME_LENGTH } from '../../../shared/protocol/group.js';
import { tidyText } from '../../../shared/protocol/people.js';
import type { GroupChange } from '../../../shared/protocol/requests.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { Who } from '../parts/avatar.js';
import { Confirm, Dialog } from '../parts/dialog.js';
import { IconButton } from '../parts/icon.js';
import type { GroupProps } from '../room-props.js';

/** None of these can be undone, so each asks first. */
type Asked = Exclude<GroupChange, { name: 'rename' | 'give-place' }>;

function costOf({ client, group }: GroupProps, { name }: Asked): string {
  if (name !== 'leave') return t(`groupCost.${name}`);
  const role = group.regulars.length === 1 ? 'last' : isGroupHost(group, client.me.value) ? 'host' : 'other';
  return t('groupCost.leave', { role });
}

export function GroupOptions(props: GroupProps): VNode | null {
  const { client, group } = props;
  /** Null while the dialog is closed. */
  const typedName = useSignal<string | null>(null);
  const asked = useSignal<Asked | null>(null);
  const myId = client.me.value?.id;
  const isHost = isGroupHost(group, client.me.value);
  if (!isInGroup(group, client.me.value)) return null;

  const send = (change: GroupChange): void => client.send({ type: 'group', change });
  const close = (): void => void (typedName.value = null);
  const rename = (event: Event): void => {
    event.preventDefault();
    send({ name: 'rename', to: tidyText(typedName.value ?? '') || null });
    close();
  };
  const askButton = (change: Asked): VNode => (
    <button class={change.name === 'new-code' ? undefined : 'danger'} onClick={() => (asked.value = change)}>
      {t(`groupAction.${change.name}`)}
    </button>
  );
  const change = asked.value;
  const target = group.regulars.find(({ id }) => change?.name === 'remove' && id === change.regular);
  const others = group.regulars.filter(({ id }) => id !== myId && id !== group.hostId);

  return (
    <>
      <IconButton
        icon="more"
        label={t('group.options')}
        onClick={() => (typedName.value = group.name ?? '')}
      />
      {typedName.value !== null && (
        <Dialog title={t('group.options')} onClose={close}>
          <p class="hint">{t('group.keptFor', { count: client.connection.address?.roomDays })}</p>
          {isHost && (
            <>
              <form class="row" onSubmit={rename}>
                <input
                  type="text"
                  dir="auto"
                  aria-label={t('group.name')}
                  placeholder={t('group.name')}
                  maxLength={MAX_ROOM_NAME_LENGTH}
                  value={typedName.value}
                  onInput={(event) => (typedName.value = event.currentTarget.value)}
                />
                <button class="primary">{t('group.save')}</button>
              </form>
              {others.length > 0 && (
                <ul class="members" aria-label={t('group.members')}>
                  {others.map((regular) => (
                    <li key={regular.id}>
                      <Who person={regular} />
                      <button
                        class="quiet"
                        aria-label={t('group.remove', { name: regular.name })}
                        onClick={() => (asked.value = { name: 'remove', regular: regular.id })}
                      >
                        {t('groupAction.remove')}
                      </button>
                    </li>
                  ))}
                </ul>
              )}
            </>
          )}
          <div class="group-actions">
            {isHost && askButton({ name: 'new-code' })}
            {isHost && askButton({ name: 'reset' })}
            {askButton({ name: 'leave' })}
            {isHost && askButton({ name: 'delete' })}
          </div>
        </Dialog>
      )}
      {change && (
        <Confirm
          title={t(`groupAsk.${change.name}`, { name: isolated(target?.name ?? '') })}
          text={costOf(props, change)}
          yes={t(`groupAction.${change.name}`)}
          no={t('group.cancel')}
          onYes={() => {
            if (change.name !== 'remove') close();
            send(change);
          }}
          onClose={() => (asked.value = null)}
        />
      )}
    </>
  );
}
