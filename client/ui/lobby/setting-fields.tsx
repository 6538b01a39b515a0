import type { VNode } from 'preact';
import { range } from '../../../shared/lists.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { MODES } from '../../../shared/modes/index.js';
import {
  DIFFICULTIES,
  MAX_ROUNDS,
  MAX_TEAMS,
  type RoomSettings,
  type Settings,
  SIZES,
} from '../../../shared/protocol/settings.js';
import { MAX_CHASERS, MAX_KEYS, MAX_RACERS } from '../../../shared/race/rules.js';
import { Select, Switch } from '../parts/fields.js';
import { capitalised, STYLE_NAMES } from '../words.js';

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
        label="Number of teams"
        value={settings.teams}
        options={fromOne(MAX_TEAMS).slice(1)}
        disabled={disabled}
        onChange={(teams) => change({ teams })}
      />
    );
  if (!applies(settings, 'difficulty')) return null;
  return (
    <Select
      label="Difficulty"
      value={settings.difficulty}
      options={DIFFICULTIES}
      nameOf={capitalised}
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
        label="Size"
        value={settings.size}
        options={SIZES}
        nameOf={capitalised}
        disabled={disabled}
        onChange={(size) => change({ size })}
      />
      <Select
        label="Maze style"
        value={settings.style}
        options={['mixed', ...STYLES] as const}
        nameOf={(style) => STYLE_NAMES[style]}
        disabled={disabled}
        onChange={(style) => change(style === 'mixed' ? { style } : { style, world: 'neon' })}
      />
      {applies(settings, 'keys') && (
        <Select
          label="Keys"
          value={settings.keys}
          options={range(MAX_KEYS + 1)}
          disabled={disabled}
          onChange={(keys) => change({ keys })}
        />
      )}
      {applies(settings, 'chasers') && (
        <Select
          label="Chasers"
          value={settings.chasers}
          options={chasers}
          nameOf={(count) => capitalised(String(count))}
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
            label="Rounds"
            value={settings.rounds}
            options={fromOne(MAX_ROUNDS)}
            disabled={disabled}
            onChange={(rounds) => change({ rounds })}
          />
        )}
        <Select
          label="Most racers"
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
              label="Handicaps"
              checked={settings.handicaps}
              disabled={disabled}
              onChange={(handicaps) => change({ handicaps })}
            />
            <Switch
              label="Powers"
              checked={settings.powers}
              disabled={disabled}
              onChange={(powers) => change({ powers })}
            />
          </>
        )}
        {applies(settings, 'fog') && (
          <Switch
            label="Race in fog"
            checked={settings.fog}
            disabled={disabled}
            onChange={(fog) => change({ fog })}
          />
        )}
        {applies(settings, 'fog') && settings.fog && (
          <Switch
            label="Allow watching"
            checked={settings.watchInFog}
            disabled={disabled}
            onChange={(watchInFog) => change({ watchInFog })}
          />
        )}
      </div>
    </>
  );
}
