import type { VNode } from 'preact';
import { range } from '../../../shared/lists.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { MAX_ROUNDS, type RoomSettings, type Settings, SIZES } from '../../../shared/protocol/settings.js';
import { MAX_CHASERS, MAX_KEYS, MAX_RACERS } from '../../../shared/race/rules.js';
import { Select, Switch } from '../parts/fields.js';
import { capitalised, STYLE_NAMES } from '../words.js';

const fromOne = (count: number): number[] => range(count + 1).slice(1);

interface FieldsProps {
  settings: RoomSettings;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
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
      <Select
        label="Keys"
        value={settings.keys}
        options={range(MAX_KEYS + 1)}
        disabled={disabled}
        onChange={(keys) => change({ keys })}
      />
      <Select
        label="Chasers"
        value={settings.chasers}
        options={chasers}
        nameOf={(count) => capitalised(String(count))}
        disabled={disabled}
        onChange={(count) => change({ chasers: count })}
      />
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
        <Select
          label="Rounds"
          value={settings.rounds}
          options={fromOne(MAX_ROUNDS)}
          disabled={disabled}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label="Most racers"
          value={settings.maxRacers}
          options={fromOne(MAX_RACERS)}
          disabled={disabled}
          onChange={(maxRacers) => change({ maxRacers })}
        />
      </div>
      <div class="row">
        {settings.mode === 'party' && (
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
        <Switch
          label="Race in fog"
          checked={settings.fog}
          disabled={disabled}
          onChange={(fog) => change({ fog })}
        />
        {settings.fog && (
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
