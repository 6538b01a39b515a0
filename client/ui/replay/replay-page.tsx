import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MAX_REPLAY_LENGTH, parseReplay, ReplayError } from '../../../shared/protocol/replay-check.js';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import { t } from '../../languages/translate.js';
import { refusalText } from '../../languages/words.js';
import { asRefusal } from '../../net/api.js';
import { loadReplay } from '../../state/archive.js';
import { dropTarget, FileButton } from '../parts/files.js';
import { useLoaded } from '../parts/hooks.js';
import { Notice, Page } from '../parts/page.js';
import { RecentRuns } from './recent-runs.js';
import { Viewer } from './viewer.js';

export function ReplayPage({ id }: { id: string | null }): VNode {
  const stored = useLoaded(() => (id === null ? Promise.resolve(null) : loadReplay(id)), id);
  const opened = useSignal<ReplayFile | null>(null);
  const fault = useSignal<ReplayError['fault'] | 'unreadable' | null>(null);
  const problem = fault.value && t(`replay.${fault.value}`);
  const open = async (file: File): Promise<void> => {
    try {
      opened.value = parseReplay(await file.slice(0, MAX_REPLAY_LENGTH + 1).text());
    } catch (error) {
      fault.value = error instanceof ReplayError ? error.fault : 'unreadable';
    }
  };
  const onFile = (file: File): void => void open(file);

  if (opened.value) return <Viewer file={opened.value} id={null} />;
  if (stored.value) return <Viewer {...stored.value} />;
  if (id !== null && stored.error === undefined)
    return <Notice waiting title={t('daily.replay')} text={t('replay.fetching')} />;
  const fileButton = <FileButton label={t('replay.open')} onFile={onFile} />;
  const actions = (
    <>
      <p class={problem ? 'hint problem' : 'hint'} role="alert">
        {problem}
      </p>
      {fileButton}
    </>
  );
  return (
    <div class="drop-zone" {...dropTarget(onFile)}>
      {stored.error === undefined ? (
        <Page class="narrow" title={t('home.replays')} actions={actions}>
          <section class="card" aria-label={t('replay.recent')}>
            <h2>{t('replay.recent')}</h2>
            <RecentRuns />
          </section>
        </Page>
      ) : (
        <Notice title={t('replay.none')} text={problem ?? refusalText(asRefusal(stored.error))}>
          {fileButton}
        </Notice>
      )}
    </div>
  );
}
