import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import { MAX_KEYS } from '../../../shared/maze/keys.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { MODE_TERMS } from '../../../shared/modes/terms.js';
import {
  DIFFICULTIES,
  MAX_ROUNDS,
  MAX_TEAMS,
  type RoomSettings,
  type Settings,
  SIZES,
} from '../../../shared/modes/settings.js';
import { MAX_CHASERS, MAX_RACERS } from '../../../shared/race/rules.js';
import { type MessageKey, t } from '../../languages/translate.js';
import { Select, Switch } from '../parts/fields.js';

const fromOne = (count: number): number[] => range(count + 1).slice(1);

type Toggled = 'handicaps' | 'powers' | 'relaxed' | 'fog' | 'watchInFog';

interface FieldsProps {
  settings: RoomSettings;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

function applies({ mode }: RoomSettings, setting: keyof RoomSettings): boolean {
  return !MODE_TERMS[mode].ignores.includes(setting);
}

/** The field for a setting that is one of a list. Null if the mode ignores that setting. */
function choice<Name extends keyof RoomSettings>(
  { settings, disabled, change }: FieldsProps,
  name: Name,
  label: MessageKey,
  options: readonly RoomSettings[Name][],
  nameOf?: (option: RoomSettings[Name]) => string,
): VNode | null {
  if (!applies(settings, name)) return null;
  const onChange = (value: RoomSettings[Name]): void => change({ [name]: value });
  return <Select label={t(label)} value={settings[name]} {...{ options, nameOf, disabled, onChange }} />;
}

/** The same for a setting that is on or off. */
function toggle({ settings, disabled, change }: FieldsProps, name: Toggled, label: MessageKey): VNode | null {
  if (!applies(settings, name)) return null;
  const onChange = (isOn: boolean): void => change({ [name]: isOn });
  return (
    <Switch label={t(label)} checked={settings[name] === true} disabled={disabled} onChange={onChange} />
  );
}

/** The choice that a mode's card leaves open. It stands beside the cards, and not behind them. */
export function ModeField(props: FieldsProps): VNode | null {
  return (
    choice(props, 'teams', 'lobby.teams', fromOne(MAX_TEAMS).slice(1)) ??
    choice(props, 'difficulty', 'lobby.difficulty', DIFFICULTIES, (each) => t(`skill.${each}`))
  );
}

function MazeFields(props: FieldsProps): VNode {
  const { settings, disabled, change } = props;
  return (
    <>
      {choice(props, 'size', 'lobby.size', SIZES, (size) => t(`size.${size}`))}
      <Select
        label={t('lobby.style')}
        value={settings.style}
        options={['mixed', ...STYLES] as const}
        nameOf={(style) => t(`style.${style}`)}
        disabled={disabled}
        onChange={(style) => change(style === 'mixed' ? { style } : { style, world: 'neon' })}
      />
      {choice(props, 'keys', 'common.keys', range(MAX_KEYS + 1))}
      {choice(props, 'chasers', 'lobby.chasers', ['auto', ...range(MAX_CHASERS + 1)], (count) =>
        count === 'auto' ? t('lobby.auto') : String(count),
      )}
    </>
  );
}

/** Everything that the cards fill in. */
export function Fields({ isShared, ...props }: FieldsProps & { isShared: boolean }): VNode {
  const { settings } = props;
  return (
    <>
      <div class="fields">
        {settings.customMaze === null && <MazeFields {...props} />}
        {choice(props, 'rounds', 'lobby.rounds', fromOne(MAX_ROUNDS))}
        {choice(props, 'maxRacers', 'lobby.mostRacers', fromOne(MAX_RACERS))}
      </div>
      <div class="row">
        {toggle(props, 'handicaps', 'lobby.handicaps')}
        {toggle(props, 'powers', 'lobby.powers')}
        {toggle(props, 'relaxed', 'helps.pace')}
        {!isShared && toggle(props, 'fog', 'lobby.fog')}
        {applies(settings, 'fog') && settings.fog && toggle(props, 'watchInFog', 'lobby.allowWatching')}
      </div>
      {isShared && settings.mode === 'party' && <p class="hint">{t('error.screen-shared')}</p>}
    </>
  );
}
