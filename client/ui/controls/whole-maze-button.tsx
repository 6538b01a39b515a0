import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { Icon } from '../parts/icon.js';

/** For a mouse, whose click on the maze steers. A finger taps anywhere. */
export function WholeMazeButton({ isOn, onClick }: { isOn: boolean; onClick: () => void }): VNode {
  const label = t('help.wholeMaze');
  return (
    <button
      class="icon-button whole-maze for-keys"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <Icon name="eye" />
    </button>
  );
}
