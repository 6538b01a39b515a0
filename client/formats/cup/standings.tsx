import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import type { Handicap } from '../../../shared/formats/cup/handicap.js';
import { placesBy } from '../../../shared/formats/match.js';
import type { ResultRow, RoomInfo } from '../../../shared/protocol/messages.js';
import { t } from '../../languages/translate.js';
import { gapText, ordinal, sentences } from '../../languages/words.js';
import { Who } from '../../ui/parts/avatar.js';
import { Icon } from '../../ui/parts/icon.js';

const MOVES: Partial<Record<Handicap['reason'], string>> = { front: '+1', back: '−1' };

function KeysNeeded({
  handicap: { keys, reason },
  showsMove,
}: {
  handicap: Handicap;
  showsMove: boolean;
}): VNode {
  const sentence = t('cup.needs', { count: keys, reason: t(`handicap.${reason}`) });
  return (
    <span class={`keys-needed ${reason}`} role="img" aria-label={sentence} title={sentence}>
      <Icon name="key" />
      {keys}
      {showsMove && <small>{MOVES[reason]}</small>}
    </span>
  );
}

interface CupStandingsProps {
  room: RoomInfo;
  cup: CupInfo;
  rows: readonly ResultRow[];
  ownIds?: readonly string[];
}

/** Each row starts where it stood before this round, and slides to its new place. */
export function CupStandings({
  room: { scores, members, rivals, settings },
  cup: { handicaps, waits },
  rows,
  ownIds,
}: CupStandingsProps): VNode {
  const rowOf = (id: string): ResultRow | undefined => rows.find(({ entrant }) => entrant.id === id);
  const now = placesBy(scores, 'matchPoints');
  const pointsBefore = ({ entrant }: (typeof now)[number]): number =>
    entrant.matchPoints - (rowOf(entrant.id)?.points ?? 0);
  const before = now.toSorted((a, b) => pointsBefore(b) - pointsBefore(a));
  const hasLeft = (id: string): boolean => ![...members, ...rivals].some((person) => person.id === id);
  return (
    <>
      <ol class="cup-standings" aria-label={t('cup.standings')} style={{ '--count': now.length }}>
        {now.map((placed, index) => {
          const { id, name, look, helps, matchPoints } = placed.entrant;
          const [row, handicap, wait] = [rowOf(id), handicaps[id], waits?.[id]];
          const style = {
            '--rows': before.indexOf(placed) - index,
            '--share': matchPoints / (now[0]?.entrant.matchPoints || 1),
          };
          return (
            <li key={id} class={ownIds?.includes(id) ? 'me' : undefined} style={style}>
              <b class={`place place-${placed.place}`}>{placed.place}</b>
              <Who person={{ name, look, helps }} note={hasLeft(id) ? t('common.left') : undefined} />
              {handicap && <KeysNeeded handicap={handicap} showsMove={!waits} />}
              <small class="gain">{row && `${ordinal(row.place)} +${row.points}`}</small>
              <b class="points">
                <span aria-hidden="true">{matchPoints}</span>
                <span class="unseen">{t('cup.points', { count: matchPoints })}</span>
              </b>
              {waits && (
                <span class="wait">
                  {wait !== undefined && t('cup.wait', { ticks: wait, gap: gapText(wait, 1) })}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      {Object.keys(handicaps).length > 0 && (
        <p class="hint">
          {sentences(
            !rows[0]?.deeds && t('cup.keysMove'),
            waits && t('cup.keysInFinal', { count: settings.keys }),
          )}
        </p>
      )}
    </>
  );
}
