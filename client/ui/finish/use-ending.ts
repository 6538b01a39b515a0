import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Results } from '../../../shared/protocol/messages.js';
import type { LiveRace } from '../../net/live-race.js';
import { type PhotoFinish, photoFinishIn } from '../../picture/photo-finish.js';
import { canRestart, restart } from '../../state/solo.js';
import { useKeys } from '../parts/hooks.js';
import type { RaceProps } from '../room-props.js';

/** Long enough to see the last finish, and to read who has won. Someone alone is sooner ready for another go. */
const [GLIMPSE_MS, VERDICT_MS] = [600, 1500];

interface Lingering {
  readonly race: LiveRace;
  readonly results: Results | null;
  readonly onEnd: () => void;
  readonly mayReplay?: boolean;
  readonly isBrief?: boolean;
}

/** Keeps the board up once the results are in. Gives a close finish when it is time to play that again. */
export function useLingering({
  race,
  results,
  onEnd,
  mayReplay = true,
  isBrief,
}: Lingering): PhotoFinish | null {
  const shown = useSignal<PhotoFinish | null>(null);
  useEffect(() => {
    if (!results) return undefined;
    const finish = mayReplay ? photoFinishIn(race, results.rows) : null;
    const timer = setTimeout(
      () => (finish ? (shown.value = finish) : onEnd()),
      finish || isBrief ? GLIMPSE_MS : VERDICT_MS,
    );
    return () => clearTimeout(timer);
  }, [results]);
  return shown.value;
}

/** The same for a player, who can skip it. */
export function useEnding({ client, race }: RaceProps): PhotoFinish | null {
  const results = client.ending.value;
  useKeys((code) => {
    if (!results || !['Enter', 'Escape', 'KeyR'].includes(code)) return;
    client.showPhase();
    if (code === 'KeyR' && canRestart(client)) restart(client);
  });
  return useLingering({
    race,
    results,
    onEnd: () => client.showPhase(),
    // It would take the chat box away.
    mayReplay: !client.chat.isMidSentence,
    isBrief: results?.rows.length === 1,
  });
}
