import type { VNode } from 'preact';
import { ERRORS } from '../../../shared/protocol/errors.js';
import type { ResultRow, RoomInfo } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { hrefFor } from '../../state/route.js';
import { Link } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';

const UNSAVED_STAGE = 'Its time and medal are kept in this browser only, and it has no ghost.';

/** A race's replay, or why there is none. */
export function SavedRace({ room, mine }: { room: RoomInfo; mine?: ResultRow }): VNode | null {
  const copyLink = useCopyLink();
  if (room.phase.name !== 'results') return null;
  const { replay } = room.phase;
  const path = replay.name === 'saved' ? paths.replay(replay.id) + (mine ? `#${mine.racer}` : '') : null;
  // Among friends it opens beside the room, so that nobody misses the next race.
  const replayLink = (to: string): VNode =>
    room.members.length > 1 ? (
      <a class="button" href={hrefFor(to)} target="_blank" rel="noopener">
        Watch replay
      </a>
    ) : (
      <Link class="button" to={to}>
        Watch replay
      </Link>
    );
  return (
    <div class="saved-race" role="status">
      {replay.name === 'saving' && <p class="hint">Saving the replay…</p>}
      {replay.name === 'failed' && (
        <p class="problem">
          {ERRORS[replay.reason]} {room.kind.name === 'tour' && UNSAVED_STAGE}
        </p>
      )}
      {path !== null && (
        <div class="row">
          {replayLink(path)}
          <button onClick={() => copyLink(path)}>Copy replay link</button>
        </div>
      )}
    </div>
  );
}
