import type { VNode } from 'preact';
import { type MessageKey, t } from '../../languages/translate.js';
import type { SecondButton } from '../../mechanics/look.js';
import { Icon } from '../parts/icon.js';

interface HelpProps {
  canRestart: boolean;
  dashUse: MessageKey;
  /** Whether the maze is too large to be raced whole on this screen. */
  zooms: boolean;
  /** What the second button is for, if there is one. */
  secondUse?: SecondButton['name'];
}

function Keys({ keys, use }: { keys: string; use: string }): VNode {
  return (
    <p class="for-keys">
      <kbd translate={false}>{keys}</kbd> {use}
    </p>
  );
}

export function ControlsHelp({ canRestart, dashUse, zooms, secondUse }: HelpProps): VNode {
  return (
    <div class="help">
      <p class="for-keys">
        <kbd class="arrows">
          {[180, -90, 90, 0].map((turn) => (
            <span key={turn} style={{ rotate: `${turn}deg` }}>
              <Icon name="arrow" />
            </span>
          ))}
        </kbd>
        <kbd translate={false}>WASD</kbd> {t('help.steer')}
      </p>
      <Keys keys={t('help.space')} use={t(dashUse)} />
      {secondUse && <Keys keys="E" use={t(`help.${secondUse}`)} />}
      {zooms && <Keys keys="M" use={t('help.wholeMaze')} />}
      {canRestart && <Keys keys="R" use={t('race.restart')} />}
      {canRestart && <Keys keys="P" use={t('race.pause')} />}
      <p class="for-touch">{t(zooms ? 'help.swipeAndTap' : 'help.swipe')}</p>
    </div>
  );
}
