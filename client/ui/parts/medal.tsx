import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import type { TOUR_MEDALS } from '../../../shared/formats/tour/progress.js';
import { disc } from '../../art/shapes.js';
import '../../styles/medal.css';

const STAR = 'M0-.5L.14-.17.48-.15.21.08.3.42 0 .23-.3.42-.21.08-.48-.15-.14-.17Z';
const GEM = 'M-.28-.4H.28L.5-.1 0 .5-.5-.1Z';
const chevrons = (count: number): string =>
  range(count)
    .map((index) => `M-.4 ${0.1 - 0.17 * (count - 1) + 0.34 * index}l.4-.3.4.3v.2l-.4-.3-.4.3Z`)
    .join('');

/** Each has its own emblem, so that colour is not all that tells them apart. */
const EMBLEMS = { bronze: chevrons(1), silver: chevrons(2), gold: STAR, platinum: GEM };

/** With no medal, it is the empty place for one. */
export function MedalBadge({ medal }: { medal: (typeof TOUR_MEDALS)[number] | null | undefined }): VNode {
  return (
    <svg class={`medal-badge ${medal ?? 'unwon'}`} viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={disc(0.94)} />
      {medal && <path class="rim" d={disc(0.74)} />}
      {medal && <path class="emblem" d={EMBLEMS[medal]} />}
    </svg>
  );
}
