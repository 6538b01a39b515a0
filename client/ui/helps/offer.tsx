import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StageRun } from '../../../shared/formats/tour/medals.js';
import { t } from '../../languages/translate.js';
import { isAllOn, noteOutcome, switchAll } from '../../state/helps/alone.js';
import type { RoomClient } from '../../state/room-client.js';
import { restart } from '../../state/solo.js';
import { AssistButton } from './assist-button.js';

function retry(client: RoomClient, isAssisted: boolean): void {
  switchAll(isAssisted);
  restart(client);
}

/** For after an assisted run. */
export function RetryUnassisted({ client }: { client: RoomClient }): VNode {
  return (
    <div class="row">
      <button onClick={() => retry(client, false)}>{t('assist.without')}</button>
      <AssistButton />
    </div>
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
      <div class="row">
        <button class="accent" onClick={() => retry(client, true)}>
          {t('assist.with')}
        </button>
        <AssistButton />
      </div>
    </section>
  );
}
