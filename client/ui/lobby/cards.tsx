import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/formats/match.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import {
  DEFAULT_SETTINGS,
  PRESETS,
  type RoomSettings,
  type Settings,
} from '../../../shared/modes/settings.js';
import { t } from '../../languages/translate.js';

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the object's own keys
const CARDS = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

function partyBlurb({ mode, rounds, powers, handicaps }: RoomSettings): string {
  if (mode !== 'party') return partyBlurb({ ...DEFAULT_SETTINGS, ...PRESETS['Party cup'] });
  return t('cardBlurb.Party cup', { rounds, powers, handicaps });
}

interface CardsProps {
  room: RoomInfo;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

/** What to play. A mode's card stays chosen whatever is changed behind it, and the party's says what is on. */
export function Cards({ room: { settings, match }, disabled, change }: CardsProps): VNode {
  // A plain race does not inherit another mode's rounds.
  const leaving = settings.mode !== 'race' && !isMatchUnderWay(match) ? { rounds: 1 } : {};
  return (
    <div class="presets cards" role="group" aria-label={t('lobby.presets')}>
      {CARDS.map((name) => {
        const preset = PRESETS[name];
        const isParty = preset.mode === 'party';
        const isPlain = preset.mode === 'race';
        const isChosen = !isPlain
          ? settings.mode === preset.mode
          : JSON.stringify({ ...settings, ...preset }) === JSON.stringify(settings);
        return (
          <button
            key={name}
            class={isParty ? 'party-card' : isPlain ? 'plain-card' : 'mode-card'}
            aria-label={t(`card.${name}`)}
            aria-pressed={isChosen}
            disabled={disabled}
            // The party's card tells the settings as they are, so pressing it again must not reset them.
            onClick={() => (isParty && isChosen ? undefined : change({ ...leaving, ...preset }))}
          >
            {t(`card.${name}`)}
            <small>{isParty ? partyBlurb(settings) : t(`cardBlurb.${name}`)}</small>
          </button>
        );
      })}
    </div>
  );
}
