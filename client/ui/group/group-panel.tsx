import type { VNode } from 'preact';
import { type DailyTimes, type GroupInfo, holdersOf } from '../../../shared/protocol/group.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { clockText, isolated } from '../../languages/words.js';
import { callApi } from '../../net/api.js';
import { preferences } from '../../state/preferences.js';
import { BASE, hrefFor } from '../../state/route.js';
import { Who } from '../parts/avatar.js';
import { DialogButton } from '../parts/dialog.js';
import { useLoaded, useTicker } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import type { GroupProps } from '../room-props.js';
import { GroupOptions } from './group-options.js';
import { dateText, namesText } from './words.js';

const REFRESH_MS = 60_000;

function useDailyTimes({ room: { code } }: GroupProps): DailyTimes {
  useTicker(REFRESH_MS);
  const load = (): Promise<DailyTimes> =>
    callApi(BASE, paths.dailyTimes, { profile: preferences.profile.peek(), code });
  const { value, last } = useLoaded(load, Math.floor(performance.now() / REFRESH_MS));
  return value ?? last ?? {};
}

function Standings(props: GroupProps): VNode {
  const { client, group } = props;
  const times = useDailyTimes(props);
  const hasTimes = group.regulars.some(({ id }) => id in times);
  const regulars = group.regulars.toSorted((a, b) => b.cupsWon - a.cupsWon || b.roundsWon - a.roundsWon);
  return (
    <div class="group-record" role="group" aria-label={t('group.record')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th class="grow">{t('common.racer')}</th>
            <th>{t('group.cups')}</th>
            <th>{t('group.rounds')}</th>
            {hasTimes && <th>{t('group.daily')}</th>}
          </tr>
        </thead>
        <tbody>
          {regulars.map((regular) => {
            const ticks = times[regular.id];
            return (
              <tr key={regular.id} class={regular.id === client.me.value?.id ? 'me' : undefined}>
                <td class="grow">
                  <Who person={regular} />
                </td>
                <td>{regular.cupsWon}</td>
                <td>{regular.roundsWon}</td>
                {hasTimes && <td>{ticks === undefined ? '–' : clockText(ticks)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** A cup's page opens beside the room, so that nobody misses the next race. */
function PastChampions({ group }: { group: GroupInfo }): VNode {
  return (
    <ul class="past-champions">
      {group.cups.map(({ id, finishedMs, champions }) => (
        <li key={id}>
          <span class="champions">
            {champions.map((champion) => (
              <Who key={champion.id} person={champion} />
            ))}
            {champions.length === 0 && t('group.formerMember')}
          </span>
          {id !== null && finishedMs !== null && (
            <a class="button quiet" href={hrefFor(paths.cup(id))} target="_blank" rel="noopener">
              {dateText(finishedMs)}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}

export function GroupPanel(props: GroupProps): VNode {
  const { client, room, group } = props;
  const holders = holdersOf(group);
  const host = group.regulars.find(({ id }) => id === group.hostId);
  return (
    <section class="card group" aria-label={t('group.title')}>
      <header>
        <h2>
          {holders.length > 0 && <Icon name="crown" />}
          <span>
            {holders.length > 0
              ? t('group.holds', { names: namesText(holders), count: holders.length })
              : t('group.title')}
          </span>
        </h2>
        {group.cups.length > 0 && (
          <DialogButton icon="cup" title={t('group.pastChampions')}>
            <PastChampions group={group} />
          </DialogButton>
        )}
        <GroupOptions {...props} />
      </header>
      <Standings {...props} />
      {room.hostIsDeputy && client.isHost.value && host && (
        <p class="hint">{t('group.youDeputise', { name: isolated(host.name) })}</p>
      )}
      {group.isRefused && <p class="problem">{t('group.refused')}</p>}
    </section>
  );
}
