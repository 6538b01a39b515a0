import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_LISTED_MAZES } from '../../../shared/protocol/settings.js';
import { onSingleClick } from '../../input/double-click.js';
import { showToast } from '../../state/messages.js';
import { IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';

type AddMazesDialog = typeof import('./add-mazes.js').AddMazesDialog;

/** The dialog brings the maze reader, so it is fetched when it is asked for. */
export function AddMazesButton({ client, room }: RoomProps): VNode {
  const loaded = useSignal<{ Dialog: AddMazesDialog } | null>(null);
  const open = (): void =>
    void import('./add-mazes.js').then(
      ({ AddMazesDialog: Dialog }) => (loaded.value = { Dialog }),
      () => showToast('That did not load. Reload the page, and try again.'),
    );
  const Dialog = loaded.value?.Dialog;
  return (
    <>
      <button disabled={room.playlist.mazes.length >= MAX_LISTED_MAZES} onClick={open}>
        Add your own mazes
      </button>
      {Dialog && <Dialog client={client} room={room} onClose={() => (loaded.value = null)} />}
    </>
  );
}

/** The mazes from the editor that the room plays through. */
export function Playlist({ client, room, disabled }: RoomProps & { disabled: boolean }): VNode | null {
  const { mazes, next } = room.playlist;
  if (mazes.length === 0 || room.kind.name === 'daily') return null;
  return (
    <div class="playlist">
      <h3>Mazes to play through</h3>
      <ol aria-label="Mazes to play through">
        {mazes.map(({ id, title, rows, cols }, place) => (
          <li key={id}>
            <bdi>{title}</bdi>
            <small>
              {rows} by {cols}
            </small>
            {place === next && mazes.length > 1 && <span class="tag">next</span>}
            {!disabled && (
              <IconButton
                icon="close"
                label={`Remove maze ${place + 1}`}
                onClick={onSingleClick(() => client.send({ type: 'remove-maze', maze: id }))}
              />
            )}
          </li>
        ))}
      </ol>
      {!disabled && (
        <p class="hint">Party cup keeps this list. The other cards go back to generated mazes.</p>
      )}
      {!disabled && <AddMazesButton client={client} room={room} />}
    </div>
  );
}
