import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/formats/match.js';
import { hasSofa } from '../../../shared/protocol/group.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import {
  DEFAULT_SETTINGS,
  PRESETS,
  type RoomSettings,
  type Settings,
} from '../../../shared/modes/settings.js';
import { t } from '../../languages/translate.js';
import { RaceVariants } from './race-variants.js';

/** The plain race is last, so that its variants follow it for a keyboard and a screen reader. */
export const CARDS = [
  ['Party cup', PRESETS['Party cup']],
  ['Teams', PRESETS.Teams],
  ['Escape', PRESETS.Escape],
  ['Hunt', PRESETS.Hunt],
  ['Race', PRESETS.Chase],
] as const;

function partyBlurb({ mode, rounds, powers, handicaps }: RoomSettings): string {
  if (mode !== 'party') return partyBlurb({ ...DEFAULT_SETTINGS, ...PRESETS['Party cup'] });
  return t('cardBlurb.Party cup', { rounds, powers, handicaps });
}

interface CardsProps {
  room: RoomInfo;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

/** What to play. A card stays chosen whatever is changed behind it, and the party's says what is on. */
export function Cards({ room, disabled, change }: CardsProps): VNode {
  const { settings, match } = room;
  // A plain race does not inherit another mode's rounds.
  const leaving = isMatchUnderWay(match) ? {} : { rounds: 1 };
  return (
    <div class="presets cards" role="group" aria-label={t('lobby.game')}>
      {CARDS.map(([name, preset]) => {
        const isChosen = settings.mode === preset.mode;
        return (
          <button
            key={name}
            class={`${preset.mode}-card`}
            aria-label={t(`card.${name}`)}
            aria-pressed={isChosen}
            disabled={disabled}
            // Pressing a card again must not undo what has been chosen since.
            onClick={() => (isChosen ? undefined : change({ ...leaving, ...preset }))}
          >
            {t(`card.${name}`)}
            <small>{name === 'Party cup' ? partyBlurb(settings) : t(`cardBlurb.${name}`)}</small>
          </button>
        );
      })}
      {settings.mode === 'race' && (
        <RaceVariants settings={settings} disabled={disabled} isShared={hasSofa(room)} change={change} />
      )}
    </div>
  );
}
