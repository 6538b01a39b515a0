import type { VNode } from 'preact';
import type { NextRound } from '../../../shared/protocol/messages.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { RoomClient } from '../../state/room-client.js';
import { RoleButton } from '../lobby/room-buttons.js';
import { useTicker } from '../parts/hooks.js';

interface BreakProps {
  client: RoomClient;
  endsAtMs: NextRound;
  series: 'cup' | 'run';
  again?: string;
}

/** When the next round starts, and the host's say in that. */
export function BreakActions({ client, endsAtMs, series, again = t('results.nextMaze') }: BreakProps): VNode {
  useTicker(250);
  const isHeld = endsAtMs === null;
  const secondsLeft = Math.max(
    1,
    Math.ceil(((endsAtMs ?? 0) - client.connection.session.clock.nowMs()) / 1000),
  );
  return (
    <>
      <p class="hint next-round">
        {t(isHeld ? 'cup.onHold' : 'cup.nextIn', { series, seconds: secondsLeft })}
      </p>
      {client.isHost.value && (
        <>
          <button onClick={() => client.send({ type: 'lobby' })}>{t('lobby.title')}</button>
          <button onClick={onSingleClick(() => client.send({ type: 'hold', held: !isHeld }))}>
            {isHeld ? t('race.resume') : t('cup.hold')}
          </button>
          <button class="primary" onClick={() => client.send({ type: 'start', sameMaze: false })}>
            {again}
          </button>
        </>
      )}
      {client.me.value?.role === 'spectator' && <RoleButton client={client} />}
    </>
  );
}
