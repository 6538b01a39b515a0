import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { range } from '../../../shared/lists.js';
import { isMatchUnderWay } from '../../../shared/match.js';
import { STYLES } from '../../../shared/maze/generate.js';
import {
  MAX_ROUNDS,
  PRESETS,
  type RoomSettings,
  type Settings,
  SIZES,
} from '../../../shared/protocol/settings.js';
import { MAX_CHASERS, MAX_KEYS, MAX_RACERS } from '../../../shared/race/rules.js';
import { Confirm } from '../parts/dialog.js';
import { Select, Switch } from '../parts/fields.js';
import type { RoomProps } from '../room-props.js';
import { capitalised, STYLE_NAMES } from '../words.js';
import { Rivals } from './rivals.js';

const PRESET_BLURBS: Record<string, string> = {
  Classic: 'Just the maze',
  Chase: 'Keys and chasers',
  Fog: 'Race in the dark',
  Marathon: 'Big and busy',
};

interface PanelProps {
  settings: RoomSettings;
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

export function SettingsPanel({ client, room }: RoomProps): VNode {
  const { settings, match } = room;
  /** The change that would end the match, while the host is being asked. */
  const ending = useSignal<Partial<Settings> | null>(null);
  const isUnderWay = isMatchUnderWay(match);
  const disabled = !client.isHost.value || room.kind.name === 'daily';
  const change = (wanted: Partial<Settings>): void =>
    client.changeSettings({ type: 'configure', settings: wanted });
  const changeRounds = (rounds: number): unknown =>
    isUnderWay && rounds <= match.roundsPlayed ? (ending.value = { rounds }) : change({ rounds });
  const endWith = ending.value;
  const panel = { settings, disabled, change };
  const fromOne = (count: number): number[] => range(count + 1).slice(1);
  return (
    <section class="card settings" tabIndex={disabled ? 0 : undefined} aria-label="Race settings">
      <h2>Race {disabled && <small>set by the host</small>}</h2>
      {isUnderWay && (
        <p class="row under-way">
          <span>
            Match under way: round {match.roundsPlayed + 1} of {match.rounds} is next.
          </span>
          {!disabled && <button onClick={() => (ending.value = {})}>End match</button>}
        </p>
      )}
      {isUnderWay && endWith && (
        <Confirm
          title="End the match?"
          text={`It has had ${match.roundsPlayed} of its ${match.rounds} rounds. The next race starts a new match, and everyone's totals carry on.`}
          yes="End the match"
          no="Keep playing"
          onYes={() => client.changeSettings({ type: 'configure', settings: endWith, endMatch: true })}
          onClose={() => (ending.value = null)}
        />
      )}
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
          onChange={changeRounds}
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
      <Rivals client={client} room={room} disabled={disabled} />
    </section>
  );
}
