import type { VNode } from 'preact';
import { type FeatureKind, kindsIn } from '../../../shared/maze/features.js';
import type { Level } from '../../../shared/race/state.js';
import { FeatureIcon } from '../parts/feature-icon.js';
import { capitalised } from '../words.js';
import { FEATURE_HINTS } from '../world-words.js';

interface WorldCardProps {
  level: Level;
  /** Kinds to explain though the fog still hides them. */
  expected: readonly FeatureKind[];
}

/** Names the world, and says what each of this maze's features does. */
export function WorldCard({ level: { world, features }, expected }: WorldCardProps): VNode | null {
  const kinds = [...new Set([...expected, ...kindsIn(features)])];
  if (kinds.length === 0) return null;
  return (
    <section class="world-card" aria-label="This maze">
      <h2>{capitalised(world)}</h2>
      <ul>
        {kinds.map((kind) => (
          <li key={kind}>
            <FeatureIcon kind={kind} />
            {FEATURE_HINTS[kind]}
          </li>
        ))}
      </ul>
    </section>
  );
}
