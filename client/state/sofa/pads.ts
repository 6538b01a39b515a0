import { hasOwnPad, lendPads, pluggedPads, standardPads } from '../../input/gamepad.js';
import { isSamePad, ownPad, type PadId, setOwnPad } from '../../input/own-pads.js';
import { type Device, isPad } from './devices.js';
import { sofaRegulars } from './regulars.js';
import type { SofaPlayer } from './sofa-player.js';

const POLL_MS = 40;
/** In the standard mapping, the button that goes back in a menu. */
export const LEAVE_BUTTON = 1;

/** What the gamepads need of a sofa. */
interface Seating {
  readonly players: { readonly value: readonly SofaPlayer[] };
  readonly isInLobby: boolean;
  add(device: Device): void;
  remove(player: SofaPlayer): void;
}

const isThat = (device: Device | null, pad: PadId): boolean =>
  device !== null && isPad(device) && isSamePad(device, pad);
const has = ({ device }: SofaPlayer, pad: PadId): boolean => isThat(device, pad);

function isLent({ players, isInLobby }: Seating, pad: PadId): boolean {
  const own = ownPad();
  // The first thing touched is the owner's, unless it was somebody else's last time.
  if (own === undefined)
    return (
      players.value.some((player) => has(player, pad)) ||
      (isInLobby && sofaRegulars().some(({ device }) => isThat(device.value, pad)))
    );
  return !(own && isSamePad(own, pad)) && (players.value.length > 0 || isInLobby);
}

/** A gamepad that is nobody's goes to whoever has lost one like it. Otherwise it is a new player's, or outside the lobby, a spare. */
function giveOut(sofa: Seating, { id, index }: PadId): void {
  const own = ownPad();
  const waiting = sofa.players.value.filter(({ isPresent }) => !isPresent);
  const alike = waiting.find(({ device }) => isPad(device) && [id, ''].includes(device.id));
  const isOwnLost = own && !hasOwnPad();
  const taker = alike ?? (sofa.isInLobby || (isOwnLost && own.id === id) ? undefined : waiting[0]);
  if (taker) taker.device = taker.regular.device.value = { id, index };
  else if (isOwnLost && (own.id === id || !sofa.isInLobby)) setOwnPad({ id, index });
  else if (sofa.isInLobby) sofa.add({ id, index });
}

function onPress(sofa: Seating, pad: PadId, button: number): void {
  const player = sofa.players.value.find((each) => has(each, pad));
  const isLeaving = button === LEAVE_BUTTON && sofa.isInLobby;
  if (player && isLeaving) sofa.remove(player);
  else if (!player && !isLeaving && isLent(sofa, pad)) giveOut(sofa, pad);
}

function followPlugs(players: readonly SofaPlayer[], plugged: readonly PadId[]): void {
  const own = ownPad();
  for (const player of players.filter(({ device }) => isPad(device))) {
    // It may have steered a menu while the room was not on screen.
    if (own && has(player, own)) setOwnPad(null);
    const isThere = plugged.some((pad) => has(player, pad));
    player.regular.isUnplugged.value = !isThere;
    if (isThere) player.connect();
    else player.hangUp();
  }
}

/** A press adds a player, and a player whose gamepad has gone is away. */
export function watchPads(sofa: Seating, signal: AbortSignal): void {
  // A page is shown no gamepad until one is pressed, so before that none is missed.
  let hasSeenPads = false;
  let down: string[] = [];
  const poll = (): void => {
    if (document.hidden || (!sofa.isInLobby && sofa.players.value.length === 0)) return;
    const plugged = pluggedPads();
    hasSeenPads ||= plugged.length > 0;
    if (!hasSeenPads) return;
    followPlugs(sofa.players.value, plugged);
    const pressed = (pad: Gamepad): number[] =>
      pad.buttons.flatMap((each, button) => (each.pressed ? button : []));
    // Someone who is choosing a button for a control is not asking to play.
    for (const pad of document.querySelector('[data-capturing]') ? [] : standardPads())
      for (const button of pressed(pad))
        if (!down.includes(`${pad.index} ${button}`)) onPress(sofa, pad, button);
    down = plugged.flatMap((pad) => pressed(pad).map((button) => `${pad.index} ${button}`));
  };
  const timer = setInterval(poll, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  lendPads((pad) => isLent(sofa, pad), signal);
}
