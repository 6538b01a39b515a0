import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_REPLAY_LENGTH, parseReplay, ReplayError } from '../../../shared/protocol/replay-check.js';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import { asRefusal } from '../../net/api.js';
import { loadReplay } from '../../state/archive.js';
import { dropTarget, FileButton } from '../parts/files.js';
import { useLoaded } from '../parts/hooks.js';
import { Notice } from '../parts/page.js';
import { Viewer } from './viewer.js';

export function ReplayPage({ id }: { id: string | null }): VNode {
  const stored = useLoaded(() => (id === null ? Promise.resolve(null) : loadReplay(id)), id);
  const opened = useSignal<ReplayFile | null>(null);
  const problem = useSignal<string | null>(null);
  const open = async (file: File): Promise<void> => {
    try {
      opened.value = parseReplay(await file.slice(0, MAX_REPLAY_LENGTH + 1).text());
    } catch (error) {
      problem.value = error instanceof ReplayError ? error.message : 'That file could not be read.';
    }
  };
  const onFile = (file: File): void => void open(file);

  if (opened.value) return <Viewer file={opened.value} id={null} />;
  if (stored.value) return <Viewer file={stored.value} id={id} />;
  if (id !== null && stored.error === undefined)
    return <Notice waiting title="Replay" text="Fetching the race…" />;
  const text =
    stored.error === undefined
      ? 'Every finished race has a replay link on its results. Or open one that you downloaded.'
      : asRefusal(stored.error).message;
  return (
    <div class="drop-zone" {...dropTarget(onFile)}>
      <Notice
        title={stored.error === undefined ? 'Watch a replay' : 'No replay'}
        text={problem.value ?? text}
      >
        <FileButton label="Open a replay file" onFile={onFile} />
      </Notice>
    </div>
  );
}
