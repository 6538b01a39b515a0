import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { noteLearned } from '../../state/lessons.js';
import { Dialog } from '../parts/dialog.js';
import type { RaceProps } from '../room-props.js';
import type { SidesView } from './view.js';

/** A mode's rules, which everyone is shown while someone who is new to it reads them. */
export function Lesson({ client, room, race, view }: RaceProps & { view: SidesView }): VNode | null {
  const isOpen = useSignal(true);
  const { scenery } = race;
  // Those who share a screen may be on different sides.
  const ownRacer = client.soleId.value === undefined ? null : race.ownRacer;
  const learn = (): void => {
    isOpen.value = false;
    noteLearned(scenery.mode.name);
    client.sayNewModes();
  };
  if (!isOpen.value) return null;
  const { picture, rules } = view.lesson(scenery, ownRacer);
  const role = ownRacer && view.role(ownRacer);
  return (
    <Dialog title={view.title(room)} onClose={learn}>
      <div class="lesson">
        {picture}
        {role && <b>{role}</b>}
        <ul>
          {rules.map((rule) => (
            <li key={rule}>{t(rule)}</li>
          ))}
        </ul>
        <button class="primary" autofocus onClick={learn}>
          {t('race.gotIt')}
        </button>
      </div>
    </Dialog>
  );
}
