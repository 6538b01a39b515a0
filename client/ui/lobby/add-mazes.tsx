import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Reading } from '../../../shared/maze/read/index.js';
import { MAX_LISTED_MAZES } from '../../../shared/modes/settings.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { type MazeOffer, offersIn, offersInFile, sendOffers } from '../../state/maze-offers.js';
import { hrefFor } from '../../state/route.js';
import { Dialog } from '../parts/dialog.js';
import { FileButton } from '../parts/files.js';
import { MazeText } from '../parts/maze-text.js';
import { legendText, notesText, unreadText } from '../parts/reading-words.js';
import type { RoomProps } from '../room-props.js';

export function AddMazesDialog({ client, room, onClose }: RoomProps & { onClose: () => void }): VNode {
  const text = useSignal('');
  const problem = useSignal<() => string>(() => '');
  const added = useSignal<readonly { title?: string; reading: Reading }[]>([]);

  /** None is sent unless all can be raced, so the text can be mended and tried again. */
  const add = async (read: () => MazeOffer[] | Promise<MazeOffer[]>): Promise<void> => {
    try {
      const offers = await read();
      const free = MAX_LISTED_MAZES - room.playlist.mazes.length;
      if (offers.length > free) return void (problem.value = () => t('editor.listFull', { count: free }));
      added.value = offers.flatMap(({ title, reading }) => (reading ? { title, reading } : []));
      if (added.value.length === 0) onClose();
      await sendOffers(offers, (offer) => client.send({ type: 'add-maze', ...offer }));
    } catch (error) {
      problem.value = () => unreadText(error);
    }
  };
  const readFiles = async (files: readonly File[]): Promise<MazeOffer[]> => {
    const offers: MazeOffer[] = [];
    // One at a time, since a decoded picture is large.
    for (const file of files) offers.push(...(await offersInFile(file)));
    return offers;
  };

  if (added.value.length > 0) {
    return (
      <Dialog key="added" title={t('editor.added')} onClose={onClose}>
        {added.value.map(({ title, reading }, at) => (
          <div key={at} class="hint reading">
            {title && (
              <h3 dir="auto" translate={false}>
                {title}
              </h3>
            )}
            <p>{legendText(reading)}</p>
            <p>{notesText(reading)}</p>
          </div>
        ))}
        <button class="primary" onClick={onClose}>
          {t('editor.done')}
        </button>
      </Dialog>
    );
  }

  return (
    <Dialog title={t('lobby.addMazes')} onClose={onClose}>
      <p class="hint">{t('editor.addHow')}</p>
      <a class="button quiet" href={hrefFor(paths.editor)} target="_blank">
        {t('home.editor')}
      </a>
      <MazeText label={t('editor.addText')} rows={5} text={text} problem={problem.value()} />
      <div class="fields">
        <FileButton
          label={t('editor.openFiles')}
          multiple
          onFile={(...files) => void add(() => readFiles(files))}
        />
        <button class="primary" onClick={() => void add(() => offersIn(text.value))}>
          {t('editor.add')}
        </button>
      </div>
    </Dialog>
  );
}
