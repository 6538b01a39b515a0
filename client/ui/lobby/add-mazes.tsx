import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MazeError } from '../../../shared/maze/maze.js';
import { MAX_TEXT_LENGTH } from '../../../shared/maze/read/index.js';
import { MAX_LISTED_MAZES } from '../../../shared/protocol/settings.js';
import { paths } from '../../../shared/protocol/urls.js';
import { type MazeOffer, offersIn, sendOffers } from '../../state/maze-offers.js';
import { hrefFor } from '../../state/route.js';
import { Dialog } from '../parts/dialog.js';
import { FileButton } from '../parts/files.js';
import { MazeText } from '../parts/maze-text.js';
import type { RoomProps } from '../room-props.js';
import { counted } from '../words.js';

export function AddMazesDialog({ client, room, onClose }: RoomProps & { onClose: () => void }): VNode {
  const text = useSignal('');
  const problem = useSignal('');

  /** None is sent unless all can be raced, so the text can be mended and tried again. */
  const add = async (read: () => MazeOffer[] | Promise<MazeOffer[]>): Promise<void> => {
    try {
      const offers = await read();
      const free = MAX_LISTED_MAZES - room.playlist.mazes.length;
      if (offers.length > free) throw new MazeError(`The list has room for ${counted(free, 'more maze')}.`);
      onClose();
      await sendOffers(offers, (offer) => client.send({ type: 'add-maze', ...offer }));
    } catch (error) {
      problem.value = error instanceof MazeError ? error.message : 'That could not be read.';
    }
  };
  const readFiles = async (files: readonly File[]): Promise<MazeOffer[]> => {
    const texts = await Promise.all(files.map((file) => file.slice(0, MAX_TEXT_LENGTH + 1).text()));
    return texts.flatMap((each, at) => offersIn(each, files[at]!.name));
  };

  return (
    <Dialog title="Add your own mazes" onClose={onClose}>
      <p class="hint">
        Paste links from the{' '}
        <a href={hrefFor(paths.editor)} target="_blank">
          maze editor
        </a>
        , or one maze as text. The room races them in turn.
      </p>
      <MazeText label="Maze links or text" rows={5} text={text} problem={problem.value} />
      <div class="fields">
        <FileButton label="Open files" multiple onFile={(...files) => void add(() => readFiles(files))} />
        <button class="primary" onClick={() => void add(() => offersIn(text.value))}>
          Add
        </button>
      </div>
    </Dialog>
  );
}
