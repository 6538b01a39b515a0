import type { VNode } from 'preact';
import { HANDS, padInUse } from '../../input/bindings.js';
import { type MessageKey, t } from '../../languages/translate.js';
import type { SecondButton } from '../../mechanics/look.js';
import { Keycap, SteeringButtons, SteeringKeys } from '../controls/hints.js';
import { boundKeyName, buttonName, keyName } from '../controls/names.js';

interface HelpProps {
  canRestart: boolean;
  isHost: boolean;
  dashUse: MessageKey;
  /** Whether the maze is too large to be raced whole on this screen. */
  zooms: boolean;
  /** What the second button is for, if there is one. */
  secondUse?: SecondButton['name'];
}

function Keys({ names, use }: { names: readonly string[]; use: string }): VNode {
  return (
    <p class="for-keys">
      {names.map((name, at) => (
        <Keycap key={at} names={[name]} />
      ))}
      {use}
    </p>
  );
}

export function ControlsHelp({ canRestart, isHost, dashUse, zooms, secondUse }: HelpProps): VNode {
  const byPad = padInUse.value !== null;
  const action = (control: 'dash' | 'power'): string[] =>
    byPad ? [buttonName(control)] : HANDS.map((hand) => keyName(hand, control));
  const shortcut = (control: 'whole' | 'pause'): string[] => [
    byPad ? buttonName(control) : boundKeyName(control),
  ];
  return (
    <div class={byPad ? 'help by-pad' : 'help'}>
      <p class="for-keys">
        {byPad ? <SteeringButtons /> : HANDS.map((hand) => <SteeringKeys key={hand} hand={hand} />)}
        {t(byPad ? 'help.steerByPad' : 'help.steer')}
      </p>
      <Keys names={action('dash')} use={t(dashUse)} />
      {secondUse && <Keys names={action('power')} use={t(`help.${secondUse}`)} />}
      {zooms && <Keys names={shortcut('whole')} use={t('help.wholeMaze')} />}
      {canRestart && !byPad && <Keys names={[boundKeyName('restart')]} use={t('race.restart')} />}
      {(canRestart || (isHost && !byPad)) && <Keys names={shortcut('pause')} use={t('race.pause')} />}
      {!byPad && <p class="for-touch">{t(zooms ? 'help.swipeAndTap' : 'help.swipe')}</p>}
    </div>
  );
}
