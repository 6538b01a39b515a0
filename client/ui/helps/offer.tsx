import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import { t } from '../../languages/translate.js';
import { isAllOn, noteOutcome, switchAll } from '../../state/helps/alone.js';
import type { RoomClient } from '../../state/room-client.js';
import { restart } from '../../state/solo.js';
import { AssistButton, AssistDialog } from './assist-button.js';

/** One tap turns Relaxed and both helps on, or off, and races again. */
export function Retry({ client, withHelp }: { client: RoomClient; withHelp: boolean }): VNode {
  const isChoosing = useSignal(false);
  const retry = (): void => {
    switchAll(withHelp);
    restart(client);
  };
  return (
    <>
      <div class="row">
        <button class={withHelp ? 'accent' : undefined} onClick={retry}>
          {t(withHelp ? 'assist.with' : 'assist.without')}
        </button>
        <AssistButton isOpen={isChoosing} />
      </div>
      <AssistDialog isOpen={isChoosing} />
    </>
  );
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
