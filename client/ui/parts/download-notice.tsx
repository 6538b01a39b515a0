import type { VNode } from 'preact';
import { Notice } from './page.js';

/** Stands in for a screen whose code is still on its way, or never came. */
export function DownloadNotice({ hasFailed }: { hasFailed: boolean }): VNode {
  if (!hasFailed) return <Notice waiting title="One moment" text="Loading…" />;
  return (
    <Notice title="That did not load" text="The connection dropped, or the game has been updated.">
      <button class="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  );
}
