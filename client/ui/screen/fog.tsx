import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import { Avatar } from '../parts/avatar.js';
import { titleOf } from '../race/briefing.js';
import { hasStopped } from '../race/pause.js';
import { fieldOf } from './lobby.js';
import { Roll } from './roll.js';
import type { ScreenProps } from './screen-client.js';

const MOST_WANDERERS = 12;

/** The server tells a screen nothing of a race in fog. The figures wander by their place in the list. */
export function FogRound({ screen, room }: ScreenProps): VNode {
  // Whoever arrives later is not in this race.
  const field = useMemo(() => fieldOf(room), [room.raceCount]);
  const isClosing = room.phase.name === 'race' && room.phase.inGrace;
  const isPaused = hasStopped(room);
  return (
    <main class="tv-race tv-fog" data-state="fog">
      <div class="tv-board">
        <div class="tv-mist" aria-hidden="true">
          {field.slice(0, MOST_WANDERERS).map(({ id, look }, index) => (
            <span key={id} style={{ '--turn': (index * 0.618) % 1, '--lane': index % 3 }}>
              <Avatar look={look} />
            </span>
          ))}
        </div>
        <div class="tv-fog-words">
          <h2>{t(isPaused ? 'race.paused' : 'race.fogTitle')}</h2>
          <p>{t(isPaused ? 'race.hostPaused' : 'screen.fogWhy')}</p>
        </div>
      </div>
      <div class="tv-side">
        <header>
          <h1>{titleOf(room, room.settings.mode) ?? t('lobby.race')}</h1>
        </header>
        <div class={isClosing ? 'tv-banner lead' : 'tv-banner'} role="status">
          <p class="words">{t(isClosing ? 'screen.fogSomeoneOut' : 'screen.fogSearching')}</p>
        </div>
        <Roll
          label={t('members.title')}
          sections={[{ lines: field.map((person) => ({ person })) }]}
          emotes={screen.chat.emotes.value}
        />
      </div>
    </main>
  );
}
