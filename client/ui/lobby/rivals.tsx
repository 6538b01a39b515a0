import type { VNode } from 'preact';
import { placesIn } from '../../../shared/modes/terms.js';
import { SKILLS } from '../../../shared/race/skills.js';
import { t } from '../../languages/translate.js';
import { Avatar } from '../parts/avatar.js';
import { Select } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';

export function Rivals({ client, room, disabled }: RoomProps & { disabled: boolean }): VNode {
  const { rivals, members, settings } = room;
  const maxRacers = placesIn(settings);
  const racers = members.filter(({ role }) => role === 'racer').length + rivals.length;
  return (
    <div class="rivals" role="group" aria-label={t('lobby.rivals')}>
      <h3>{t('lobby.rivalBots')}</h3>
      {rivals.map(({ id, name, look, skill }, index) => (
        <div class="rival" key={id} title={name}>
          <Avatar look={look} />
          <bdi class="unseen">{name}</bdi>
          <Select
            label={t('lobby.rival', { number: index + 1 })}
            hideLabel
            value={skill}
            options={SKILLS}
            nameOf={(each) => t(`skill.${each}`)}
            disabled={disabled}
            onChange={(chosen) => client.changeSettings({ type: 'set-rival', rival: id, skill: chosen })}
          />
          {!disabled && (
            <IconButton
              icon="close"
              label={t('lobby.removeRival', { number: index + 1 })}
              onClick={() => client.changeSettings({ type: 'remove-rival', rival: id })}
            />
          )}
        </div>
      ))}
      {!disabled && (
        <button
          disabled={racers >= maxRacers}
          onClick={() =>
            client.changeSettings({ type: 'add-rival', skill: rivals.at(-1)?.skill ?? 'normal' })
          }
        >
          {t('lobby.addRival')}
        </button>
      )}
      {disabled && rivals.length === 0 && <p class="hint">{t('lobby.noRivals')}</p>}
      {racers > maxRacers && <p class="hint">{t('lobby.sitOut', { count: maxRacers })}</p>}
    </div>
  );
}
