import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { useTicker } from '../parts/hooks.js';
import type { RaceProps } from '../room-props.js';

const LINK_MS = 500;

export function LinkHealth({ client, race }: RaceProps): VNode {
  useTicker(LINK_MS);
  const { session } = client.connection;
  return (
    <>
      {session.isLinkPoor && client.status.value.name === 'connected' && (
        <span class="tag away">{t('race.poorLink')}</span>
      )}
      {preferences.showStats.value && (
        <span class="tag">
          {t('race.linkFigures', {
            ping: Math.round(session.clock.roundTripMs ?? 0),
            misses: race.prediction.corrections,
          })}
        </span>
      )}
    </>
  );
}
