import {
  type Feature,
  type FeatureKind,
  type FeatureOf,
  type Features,
  featuresOfKind,
  kindsIn,
  NO_KEYS,
} from '../../shared/maze/features.js';
import { BOOST_LOOK } from './boost.js';
import { DOOR_LOOK } from './door.js';
import { GATE_LOOK } from './gate.js';
import type { FeatureLook, Figure, KeyedCourse } from './look.js';
import { MUD_LOOK } from './mud.js';
import { PORTAL_LOOK } from './portal.js';

/** Give a kind's look only features of that kind. */
export const FEATURE_LOOKS: Record<FeatureKind, FeatureLook<Feature>> = {
  mud: MUD_LOOK,
  boost: BOOST_LOOK,
  gate: GATE_LOOK,
  door: DOOR_LOOK,
  portal: PORTAL_LOOK,
} satisfies { [Kind in FeatureKind]: FeatureLook<FeatureOf<Kind>> };

/** In fog, `seen` is only some of the course's features. */
export function figuresOf(course: KeyedCourse, seen: Features = course.features, held = NO_KEYS): Figure[] {
  return kindsIn(seen).flatMap(
    (kind) => FEATURE_LOOKS[kind].figures?.(featuresOfKind(seen, kind), course, held) ?? [],
  );
}
