import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { go } from '../../state/route.js';
import { canRestart, restart } from '../../state/solo.js';
import { InviteButton } from '../lobby/invite.js';
import { Members } from '../lobby/members.js';
import { LeaveButton, RoleButton } from '../lobby/room-buttons.js';
import { Dialog } from '../parts/dialog.js';
import { SignalSwitch } from '../parts/fields.js';
import { useTicker } from '../parts/hooks.js';
import { IconButton } from '../parts/icon.js';
import { OptionsButton } from '../parts/options.js';
import type { RoomProps } from '../room-props.js';
import { CostlyButton } from './costly-button.js';
import { canPauseForAll, hasStopped } from './pause.js';

/** It changes with the clock, and no signal says so. */
function useIsRunning({ client }: RoomProps): boolean {
  useTicker(200);
  return Boolean(client.race.value?.ownRacer);
}

function WatchButton({ client, room }: RoomProps): VNode {
  if (!useIsRunning({ client, room })) return <RoleButton client={client} />;
  const watch = (): void => client.send({ type: 'role', role: 'spectator' });
  return <CostlyButton action="watch" label={t('room.watch')} onYes={watch} />;
}

/** In a match, the usual button has a question of its own. */
function LeaveRaceButton({ client, room }: RoomProps): VNode {
  if (!useIsRunning({ client, room }) || room.match.rounds > 1)
    return <LeaveButton client={client} room={room} />;
  const leave = (): void => {
    client.leave();
    go(paths.home);
  };
  return <CostlyButton action="leave" class="quiet" label={t('room.leave')} onYes={leave} />;
}

export function RaceMenu({ client, room }: RoomProps): VNode {
  const isOpen = useSignal(false);
  const isFixed = !room.allows.settings;
  const startAgain = (): void => {
    restart(client);
    isOpen.value = false;
  };
  const pause = (): void => {
    client.pause();
    isOpen.value = false;
  };
  return (
    <>
      <IconButton icon="menu" label={t('race.menu')} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog
          title={hasStopped(room) ? t('race.menu') : t('race.goesOn')}
          onClose={() => (isOpen.value = false)}
        >
          {canPauseForAll({ client, room }) && (
            <button class="accent" onClick={onSingleClick(pause)}>
              {t('race.pauseForAll')}
            </button>
          )}
          <div class="row">
            {canRestart(client) && (
              <CostlyButton action="restart" label={t('race.restart')} onYes={startAgain} />
            )}
            {client.isHost.value && !isFixed && (
              <CostlyButton
                action="abort"
                class="danger"
                label={t('race.abort')}
                onYes={() => client.send({ type: 'lobby' })}
              />
            )}
            <InviteButton client={client} room={room} />
            {!isFixed && <WatchButton client={client} room={room} />}
            <LeaveRaceButton client={client} room={room} />
            <OptionsButton />
          </div>
          <SignalSwitch label={t('race.showFigures')} signal={preferences.showStats} />
          <Members client={client} room={room} />
        </Dialog>
      )}
    </>
  );
}
