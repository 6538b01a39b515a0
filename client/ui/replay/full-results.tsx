import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { levelToWire } from '../../../shared/protocol/wire-level.js';
import type { Playback } from '../../picture/playback.js';
import { MODE_VIEWS } from '../modes/index.js';
import { Dialog } from '../parts/dialog.js';
import { ResultsTable } from '../results/results-table.js';
import { SidesTable } from '../results/sides-results.js';
import '../../styles/results.css';

function Table({ playback }: { playback: Playback }): VNode {
  const { mode, level } = playback.scenery;
  const view = MODE_VIEWS[mode.name];
  const rows = playback.results();
  if (!view) return <ResultsTable rows={rows} hasPoints={false} />;
  return (
    <SidesTable
      results={{ serial: 0, mode: mode.name, level: levelToWire(level), fog: false, rows }}
      view={view}
    />
  );
}

export function ResultsButton({ playback }: { playback: Playback }): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <button onClick={() => (isOpen.value = true)}>Results</button>
      {isOpen.value && (
        <Dialog title="Results" onClose={() => (isOpen.value = false)}>
          <Table playback={playback} />
        </Dialog>
      )}
    </>
  );
}
