import type { VNode } from 'preact';
import { range } from '../../../shared/lists.js';
import { STYLES } from '../../../shared/maze/generate.js';
import { MAX_ROUNDS, PRESETS, type Settings, SIZES, SKILLS } from '../../../shared/protocol/settings.js';
import { MAX_CHASERS, MAX_KEYS, MAX_RACERS } from '../../../shared/race/rules.js';
import { Select, Switch } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';
import { capitalised, STYLE_NAMES } from '../words.js';

const PRESET_BLURBS: Record<string, string> = {
  Classic: 'Just the maze',
  Chase: 'Keys and chasers',
  Fog: 'Race in the dark',
  Marathon: 'Big and busy',
};

interface PanelProps {
  settings: Settings;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

function Presets({ settings, disabled, change }: PanelProps): VNode {
  return (
    <div class="presets" role="group" aria-label="Presets">
      {Object.entries(PRESETS).map(([name, preset]) => {
        const isChosen = JSON.stringify({ ...settings, ...preset }) === JSON.stringify(settings);
        return (
          <button
            key={name}
            aria-label={name}
            aria-pressed={isChosen}
            disabled={disabled}
            onClick={() => change(preset)}
          >
            {name}
            <small>{PRESET_BLURBS[name]}</small>
          </button>
        );
      })}
    </div>
  );
}

function MazeFields({ settings, disabled, change }: PanelProps): VNode {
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
        onChange={(style) => change({ style })}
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

function Rivals({
  settings: { rivals, maxRacers },
  disabled,
  change,
  humans,
}: PanelProps & { humans: number }): VNode {
  return (
    <div class="rivals" role="group" aria-label="Rivals">
      <h3>Rival bots</h3>
      {rivals.map((skill, index) => (
        <div class="rival" key={index}>
          <Select
            label={`Rival ${index + 1}`}
            hideLabel
            value={skill}
            options={SKILLS}
            nameOf={capitalised}
            disabled={disabled}
            onChange={(chosen) => change({ rivals: rivals.with(index, chosen) })}
          />
          {!disabled && (
            <IconButton
              icon="close"
              label={`Remove rival ${index + 1}`}
              onClick={() => change({ rivals: rivals.toSpliced(index, 1) })}
            />
          )}
        </div>
      ))}
      {!disabled && (
        <button
          disabled={humans + rivals.length >= maxRacers}
          onClick={() => change({ rivals: [...rivals, rivals.at(-1) ?? 'normal'] })}
        >
          Add rival
        </button>
      )}
      {disabled && rivals.length === 0 && <p class="hint">None</p>}
      {humans + rivals.length > maxRacers && <p class="hint">Rivals beyond {maxRacers} racers sit out.</p>}
    </div>
  );
}

export function SettingsPanel({ client, room }: RoomProps): VNode {
  const { settings } = room;
  const disabled = !client.isHost.value || room.daily !== null;
  const change = (wanted: Partial<Settings>): void => client.send({ type: 'configure', settings: wanted });
  const panel = { settings, disabled, change };
  const fromOne = (count: number): number[] => range(count + 1).slice(1);
  return (
    <section class="card settings" tabIndex={disabled ? 0 : undefined} aria-label="Race settings">
      <h2>Race {disabled && <small>set by the host</small>}</h2>
      <Presets {...panel} />
      {settings.customMaze !== null && (
        <p class="hint">This room races a maze from the editor. A preset goes back to generated mazes.</p>
      )}
      <div class="fields">
        {settings.customMaze === null && <MazeFields {...panel} />}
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
      <Rivals {...panel} humans={room.members.filter(({ role }) => role === 'racer').length} />
    </section>
  );
}
