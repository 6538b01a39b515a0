import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import { hasSides } from '../../../shared/mechanics/index.js';
import { isRunning } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';
import { isAllOn, noteOutcome, switchAll } from '../../state/helps/alone.js';
import type { RoomClient } from '../../state/room-client.js';
import { restart } from '../../state/solo.js';
import type { RaceProps } from '../room-props.js';
import { AssistButton, AssistDialog } from './assist-button.js';

function raceAgain(client: RoomClient, withHelp: boolean): void {
  switchAll(withHelp);
  restart(client);
}

/** One tap turns Relaxed and both helps on, or off, and races again. */
export function Retry({ client, withHelp }: { client: RoomClient; withHelp: boolean }): VNode {
  const isChoosing = useSignal(false);
  return (
    <>
      <div class="row">
        <button class={withHelp ? 'accent' : undefined} onClick={() => raceAgain(client, withHelp)}>
          {t(withHelp ? 'assist.with' : 'assist.without')}
        </button>
        <AssistButton isOpen={isChoosing} />
      </div>
      <AssistDialog isOpen={isChoosing} />
    </>
  );
}

export function raceName({ code }: RaceProps['room'], serial: number): string {
  return `${code} ${serial}`;
}

/** Whether the player keeps losing this stage, and has anything left to turn on. `race` names the race. */
export function useOffer(run: StageRun, race: string): boolean {
  return useMemo(() => noteOutcome(run, race) && !isAllOn.peek(), [race]);
}

export function Offer({ client }: { client: RoomClient }): VNode {
  return (
    <section class="card offer" aria-label={t('assist.title')}>
      <p>{t('assist.offer')}</p>
      <Retry client={client} withHelp />
    </section>
  );
}

/** Whether a rival is out while the player is still running. */
export function isBeaten({ scenery, self, prediction }: LiveRace): boolean {
  const { racers } = prediction.confirmed;
  const own = racers[self ?? -1];
  return (
    Boolean(own && isRunning(own)) && !hasSides(scenery.level) && racers.some((racer) => racer?.finishTick)
  );
}

/** Someone who is beaten often starts again at once, and so never sees the results. */
export function EarlyOffer({ client, room, race, stage }: RaceProps & { stage: number }): VNode | null {
  if (!useOffer({ stage, medal: 0, ticks: null }, raceName(room, race.snapshot.serial))) return null;
  return (
    <button class="accent" onClick={() => raceAgain(client, true)}>
      {t('assist.with')}
    </button>
  );
}
