import { computed } from '@preact/signals';
import { range } from '../../shared/base/lists.js';
import { medalOn, STAGE_COUNT } from '../../shared/formats/tour/progress.js';
import { preferences } from './preferences.js';
import { progress, stored } from './tour.js';

/** The stages on which this browser knows of a better medal or time than the server has stored. */
export const unsavedStages = computed(() => {
  if (stored.value?.profile !== preferences.profile.value) return [];
  const [known, saved] = [progress.value, stored.value.progress];
  return range(STAGE_COUNT).filter(
    (stage) =>
      medalOn(known, stage) > medalOn(saved, stage) ||
      (known[stage]?.ticks ?? Infinity) < (saved[stage]?.ticks ?? Infinity),
  );
});
