import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../../shared/race/commands.js';
import { TICK_MS } from '../../../shared/race/rules.js';
import { listenToGamepads, standardPads } from '../../input/gamepad.js';
import { listenToKeyboard } from '../../input/keyboard.js';
import { isSamePad, ownPad } from '../../input/own-pads.js';
import { t } from '../../languages/translate.js';
import type { RoomClient } from '../../state/room-client.js';
import { type Device, isPad } from '../../state/sofa/devices.js';
import { SteeringKeys } from '../controls/hints.js';
import { buttonName, keyName } from '../controls/names.js';

interface ListenerProps {
  /** Read at every look, since a gamepad that comes back may have another index. */
  owner: { readonly device: Device };
  onAction: (action: Action) => void;
  hasSecondButton?: boolean;
  tickMs?: number;
  passesDialogs?: boolean;
}

/** Passes on what one device does, for as long as it is rendered. A new `key` lets go of whatever is held. */
export function DeviceListener({
  owner,
  onAction,
  hasSecondButton = true,
  tickMs = TICK_MS,
  passesDialogs,
}: ListenerProps): null {
  const latest = useRef(onAction);
  latest.current = onAction;
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const listening = {
      act: (action: Action) => latest.current(action),
      signal: listeners.signal,
      tickMs,
      passesDialogs,
    };
    const padsOf = (): Gamepad[] =>
      standardPads().filter((pad) => isPad(owner.device) && isSamePad(owner.device, pad));
    if (isPad(owner.device)) listenToGamepads(listening, padsOf, hasSecondButton);
    else listenToKeyboard(listening, [owner.device]);
    return () => listeners.abort();
  }, []);
  return null;
}

/** Undefined for anyone who is not at this screen, and for its own player if they have only a pointer left. */
export function deviceOf({ sofa: { value: sofa }, me }: RoomClient, id: string): Device | undefined {
  return id === me.value?.id ? (ownPad() ?? sofa?.freeHands.value[0]) : sofa?.playerFor(id)?.device;
}

/** Says which device is whose. */
export function DeviceTag({ device }: { device: Device }): VNode {
  if (!isPad(device)) return <SteeringKeys hand={device} />;
  return <small class="tag">{t('sofa.pad', { number: Math.max(0, device.index) + 1 })}</small>;
}

export function controlName(device: Device, control: 'dash' | 'power'): string {
  return isPad(device) ? buttonName(control, device.id) : keyName(device, control);
}
