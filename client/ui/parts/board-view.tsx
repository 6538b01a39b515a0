import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PictureSource } from '../../game/renderer.js';
import { t } from '../../languages/translate.js';
import { withWords } from '../../state/language.js';

/** Phaser is most of the download, so it loads behind the menu. */
export function loadRenderer(): Promise<typeof import('../../game/renderer.js')> {
  return import('../../game/renderer.js').then((module) => withWords(module.fontLoaded.then(() => module)));
}

/** Where a race is framed. Its canvas may reach beyond it, under a HUD. `source` must be the same object from one render to the next. */
export function BoardView({ source, quiet }: { source: PictureSource; quiet?: boolean }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const status = useSignal<'loading' | 'ready' | 'failed'>('loading');
  useEffect(() => {
    const ended = loadRenderer().then(
      ({ renderer }) => {
        status.value = 'ready';
        return holder.current && renderer.present(holder.current, holder.current.parentElement!, source);
      },
      () => void (status.value = 'failed'),
    );
    return () => void ended.then((end) => end?.());
  }, [source, status]);
  return (
    <div class="board-view">
      <div class="renderer-holder" ref={holder} role="img" aria-label={t('common.maze')} />
      {!quiet && status.value === 'loading' && <p class="board-status">{t('common.boardLoading')}</p>}
      {!quiet && status.value === 'failed' && (
        <p class="board-status">
          {t('common.boardFailed')} <button onClick={() => location.reload()}>{t('common.reload')}</button>
        </p>
      )}
    </div>
  );
}
