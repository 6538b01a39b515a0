import type { VNode } from 'preact';
import { type Action, POWER } from '../../../shared/race/commands.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { looksOf } from '../../mechanics/index.js';
import type { SecondButton } from '../../mechanics/look.js';
import type { LiveRace } from '../../net/live-race.js';
import type { Session } from '../../net/session.js';
import { momentOf, type Scenery } from '../../picture/picture.js';
import { Select } from '../parts/fields.js';
import { Icon, type IconName } from '../parts/icon.js';
import type { RaceProps } from '../room-props.js';

interface ActionButtonProps extends Omit<SecondButton, 'name' | 'sign' | 'action'> {
  onPress: () => void;
  name: SecondButton['name'] | 'dash';
  sign?: IconName;
}

/** It acts as the finger lands, not as it lifts. A click with no pointer comes from a keyboard or a screen reader. */
export function ActionButton({ name, charge, sign, label, spoken, onPress }: ActionButtonProps): VNode {
  return (
    <button
      class={`action-button ${name}-button${charge === 1 ? ' full' : ''}`}
      style={{ '--charge': charge, '--ink': typeof sign === 'object' ? sign.ink : undefined }}
      onPointerDown={onPress}
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      {sign && <Icon name={sign} />}
      {spoken && <span class="unseen">{spoken}</span>}
      <span aria-hidden={spoken !== undefined}>{label}</span>
    </button>
  );
}

type RacersView = Pick<LiveRace, 'scenery' | 'state' | 'self'>;

/** Null if the race has none for the member's racer. */
export function secondButtonIn({ scenery, state, self }: RacersView): SecondButton | null {
  const moment = momentOf(scenery, state, self);
  return (moment && looksOf(scenery.level).secondButton?.(moment)) ?? null;
}

/** What an action from any control comes to. `POWER` stands for the second button, whatever that does at this moment. */
export function press(
  { client, race }: { client: RaceProps['client']; race: RacersView },
  action: Action,
  session?: Session | null,
): void {
  const meant = action === POWER ? secondButtonIn(race)?.action : action;
  if (meant !== undefined) client.act(meant, session);
}

interface FollowProps {
  scenery: Scenery;
  focus: number | null;
  onChange: (racer: number | null) => void;
}

/** In fog there is no whole board to choose. */
export function FollowPicker({ scenery, focus, onChange }: FollowProps): VNode {
  const options = [...(scenery.fog ? [] : [null]), ...scenery.entrants.keys()];
  const nameOf = (racer: number | null): string =>
    racer === null ? t('race.wholeBoard') : entrantAt(scenery, racer).name;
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
