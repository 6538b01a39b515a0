import { useMemo } from 'preact/hooks';
import { entrantAt } from '../../../shared/race/entrants.js';
import type { RaceState } from '../../../shared/race/state.js';
import { inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { gapText } from '../../languages/words.js';
import { Commentary } from '../../picture/commentary.js';
import { nameAt, type Scenery, standingsIn } from '../../picture/picture.js';
import { MODE_VIEWS } from '../modes/index.js';

/** What has just happened, in the colour of whoever did it. Give it the settled state. */
export function useCallout(
  scenery: Scenery,
  state: RaceState,
  self: number | null,
): { text: string; ink: string } | null {
  const commentary = useMemo(() => new Commentary(self), [scenery, self]);
  const callout = useMemo(
    () =>
      MODE_VIEWS[scenery.mode.name].hasCommentary && commentary.calloutAt(state, standingsIn(scenery, state)),
    [commentary, state],
  );
  if (!callout) return null;
  const { words, racer, by = racer, hero = by, gapTicks } = callout;
  const you = racer === self ? 'racer' : by === self ? 'by' : 'neither';
  const gap = gapTicks && gapText(gapTicks);
  const text = t(words, { racer: nameAt(scenery, racer), by: nameAt(scenery, by), you, gap });
  return { text, ink: inkOf(entrantAt(scenery, hero).look) };
}
