import type { ComponentChildren, VNode } from 'preact';
import type { PowerState } from '../../../shared/powers/power.js';
import type { Entrant } from '../../../shared/protocol/messages.js';
import { DASH, POWER } from '../../../shared/race/commands.js';
import { INK, POWER_INK } from '../../art/palette.js';
import type { RoomClient } from '../../state/room-client.js';
import { Select } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { capitalised } from '../words.js';

interface HelpProps {
  canRestart: boolean;
  isHunting: boolean;
  /** What the second button is for, if there is one. */
  secondUse: string | null;
}

export function ControlsHelp({ canRestart, isHunting, secondUse }: HelpProps): VNode {
  const dash = isHunting ? 'and pounce' : 'through chasers';
  return (
    <div class="help">
      <p class="for-keys">
        <kbd>← ↑ ↓ →</kbd> or <kbd>WASD</kbd> to steer
      </p>
      <p class="for-keys">
        <kbd>Space</kbd> to dash {dash}
      </p>
      {secondUse && (
        <p class="for-keys">
          <kbd>E</kbd> to {secondUse}
        </p>
      )}
      {canRestart && (
        <p class="for-keys">
          <kbd>R</kbd> to restart, <kbd>P</kbd> to pause
        </p>
      )}
      <p class="for-touch">
        Swipe anywhere to steer. <span>Dash {dash}.</span>
      </p>
    </div>
  );
}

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
      Dash
    </ActionButton>
  );
}

interface PowerButtonProps {
  client: RoomClient;
  powers: Readonly<PowerState>;
  meterUnits: number;
}

export function PowerButton({ client, powers: { held, meter }, meterUnits }: PowerButtonProps): VNode {
  return (
    <ActionButton
      class="power-button"
      charge={held ? 1 : Math.min(0.99, meter / meterUnits)}
      ink={held ? POWER_INK[held] : undefined}
      onPress={() => client.act(POWER)}
    >
      {held && <Icon name={held} />}
      {held && <span class="unseen">Power: </span>}
      {held ? capitalised(held) : 'Power'}
      <kbd class="for-keys" aria-hidden="true">
        E
      </kbd>
    </ActionButton>
  );
}

export function CallButton({ isHelp, onPress }: { isHelp: boolean; onPress: () => void }): VNode {
  return (
    <ActionButton class="call-button" charge={1} ink={isHelp ? INK.frontier : INK.key} onPress={onPress}>
      <Icon name={isHelp ? 'cage' : 'key'} />
      {isHelp ? 'Help!' : 'Mine!'}
      <kbd class="for-keys" aria-hidden="true">
        E
      </kbd>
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
  const nameOf = (racer: number | null): string => (racer === null ? 'Whole board' : entrants[racer]!.name);
  return <Select label="Follow" value={focus} options={options} nameOf={nameOf} onChange={onChange} />;
}
