import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { Switch } from '../parts/fields.js';
import type { RoomProps } from '../room-props.js';

/** The second half of a double tap would put everyone's own name straight back on screen. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function ClassOptions({ client, room }: RoomProps): VNode {
  const isFixed = room.classroom === 'fixed';
  return (
    <>
      <div class="class-switch" onClickCapture={ignoreSecondTap}>
        <Switch
          label={t('moderation.classMode')}
          checked={room.classroom !== null}
          disabled={isFixed || room.hostIsDeputy}
          onChange={(isOn) => client.send({ type: 'classroom', isOn })}
        />
      </div>
      <p class="hint">
        {t('moderation.classHow', { lock: isFixed ? 'server' : room.hostIsDeputy ? 'deputy' : 'none' })}
      </p>
      <Switch
        label={t('moderation.allowPrograms')}
        checked={!room.refusesPrograms}
        disabled={room.refusesPrograms && room.hostIsDeputy}
        onChange={(allowed) => client.send({ type: 'allow-programs', allowed })}
      />
      <p class="hint">{t('moderation.programsHow')}</p>
    </>
  );
}
