import type { VNode } from 'preact';
import { type Placed, podiumOf } from '../../../shared/formats/match.js';
import { t } from '../../languages/translate.js';
import { ordinal } from '../../languages/words.js';
import { Avatar } from '../parts/avatar.js';

/** Any more would not fit side by side on a phone, so each step gets a row of its own. */
const MOST_ABREAST = 4;
const MOODS = ['cheer', 'gloat', 'calm'] as const;

/** Each winner holds the `prize`. */
export function Podium({ placed, prize }: { placed: readonly Placed[]; prize?: VNode }): VNode {
  const steps = podiumOf(placed);
  const isCrowded = steps.flatMap(({ entrants }) => entrants).length > MOST_ABREAST;
  return (
    <div class={isCrowded ? 'podium crowded' : 'podium'} role="list" aria-label={t('room.podium')}>
      {steps.map(({ place, entrants }) => (
        <div key={place} class={`step place-${place}`} style={{ '--count': entrants.length }}>
          <div class="standing">
            {entrants.map(({ id, name, look }) => (
              <div key={id} role="listitem">
                <span class="unseen">{ordinal(place)}</span>
                {place === 1 && prize}
                <Avatar look={look} mood={MOODS[place - 1]} />
                <bdi translate={false}>{name}</bdi>
              </div>
            ))}
          </div>
          <b aria-hidden="true">{place}</b>
        </div>
      ))}
    </div>
  );
}
