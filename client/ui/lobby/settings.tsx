import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isMatchUnderWay } from '../../../shared/formats/match.js';
import type { Settings } from '../../../shared/modes/settings.js';
import { hasSofa } from '../../../shared/protocol/group.js';
import { t } from '../../languages/translate.js';
import { matchVerdict } from '../../state/match-verdict.js';
import { preferences } from '../../state/preferences.js';
import { Relaxed } from '../helps/marks.js';
import { Confirm } from '../parts/dialog.js';
import type { RoomProps } from '../room-props.js';
import { recordText } from '../streak-record.js';
import { Cards } from './cards.js';
import { Handicaps } from './handicaps.js';
import { Playlist, useAddMazes } from './playlist.js';
import { Rivals } from './rivals.js';
import { Fields, ModeField } from './setting-fields.js';
import { hasSidesToShow, Sides } from './sides.js';
import { WorldPicker } from './world-picker.js';

export function SettingsPanel({ client, room }: RoomProps): VNode {
  const { settings, match } = room;
  /** The change that would end the match, while the host is being asked. */
  const ending = useSignal<Partial<Settings> | null>(null);
  const isUnderWay = isMatchUnderWay(match);
  const disabled = !client.isHost.value || !room.allows.settings;
  const change = (wanted: Partial<Settings>): void => {
    if (isUnderWay && (wanted.rounds ?? Infinity) <= match.roundsPlayed) ending.value = wanted;
    else client.changeSettings({ type: 'configure', settings: wanted });
  };
  const addMazes = useAddMazes({ client, room });
  const endWith = ending.value;
  const { showSettings } = preferences;
  // Once a race has moved them, handicaps are news for everyone, and no longer a setting.
  const hasMoved = room.scores.length > 0;
  return (
    <section class="card settings" tabIndex={disabled ? 0 : undefined} aria-label={t('lobby.raceSettings')}>
      <h2>
        {t('lobby.game')} {disabled && <small>{t('lobby.setByHost')}</small>}
      </h2>
      {isUnderWay && (
        <p class="row under-way">
          <span>{t('lobby.underWay', { round: match.roundsPlayed + 1, rounds: match.rounds })}</span>
          {!disabled && <button onClick={() => (ending.value = {})}>{t('lobby.endMatch')}</button>}
        </p>
      )}
      {match.wasCutShort && (
        <p class="row under-way" role="status">
          {matchVerdict(room)}
        </p>
      )}
      {isUnderWay && endWith && (
        <Confirm
          title={t('lobby.endMatchAsk')}
          text={t('lobby.endMatchCost', { played: match.roundsPlayed, rounds: match.rounds })}
          yes={t('lobby.endMatchYes')}
          no={t('lobby.keepPlaying')}
          onYes={() => client.changeSettings({ type: 'configure', settings: endWith, endMatch: true })}
          onClose={() => (ending.value = null)}
        />
      )}
      <Cards room={room} disabled={disabled} change={change} />
      <ModeField settings={settings} disabled={disabled} change={change} />
      {settings.relaxed && <Relaxed text={t('helps.pace')} />}
      {recordText(room) && <p class="hint">{recordText(room)}</p>}
      {hasSidesToShow(room) && <Sides client={client} room={room} />}
      <WorldPicker room={room} disabled={disabled} change={change} />
      <Playlist client={client} room={room} disabled={disabled} addButton={addMazes.button} />
      {!disabled && addMazes.dialog}
      <Rivals client={client} room={room} disabled={disabled} />
      {hasMoved && <Handicaps client={client} room={room} />}
      <details
        open={showSettings.value}
        onToggle={(event) => (showSettings.value = event.currentTarget.open)}
      >
        <summary>{t('lobby.settings')}</summary>
        <div class="column">
          <Fields settings={settings} disabled={disabled} isShared={hasSofa(room)} change={change} />
          {!disabled && room.playlist.mazes.length === 0 && addMazes.button}
          {!hasMoved && <Handicaps client={client} room={room} />}
        </div>
      </details>
    </section>
  );
}
