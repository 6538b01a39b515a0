import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { MAX_LISTED_MAZES } from '../../../shared/modes/settings.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { withWords } from '../../state/language.js';
import { showToast } from '../../state/messages.js';
import { IconButton } from '../parts/icon.js';
import type { RoomProps } from '../room-props.js';

type AddMazesDialog = typeof import('./add-mazes.js').AddMazesDialog;

/**
 * The dialog brings the maze reader, so it is fetched when it is asked for.
 * It is apart from its button, which moves when the list gets its first maze.
 */
export function useAddMazes({ client, room }: RoomProps): Record<'button' | 'dialog', ComponentChildren> {
  const loaded = useSignal<{ Dialog: AddMazesDialog } | null>(null);
  const open = (): void =>
    void withWords(import('./add-mazes.js')).then(
      ({ AddMazesDialog: Dialog }) => (loaded.value = { Dialog }),
      () => showToast(t('common.notLoadedReload')),
    );
  const Dialog = loaded.value?.Dialog;
  return {
    button: (
      <button disabled={room.playlist.mazes.length >= MAX_LISTED_MAZES} onClick={open}>
        {t('lobby.addMazes')}
      </button>
    ),
    dialog: Dialog && <Dialog client={client} room={room} onClose={() => (loaded.value = null)} />,
  };
}

interface PlaylistProps extends RoomProps {
  disabled: boolean;
  addButton: ComponentChildren;
}

/** The mazes from the editor that the room plays through. */
export function Playlist({ client, room, disabled, addButton }: PlaylistProps): VNode | null {
  const { mazes, next } = room.playlist;
  if (mazes.length === 0 || !room.allows.settings) return null;
  return (
    <div class="playlist">
      <h3>{t('lobby.playlist')}</h3>
      <ol aria-label={t('lobby.playlist')}>
        {mazes.map(({ id, title, rows, cols }, place) => (
          <li key={id}>
            <bdi>{title || t('lobby.untitled', { number: id + 1 })}</bdi>
            <small>{t('common.size', { rows, cols })}</small>
            {place === next && mazes.length > 1 && <span class="tag">{t('lobby.next')}</span>}
            {!disabled && (
              <IconButton
                icon="close"
                label={t('lobby.removeMaze', { number: place + 1 })}
                onClick={onSingleClick(() => client.send({ type: 'remove-maze', maze: id }))}
              />
            )}
          </li>
        ))}
      </ol>
      {!disabled && <p class="hint">{t('lobby.playlistKept')}</p>}
      {!disabled && addButton}
    </div>
  );
}
