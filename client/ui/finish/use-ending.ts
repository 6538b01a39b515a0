import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type PhotoFinish, photoFinishIn } from '../../picture/photo-finish.js';
import { canRestart, restart } from '../../state/solo.js';
import { useKeys } from '../parts/hooks.js';
import type { RaceProps } from '../room-props.js';

/** Long enough to see the last finish, and to read who has won. Someone alone is sooner ready for another go. */
const [GLIMPSE_MS, VERDICT_MS] = [600, 1500];

/** Keeps the board up once the results are in. Gives a close finish when it is time to play that again. */
export function useEnding({ client, race }: RaceProps): PhotoFinish | null {
  const results = client.ending.value;
  const shown = useSignal<PhotoFinish | null>(null);
  useEffect(() => {
    if (!results) return undefined;
    // It would take the chat box away.
    const finish = client.chat.isMidSentence ? null : photoFinishIn(race, results.rows);
    const timer = setTimeout(
      () => (finish ? (shown.value = finish) : client.showPhase()),
      finish || results.rows.length === 1 ? GLIMPSE_MS : VERDICT_MS,
    );
    return () => clearTimeout(timer);
  }, [results]);
  useKeys((code) => {
    if (!results || !['Enter', 'Escape', 'KeyR'].includes(code)) return;
    client.showPhase();
    if (code === 'KeyR' && canRestart(client)) restart(client);
  });
  return shown.value;
}
