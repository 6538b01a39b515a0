import type { ComponentChildren, VNode } from 'preact';
import type { PowerName } from '../../../shared/mechanics/powers/names.js';
import { DASH, POWER } from '../../../shared/race/commands.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import { INK, POWER_INK } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import type { RoomClient } from '../../state/room-client.js';
import { Select } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';

interface ActionButtonProps {
  class: string;
  /** From 0 to 1, when it is ready. */
  charge: number;
  ink?: string;
  onPress: () => void;
  children: ComponentChildren;
}

/** It acts as the finger lands, not as it lifts. A click with no pointer comes from a keyboard or a screen reader. */
function ActionButton({ class: name, charge, ink, onPress, children }: ActionButtonProps): VNode {
  return (
    <button
      class={`action-button ${name}${charge === 1 ? ' full' : ''}`}
      style={{ '--charge': charge, '--ink': ink }}
      onPointerDown={onPress}
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      {children}
    </button>
  );
}

export function DashButton({ client, charge }: { client: RoomClient; charge: number }): VNode {
  return (
    <ActionButton class="dash-button" charge={charge} onPress={() => client.act(DASH)}>
      <Icon name="dash" />
      {t('race.dash')}
    </ActionButton>
  );
}

interface PowerButtonProps {
  client: RoomClient;
  held: PowerName | null;
  filled: number;
}

export function PowerButton({ client, held, filled }: PowerButtonProps): VNode {
  return (
    <ActionButton
      class="power-button"
      charge={held ? 1 : Math.min(0.99, filled)}
      ink={held ? POWER_INK[held] : undefined}
      onPress={() => client.act(POWER)}
    >
      {held && <Icon name={held} />}
      {held && <span class="unseen">{t('race.powerHeld', { power: t(`power.${held}`) })}</span>}
      <span aria-hidden={held !== null}>{t(held ? `power.${held}` : 'race.power')}</span>
    </ActionButton>
  );
}

export function CallButton({ isHelp, onPress }: { isHelp: boolean; onPress: () => void }): VNode {
  return (
    <ActionButton class="call-button" charge={1} ink={isHelp ? INK.frontier : INK.key} onPress={onPress}>
      <Icon name={isHelp ? 'cage' : 'key'} />
      {isHelp ? t('race.callHelp') : t('race.callMine')}
    </ActionButton>
  );
}

interface FollowProps {
  entrants: readonly Entrant[];
  focus: number | null;
  wholeBoard: boolean;
  onChange: (racer: number | null) => void;
}

export function FollowPicker({ entrants, focus, wholeBoard, onChange }: FollowProps): VNode {
  const options = [...(wholeBoard ? [null] : []), ...entrants.keys()];
  const nameOf = (racer: number | null): string =>
    racer === null ? t('race.wholeBoard') : entrants[racer]!.name;
  return (
    <Select
      label={t('race.follow')}
      hideLabel
      hasNames
      value={focus}
      options={options}
      nameOf={nameOf}
      onChange={onChange}
    />
  );
}
