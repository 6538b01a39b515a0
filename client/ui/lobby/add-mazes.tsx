import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MazeError } from '../../../shared/maze/maze.js';
import { MAX_TEXT_LENGTH } from '../../../shared/maze/read/index.js';
import { MAX_LISTED_MAZES } from '../../../shared/protocol/settings.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { faultText } from '../../languages/words.js';
import { type MazeOffer, offersIn, sendOffers } from '../../state/maze-offers.js';
import { hrefFor } from '../../state/route.js';
import { Dialog } from '../parts/dialog.js';
import { FileButton } from '../parts/files.js';
import { MazeText } from '../parts/maze-text.js';
import type { RoomProps } from '../room-props.js';

export function AddMazesDialog({ client, room, onClose }: RoomProps & { onClose: () => void }): VNode {
  const text = useSignal('');
  const problem = useSignal('');

  /** None is sent unless all can be raced, so the text can be mended and tried again. */
  const add = async (read: () => MazeOffer[] | Promise<MazeOffer[]>): Promise<void> => {
    try {
      const offers = await read();
      const free = MAX_LISTED_MAZES - room.playlist.mazes.length;
      if (offers.length > free) return void (problem.value = t('editor.listFull', { count: free }));
      onClose();
      await sendOffers(offers, (offer) => client.send({ type: 'add-maze', ...offer }));
    } catch (error) {
      problem.value = error instanceof MazeError ? faultText(error.fault) : t('replay.unreadable');
    }
  };
  const readFiles = async (files: readonly File[]): Promise<MazeOffer[]> => {
    const texts = await Promise.all(files.map((file) => file.slice(0, MAX_TEXT_LENGTH + 1).text()));
    return texts.flatMap((each, at) => offersIn(each, files[at]!.name));
  };

  return (
    <Dialog title={t('lobby.addMazes')} onClose={onClose}>
      <p class="hint">{t('editor.addHow')}</p>
      <a class="button quiet" href={hrefFor(paths.editor)} target="_blank">
        {t('home.editor')}
      </a>
      <MazeText label={t('editor.addText')} rows={5} text={text} problem={problem.value} />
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
