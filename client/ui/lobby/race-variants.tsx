import type { VNode } from 'preact';
import { PRESETS, type RoomSettings, type Settings } from '../../../shared/modes/settings.js';
import { t } from '../../languages/translate.js';

const VARIANTS = ['Classic', 'Chase', 'Fog', 'Marathon'] as const;

interface RaceVariantsProps {
  settings: RoomSettings;
  disabled: boolean;
  isShared: boolean;
  change: (settings: Partial<Settings>) => void;
}

/** The inside of the plain race's card. None is chosen once the settings have strayed from them all. */
export function RaceVariants({ settings, disabled, isShared, change }: RaceVariantsProps): VNode {
  const chosen = VARIANTS.find(
    (name) => JSON.stringify({ ...settings, ...PRESETS[name] }) === JSON.stringify(settings),
  );
  return (
    <div class="variants" role="group" aria-label={t('lobby.variants')}>
      {VARIANTS.map((name) => (
        <button
          key={name}
          title={t(`variantBlurb.${name}`)}
          aria-pressed={name === chosen}
          disabled={disabled || (isShared && PRESETS[name].fog)}
          onClick={() => change(PRESETS[name])}
        >
          {t(`variant.${name}`)}
        </button>
      ))}
      <p class="hint" role="status">
        {t(`variantBlurb.${chosen ?? 'custom'}`)}
      </p>
      {isShared && <p class="hint">{t('error.screen-shared')}</p>}
    </div>
  );
}
