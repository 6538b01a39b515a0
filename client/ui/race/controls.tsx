import type { VNode } from 'preact';
import type { Entrant } from '../../../shared/protocol/messages.js';
import { EMOTES } from '../../../shared/protocol/people.js';
import { DASH } from '../../../shared/race/commands.js';
import type { RoomClient } from '../../state/room-client.js';
import { Select } from '../parts/fields.js';
import { useKeys } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';

export function ControlsHelp({ canRestart }: { canRestart: boolean }): VNode {
  return (
    <div class="help">
      <p class="for-keys">
        <kbd>← ↑ ↓ →</kbd> or <kbd>WASD</kbd> to steer
      </p>
      <p class="for-keys">
        <kbd>Space</kbd> to dash through chasers
      </p>
      {canRestart && (
        <p class="for-keys">
          <kbd>R</kbd> to restart
        </p>
      )}
      <p class="for-touch">Swipe anywhere to steer. Dash through chasers.</p>
    </div>
  );
}

/** It acts as the finger lands, not as it lifts. A click with no pointer comes from a keyboard or a screen reader. */
export function DashButton({ client, charge }: { client: RoomClient; charge: number }): VNode {
  const dash = (): void => client.act(DASH);
  return (
    <button
      class={charge === 1 ? 'dash-button full' : 'dash-button'}
      style={{ '--charge': charge }}
      onPointerDown={dash}
      onClick={({ detail }) => detail === 0 && dash()}
    >
      <Icon name="bolt" />
      Dash
    </button>
  );
}

export function Emotes({ client }: { client: RoomClient }): VNode {
  const send = (emote: number): void => client.send({ type: 'emote', emote });
  useKeys((code) => {
    const emote = EMOTES.findIndex((_, index) => code === `Digit${index + 1}`);
    if (emote >= 0) send(emote);
  });
  return (
    <div class="emotes" role="group" aria-label="Emotes">
      {EMOTES.map((emote, index) => (
        <button key={emote} title={`Key ${index + 1}`} onClick={() => send(index)}>
          {emote}
        </button>
      ))}
    </div>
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
