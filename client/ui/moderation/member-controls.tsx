import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Intent } from '../../../shared/protocol/intent.js';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { MAX_NAME_LENGTH, tidyText } from '../../../shared/protocol/people.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { ConfirmButton, DialogButton } from '../parts/dialog.js';

interface ControlProps {
  room: RoomInfo;
  member: MemberInfo;
  /** It also closes the dialog that holds the control. */
  send: (intent: Intent) => void;
}

function RenameForm({ room, member, send }: ControlProps): VNode {
  const typed = useSignal('');
  const name = tidyText(typed.value);
  const rename = (to: string | null): void => send({ type: 'rename', member: member.id, name: to });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (name !== '') rename(name);
  };
  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          autoFocus
          aria-label={t('moderation.newName')}
          placeholder={t('moderation.newName')}
          maxLength={MAX_NAME_LENGTH}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button class="primary" disabled={name === ''}>
          {t('group.save')}
        </button>
      </form>
      <p class="hint">{t('moderation.renameHow')}</p>
      {member.isRenamed && (
        <button onClick={onSingleClick(() => rename(null))}>
          {t(room.classroom ? 'moderation.backToMadeUp' : 'moderation.letChoose')}
        </button>
      )}
    </>
  );
}

export function RenameButton(props: ControlProps): VNode {
  return (
    <DialogButton label={t('moderation.rename')} title={props.member.name}>
      <RenameForm {...props} />
    </DialogButton>
  );
}

export function SilenceButton({ member: { id, isSilenced }, send }: ControlProps): VNode {
  return (
    <button onClick={onSingleClick(() => send({ type: 'silence', member: id, silenced: !isSilenced }))}>
      {t(isSilenced ? 'moderation.unsilence' : 'moderation.silence')}
    </button>
  );
}

export function RefuseProgramsButton({ send }: ControlProps): VNode {
  return (
    <ConfirmButton
      class="danger"
      label={t('moderation.refusePrograms')}
      title={t('moderation.refuseAsk')}
      text={t('moderation.refuseCost')}
      yes={t('moderation.refuseYes')}
      no={t('group.cancel')}
      onYes={() => send({ type: 'allow-programs', allowed: false })}
    />
  );
}
