import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { persona } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { isPad } from '../../state/sofa/devices.js';
import type { Sofa } from '../../state/sofa/sofa.js';
import type { SofaPlayer } from '../../state/sofa/sofa-player.js';
import { HelpSwitches } from '../helps/switches.js';
import { OwnName } from '../moderation/own-name.js';
import { Who } from '../parts/avatar.js';
import { Dialog } from '../parts/dialog.js';
import { LookPicker } from '../parts/persona.js';
import { deviceOf, DeviceTag } from './device.js';

/** In the list of members, what each player at this screen steers with. */
export function OwnDevice({ client, id }: { client: RoomClient; id: string }): VNode | null {
  const device = deviceOf(client, id);
  return device ? <DeviceTag device={device} /> : null;
}

interface PlayerDialogProps {
  sofa: Sofa;
  player: SofaPlayer;
  onClose: () => void;
}

/** A record goes with a regular and not with a name, so another friend picks their own instead of typing over this one. */
function OtherRegulars({ sofa, player, onClose }: PlayerDialogProps): VNode {
  const others = sofa.absentRegulars;
  const newcomer = others.find(({ name }) => name.value === '');
  const choices = others.filter((regular) => regular.name.value !== '' || regular === newcomer);
  return (
    <details>
      <summary>{t('sofa.someoneElse')}</summary>
      <div class="row">
        {choices.map((regular) => (
          <button
            key={regular.number}
            onClick={() => {
              sofa.handOver(player, regular);
              onClose();
            }}
          >
            {regular === newcomer ? t('sofa.newcomer') : <Who person={persona(regular)} />}
          </button>
        ))}
      </div>
    </details>
  );
}

export function PlayerDialog(props: PlayerDialogProps): VNode {
  const { sofa, player, onClose } = props;
  const { regular, room } = player;
  const member = room?.members.find(({ id }) => id === player.id);
  const save = (event?: Event): void => {
    event?.preventDefault();
    const wanted = persona(regular);
    regular.name.value = wanted.name;
    player.send({ type: 'appearance', ...wanted });
    onClose();
  };
  const closeAfter = (action: 'remove' | 'takePadFrom') => () => {
    sofa[action](player);
    onClose();
  };
  return (
    <Dialog title={t('sofa.player')} onClose={save}>
      <form class="column own-racer" onSubmit={save}>
        <div class="row">
          <OwnName room={room} member={member} name={regular.name} />
          <button class="primary">{t('common.done')}</button>
        </div>
        <LookPicker choices={regular} />
        <HelpSwitches value={regular.helps.value} onChange={(helps) => player.setHelps(helps)} />
      </form>
      {sofa.isInLobby && <OtherRegulars {...props} />}
      <div class="row choices">
        {isPad(player.device) && <button onClick={closeAfter('takePadFrom')}>{t('sofa.padIsMine')}</button>}
        <button class="danger" onClick={closeAfter('remove')}>
          {t('sofa.leave')}
        </button>
      </div>
    </Dialog>
  );
}
