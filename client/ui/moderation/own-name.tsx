import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MemberInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { isolated } from '../../languages/words.js';
import { NameField } from '../parts/persona.js';

export function isNameFixed(room: RoomInfo | null, member?: MemberInfo): member is MemberInfo {
  return member !== undefined && (Boolean(room?.classroom) || member.isRenamed === true);
}

export function YouAre({ name }: { name: string }): VNode {
  return <strong class="you-are">{t('persona.youAre', { name: isolated(name) })}</strong>;
}

interface OwnNameProps {
  room: RoomInfo | null;
  member?: MemberInfo;
  name?: Signal<string>;
}

/** Asks for a name, or says which one the room has given. */
export function OwnName({ room, member, name }: OwnNameProps): VNode {
  return isNameFixed(room, member) ? <YouAre name={member.name} /> : <NameField isAsking name={name} />;
}
