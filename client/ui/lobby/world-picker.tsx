import type { VNode } from 'preact';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import type { Settings } from '../../../shared/modes/settings.js';
import { WORLD_NAMES, worldInTurn, type WorldName } from '../../../shared/maze/worlds.js';
import { t } from '../../languages/translate.js';
import { loadScreens } from '../load-screens.js';
import { Select } from '../parts/fields.js';
import { useLoaded } from '../parts/hooks.js';
import { loadRenderer } from '../parts/board-view.js';

interface WorldPickerProps {
  room: RoomInfo;
  disabled: boolean;
  change: (settings: Partial<Settings>) => void;
}

function blurbFor({ settings: { world, customMaze } }: RoomInfo, next: WorldName): string {
  if (customMaze !== null) return world === 'mixed' ? t('lobby.worldToSuit') : t('lobby.worldLookOnly');
  return world === 'mixed'
    ? t('lobby.worldsInTurn', { world: t(`world.${next}`) })
    : t(`worldBlurb.${world}`);
}

export function WorldPicker({ room, disabled, change }: WorldPickerProps): VNode {
  const { world, customMaze } = room.settings;
  const next = world === 'mixed' ? worldInTurn(room.code, room.raceCount) : world;
  // Fetched after the board's code, which a race needs first.
  const Sample = useLoaded(() => loadRenderer().then(loadScreens), 'sample').value?.WorldSample;
  return (
    <div class="world-picker">
      {(customMaze === null || world !== 'mixed') && (
        <div class="world-sample">{Sample && <Sample world={next} />}</div>
      )}
      <div>
        <Select
          label={t('lobby.world')}
          value={world}
          options={['mixed', ...WORLD_NAMES] as const}
          nameOf={(each) => t(`world.${each}`)}
          disabled={disabled}
          onChange={(chosen) => change({ world: chosen, style: 'mixed' })}
        />
        <p class="hint">{blurbFor(room, next)}</p>
      </div>
    </div>
  );
}
