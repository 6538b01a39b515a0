import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/match.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import {
  DEFAULT_SETTINGS,
  PRESETS,
  type RoomSettings,
  type Settings,
} from '../../../shared/protocol/settings.js';

const BLURBS: Record<string, string> = {
  Teams: 'Share the keys',
  Escape: 'Beat the clock',
  Hunt: 'Be the chaser',
  Classic: 'No keys or chasers',
  Chase: 'Keys and chasers',
  Fog: 'Race in the dark',
  Marathon: 'Big and busy',
};

function partyBlurb({ mode, rounds, powers, handicaps }: RoomSettings): string {
  if (mode !== 'party') return partyBlurb({ ...DEFAULT_SETTINGS, ...PRESETS['Party cup'] });
  const parts = [
    rounds > 1 ? `${rounds} rounds` : 'One race',
    powers && 'powers',
    handicaps && 'handicaps',
    rounds > 1 && 'twists',
  ];
  return parts.filter(Boolean).join(' · ');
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
    <div class="presets cards" role="group" aria-label="Presets">
      {Object.entries(PRESETS).map(([name, preset]) => {
        const isParty = preset.mode === 'party';
        const isPlain = preset.mode === 'race';
        const isChosen = !isPlain
          ? settings.mode === preset.mode
          : JSON.stringify({ ...settings, ...preset }) === JSON.stringify(settings);
        return (
          <button
            key={name}
            class={isParty ? 'party-card' : isPlain ? 'plain-card' : 'mode-card'}
            aria-label={name}
            aria-pressed={isChosen}
            disabled={disabled}
            onClick={() => change({ ...leaving, ...preset })}
          >
            {name}
            <small>{isParty ? partyBlurb(settings) : BLURBS[name]}</small>
          </button>
        );
      })}
    </div>
  );
}
