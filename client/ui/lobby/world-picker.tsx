import type { VNode } from 'preact';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import type { Settings } from '../../../shared/protocol/settings.js';
import { WORLD_NAMES, worldInTurn } from '../../../shared/worlds.js';
import { Select } from '../parts/fields.js';
import { useLoaded } from '../parts/hooks.js';
import { loadStage } from '../parts/stage-view.js';
import { capitalised } from '../words.js';
import { WORLD_BLURBS } from '../world-words.js';

interface WorldPickerProps {
  room: RoomInfo;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

function blurbFor({ settings: { world, customMaze } }: RoomInfo, next: keyof typeof WORLD_BLURBS): string {
  if (customMaze !== null)
    return world === 'mixed' ? 'Each maze gets the look that suits it' : 'Only the look changes';
  return world === 'mixed' ? `All five in turn. Next is ${capitalised(next)}.` : WORLD_BLURBS[world];
}

export function WorldPicker({ room, disabled, change }: WorldPickerProps): VNode {
  const { world, customMaze } = room.settings;
  const next = world === 'mixed' ? worldInTurn(room.code, room.raceCount) : world;
  // It waits its turn behind the board, which a race cannot do without.
  const Sample = useLoaded(() => loadStage().then(() => import('./world-sample.js')), 'sample').value
    ?.WorldSample;
  return (
    <div class="world-picker">
      {(customMaze === null || world !== 'mixed') && (
        <div class="world-sample">{Sample && <Sample world={next} />}</div>
      )}
      <div>
        <Select
          label="World"
          value={world}
          options={['mixed', ...WORLD_NAMES] as const}
          nameOf={capitalised}
          disabled={disabled}
          onChange={(chosen) => change({ world: chosen, style: 'mixed' })}
        />
        <p class="hint">{blurbFor(room, next)}</p>
      </div>
    </div>
  );
}
