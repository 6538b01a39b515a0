import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import type { Playback } from '../../picture/playback.js';
import { sidesViewOf } from '../modes/index.js';
import { DialogButton } from '../parts/dialog.js';
import { ResultsTable } from '../results/results-table.js';
import { SidesTable } from '../results/sides-results.js';
import '../../styles/results.css';

function Table({ playback }: { playback: Playback }): VNode {
  const { mode } = playback.scenery;
  const view = sidesViewOf(mode.name);
  const rows = playback.results();
  if (!view) return <ResultsTable rows={rows} hasPoints={false} />;
  return <SidesTable rows={rows} mode={mode.name} view={view} />;
}

export function ResultsButton({ playback }: { playback: Playback }): VNode {
  return (
    <DialogButton icon="cup" title={t('results.title')}>
      <Table playback={playback} />
    </DialogButton>
  );
}
