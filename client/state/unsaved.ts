import { computed } from '@preact/signals';
import { range } from '../../shared/base/lists.js';
import { improves, STAGE_COUNT } from '../../shared/formats/tour/progress.js';
import { unsentStages } from './offline/sending.js';
import { preferences } from './preferences.js';
import { progress, stored } from './tour.js';

/** The stages on which this browser knows of a better medal or time than the server has stored. */
export const unsavedStages = computed(() => {
  if (stored.value?.profile !== preferences.profile.value) return [];
  const [known, saved] = [progress.value, stored.value.progress];
  return range(STAGE_COUNT).filter((stage) => known[stage] && improves(saved, { stage, ...known[stage] }));
});

/** Of those, the ones with no replay that the server would take, such as a win from before browsers kept them. */
export const strandedStages = computed(() =>
  unsavedStages.value.filter((stage) => !unsentStages.value.includes(stage)),
);
