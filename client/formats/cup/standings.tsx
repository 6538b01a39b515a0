import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import type { Handicap } from '../../../shared/formats/cup/handicap.js';
import { placesBy } from '../../../shared/formats/match.js';
import type { ResultRow, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { ordinal } from '../../languages/words.js';
import { Who } from '../../ui/parts/avatar.js';
import { Icon } from '../../ui/parts/icon.js';

function KeysNeeded({ handicap: { keys, reason } }: { handicap: Handicap }): VNode {
  const sentence = t('cup.needs', { count: keys, reason: t(`handicap.${reason}`) });
  return (
    <span class={`keys-needed ${reason}`} role="img" aria-label={sentence} title={sentence}>
      <Icon name="key" />
      {keys}
      <small>{t('cup.reason', { reason })}</small>
    </span>
  );
}

interface CupStandingsProps {
  room: RoomInfo;
  cup: CupInfo;
  rows: readonly ResultRow[];
  myId?: string;
}

/** Each row starts where it stood before this round, and slides to its new place. */
export function CupStandings({
  room: { scores, members, rivals },
  cup: { handicaps, vote },
  rows,
  myId,
}: CupStandingsProps): VNode {
  const rowOf = (id: string): ResultRow | undefined => rows.find(({ entrant }) => entrant.id === id);
  const now = placesBy(scores, 'matchPoints');
  const pointsBefore = ({ entrant }: (typeof now)[number]): number =>
    entrant.matchPoints - (rowOf(entrant.id)?.points ?? 0);
  const before = now.toSorted((a, b) => pointsBefore(b) - pointsBefore(a));
  const hasLeft = (id: string): boolean => ![...members, ...rivals].some((person) => person.id === id);
  // A round with sides moves no handicap, and in an escape everyone shares a place.
  const hasSides = rows.some(({ deeds }) => deeds);
  const hasPlaces = !hasSides || rows.some(({ place }) => place > 1);
  return (
    <>
      <ol
        class={hasSides ? 'cup-standings' : 'cup-standings handicaps-moved'}
        aria-label={t('cup.standings')}
      >
        {now.map((placed, index) => {
          const { id, name, look, matchPoints } = placed.entrant;
          const [row, handicap] = [rowOf(id), handicaps[id]];
          const style = {
            '--rows': before.indexOf(placed) - index,
            '--share': matchPoints / (now[0]?.entrant.matchPoints || 1),
          };
          return (
            <li key={id} class={id === myId ? 'me' : undefined} style={style}>
              <b class={`place place-${placed.place}`}>{placed.place}</b>
              <Who person={{ name, look }} note={hasLeft(id) ? t('common.left') : undefined} />
              {handicap && <KeysNeeded handicap={handicap} />}
              <small class="gain">{row && `${hasPlaces ? ordinal(row.place) : ''} +${row.points}`}</small>
              <b class="points">
                <span aria-hidden="true">{matchPoints}</span>
                <span class="unseen">{t('cup.points', { count: matchPoints })}</span>
              </b>
            </li>
          );
        })}
      </ol>
      {Object.keys(handicaps).length > 0 && (
        <p class="hint">{vote ? t('cup.keysMove') : t('cup.keysCarry')}</p>
      )}
    </>
  );
}
