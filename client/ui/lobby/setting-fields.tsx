import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import { MAX_KEYS } from '../../../shared/maze/keys.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { MODES } from '../../../shared/modes/index.js';
import {
  DIFFICULTIES,
  MAX_ROUNDS,
  MAX_TEAMS,
  type RoomSettings,
  type Settings,
  SIZES,
} from '../../../shared/modes/settings.js';
import { MAX_CHASERS, MAX_RACERS } from '../../../shared/race/rules.js';
import { t } from '../../languages/translate.js';
import { Select, Switch } from '../parts/fields.js';

const fromOne = (count: number): number[] => range(count + 1).slice(1);

interface FieldsProps {
  settings: RoomSettings;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

function applies({ mode }: RoomSettings, setting: keyof RoomSettings): boolean {
  return !MODES[mode].ignores.includes(setting);
}

/** The choice that a mode's card leaves open. It stands beside the cards, and not behind them. */
export function ModeField({ settings, disabled, change }: FieldsProps): VNode | null {
  if (applies(settings, 'teams'))
    return (
      <Select
        label={t('lobby.teams')}
        value={settings.teams}
        options={fromOne(MAX_TEAMS).slice(1)}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
    );
  if (!applies(settings, 'difficulty')) return null;
  return (
    <Select
      label={t('lobby.difficulty')}
      value={settings.difficulty}
      options={DIFFICULTIES}
      nameOf={(each) => t(`skill.${each}`)}
      disabled={disabled}
      onChange={(difficulty) => change({ difficulty })}
    />
  );
}

function MazeFields({ settings, disabled, change }: FieldsProps): VNode {
  const chasers: Settings['chasers'][] = ['auto', ...range(MAX_CHASERS + 1)];
  return (
    <>
      <Select
        label={t('lobby.size')}
        value={settings.size}
        options={SIZES}
        nameOf={(each) => t(`size.${each}`)}
        disabled={disabled}
        onChange={(size) => change({ size })}
      />
      <Select
        label={t('lobby.style')}
        value={settings.style}
        options={['mixed', ...STYLES] as const}
        nameOf={(style) => t(`style.${style}`)}
        disabled={disabled}
        onChange={(style) => change(style === 'mixed' ? { style } : { style, world: 'neon' })}
      />
      {applies(settings, 'keys') && (
        <Select
          label={t('common.keys')}
          value={settings.keys}
          options={range(MAX_KEYS + 1)}
          disabled={disabled}
          onChange={(keys) => change({ keys })}
        />
      )}
      {applies(settings, 'chasers') && (
        <Select
          label={t('lobby.chasers')}
          value={settings.chasers}
          options={chasers}
          nameOf={(count) => (count === 'auto' ? t('lobby.auto') : String(count))}
          disabled={disabled}
          onChange={(count) => change({ chasers: count })}
        />
      )}
    </>
  );
}

/** Everything that the cards fill in. */
export function Fields(props: FieldsProps): VNode {
  const { settings, disabled, change } = props;
  return (
    <>
      <div class="fields">
        {settings.customMaze === null && <MazeFields {...props} />}
        {applies(settings, 'rounds') && (
          <Select
            label={t('lobby.rounds')}
            value={settings.rounds}
            options={fromOne(MAX_ROUNDS)}
            disabled={disabled}
            onChange={(rounds) => change({ rounds })}
          />
        )}
        <Select
          label={t('lobby.mostRacers')}
          value={settings.maxRacers}
          options={fromOne(MAX_RACERS)}
          disabled={disabled}
          onChange={(maxRacers) => change({ maxRacers })}
        />
      </div>
      <div class="row">
        {applies(settings, 'powers') && (
          <>
            <Switch
              label={t('lobby.handicaps')}
              checked={settings.handicaps}
              disabled={disabled}
              onChange={(handicaps) => change({ handicaps })}
            />
            <Switch
              label={t('lobby.powers')}
              checked={settings.powers}
              disabled={disabled}
              onChange={(powers) => change({ powers })}
            />
          </>
        )}
        {applies(settings, 'fog') && (
          <Switch
            label={t('lobby.fog')}
            checked={settings.fog}
            disabled={disabled}
            onChange={(fog) => change({ fog })}
          />
        )}
        {applies(settings, 'fog') && settings.fog && (
          <Switch
            label={t('lobby.allowWatching')}
            checked={settings.watchInFog}
            disabled={disabled}
            onChange={(watchInFog) => change({ watchInFog })}
          />
        )}
      </div>
    </>
  );
}
