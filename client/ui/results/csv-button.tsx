import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { showToast } from '../../state/messages.js';
import type { ResultsProps } from '../room-props.js';

/** By the device's own clock, so that a day's files sort by lesson. */
function fileName(now: Date): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `mazerush-${local.slice(0, 10)}-${local.slice(11, 16).replace(':', '')}.csv`;
}

/** Someone who plays alone has no use for it. */
export function CsvButton({ client, room, results }: ResultsProps): VNode | null {
  if (client.isSolo && room.members.length === 1) return null;
  // The editor saves files too. Imported outright, that code would join the race's download, and bring it to the editor.
  const save = (): void =>
    void Promise.all([import('./csv.js'), import('../parts/files.js')]).then(
      ([{ resultsCsv }, { download }]) => download(fileName(new Date()), resultsCsv(room, results)),
      () => showToast(t('common.notLoadedReload')),
    );
  return (
    <button class="quiet" onClick={save}>
      {t('csv.download')}
    </button>
  );
}
