import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TwistName } from '../../../shared/formats/cup/twists.js';
import { type Direction, DOWN, RIGHT, UP } from '../../../shared/maze/grid.js';
import { type Action, heldWay } from '../../../shared/race/commands.js';
import { t } from '../../languages/translate.js';
import type { RoomClient } from '../../state/room-client.js';
import { Keycap } from '../controls/hints.js';
import { DeviceListener } from './device.js';

/** On all but a small screen, the choices stand one above another. */
export const VOTE_WAYS: readonly Direction[] = [UP, RIGHT, DOWN];
const SIGNS = ['↑', '→', '↓'];
/** A direction that is still held from the race is no vote. */
const SETTLING_MS = 700;

export function VoteSign({ choice }: { choice: number }): VNode {
  return (
    <span class="vote-sign" aria-hidden="true">
      <Keycap names={SIGNS.slice(choice, choice + 1)} />
    </span>
  );
}

/** On a shared screen, everyone votes with a direction. The owner's gamepad does so through the menus. */
export function SofaVotes({ client, choices }: { client: RoomClient; choices: readonly TwistName[] }): VNode {
  const sofa = client.sofa.value;
  const shownMs = useMemo(() => performance.now(), []);
  const voting = (voter: Pick<RoomClient, 'send'>) => (action: Action) => {
    const twist = choices[VOTE_WAYS.findIndex((way) => way === heldWay(action))];
    if (twist && performance.now() > shownMs + SETTLING_MS) voter.send({ type: 'vote', twist });
  };
  return (
    <p class="hint">
      {t('sofa.vote')}
      {sofa?.freeHands.value.map((device) => (
        <DeviceListener key={device} owner={{ device }} onAction={voting(client)} />
      ))}
      {sofa?.players.value.map((player) => (
        <DeviceListener key={player.regular.number} owner={player} onAction={voting(player)} />
      ))}
    </p>
  );
}
