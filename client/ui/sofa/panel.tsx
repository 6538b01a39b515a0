import type { VNode } from 'preact';
import { COL_STEP, ROW_STEP } from '../../../shared/maze/grid.js';
import { COLOURS, SHAPES } from '../../../shared/protocol/people.js';
import { type Action, heldWay } from '../../../shared/race/commands.js';
import { onSingleClick } from '../../input/double-click.js';
import { nameOfButton } from '../../input/names.js';
import { ownPad } from '../../input/own-pads.js';
import { t } from '../../languages/translate.js';
import { persona } from '../../state/preferences.js';
import { isPad } from '../../state/sofa/devices.js';
import { LEAVE_BUTTON } from '../../state/sofa/pads.js';
import type { SofaPlayer } from '../../state/sofa/sofa-player.js';
import type { RoomProps } from '../room-props.js';
import { DeviceListener } from './device.js';
import '../../styles/sofa.css';

/** Across for the colour, and up and down for the shape. */
function changeLook(player: SofaPlayer, action: Action): void {
  const way = heldWay(action);
  if (way === null) return;
  const { shape, colour } = player.regular;
  colour.value = (colour.value + COL_STEP[way] + COLOURS.length) % COLOURS.length;
  shape.value = (shape.value + ROW_STEP[way] + SHAPES.length) % SHAPES.length;
  player.send({ type: 'appearance', ...persona(player.regular) });
}

/** How more people join this screen. */
export function SofaPanel({ client }: RoomProps): VNode | null {
  const sofa = client.sofa.value;
  if (!sofa) return null;
  const onPads = sofa.seated.value.filter(({ device }) => isPad(device));
  const [first] = onPads;
  const pad = first && isPad(first.device) ? first.device : null;
  // The tab's own player keeps half of the keyboard, unless they have a gamepad.
  const spareHand = sofa.freeHands.value.slice(ownPad() ? 0 : 1).at(-1);
  return (
    <div class="sofa-panel">
      {!sofa.isFull && spareHand && (
        <button class="for-keys" onClick={onSingleClick(() => sofa.add(spareHand))}>
          {t('sofa.add')}
        </button>
      )}
      {pad ? (
        <p class="hint">{t('sofa.padHow', { button: nameOfButton(LEAVE_BUTTON, pad.id) })}</p>
      ) : (
        !sofa.isFull && <p class="hint for-keys">{t(spareHand ? 'sofa.padsJoin' : 'sofa.onlyPadsJoin')}</p>
      )}
      {sofa.seated.value.length === 1 && first && !ownPad() && (
        <button onClick={() => sofa.takePadFrom(first)}>{t('sofa.padIsMine')}</button>
      )}
      {ownPad() && !sofa.isFull && sofa.freeHands.value.length > 0 && (
        <button class="for-keys" onClick={onSingleClick(() => sofa.giveOwnPad())}>
          {t('sofa.padIsOthers')}
        </button>
      )}
      {onPads.map((player) => (
        <DeviceListener
          key={player.regular.number}
          owner={player}
          onAction={(action) => changeLook(player, action)}
        />
      ))}
    </div>
  );
}
