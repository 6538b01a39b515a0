import type { VNode } from 'preact';
import { type FeatureKind, kindsIn } from '../../../shared/maze/features.js';
import type { Level } from '../../../shared/race/state.js';
import { t } from '../../languages/translate.js';
import { FeatureIcon } from '../parts/feature-icon.js';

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
    <section class="world-card" aria-label={t('race.thisMaze')}>
      <h2>{t(`world.${world}`)}</h2>
      <ul>
        {kinds.map((kind) => (
          <li key={kind}>
            <FeatureIcon kind={kind} />
            {t(`featureHint.${kind}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
