import type { VNode } from 'preact';
import type { ResultRow, RoomInfo } from '../../../shared/protocol/messages.js';
import { isLocalCode } from '../../../shared/protocol/room-code.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { hrefFor } from '../../state/route.js';
import { Link } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';

/** A race's replay, or why there is none. */
export function SavedRace({
  room,
  mine,
  unsavedNote,
}: {
  room: RoomInfo;
  mine?: ResultRow;
  unsavedNote?: string;
}): VNode | null {
  const copyLink = useCopyLink();
  if (room.phase.name !== 'results') return null;
  const { replay } = room.phase;
  const isLocal = isLocalCode(room.code);
  // A device keeps only the races that its owner took part in.
  if (isLocal && replay.name === 'failed') return null;
  const path = replay.name === 'saved' ? paths.replay(replay.id) + (mine ? `#${mine.racer}` : '') : null;
  // Among friends it opens beside the room, so that nobody misses the next race.
  const replayLink = (to: string): VNode =>
    room.members.length > 1 ? (
      <a class="button" href={hrefFor(to)} target="_blank" rel="noopener">
        {t('results.watchReplay')}
      </a>
    ) : (
      <Link class="button" to={to}>
        {t('results.watchReplay')}
      </Link>
    );
  return (
    <div class="saved-race" role="status">
      {replay.name === 'saving' && <p class="hint">{t('results.saving')}</p>}
      {replay.name === 'failed' && (
        <p class={replay.reason === 'before-class' ? 'hint' : 'problem'}>
          {sentences(t(`error.${replay.reason}`), unsavedNote)}
        </p>
      )}
      {path !== null && (
        <div class="row">
          {replayLink(path)}
          {!isLocal && <button onClick={() => copyLink(path)}>{t('results.copyReplay')}</button>}
        </div>
      )}
    </div>
  );
}
