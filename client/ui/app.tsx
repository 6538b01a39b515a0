import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../languages/translate.js';
import { withWords } from '../state/language.js';
import { isLaunchSlow } from '../state/launch.js';
import { announcement, toast } from '../state/messages.js';
import { cacheGame } from '../state/offline/cache.js';
import { type Route, route } from '../state/route.js';
import { Home } from './home/home.js';
import { loadScreens } from './load-screens.js';
import { DownloadNotice } from './parts/download-notice.js';
import { useLoaded } from './parts/hooks.js';
import { Notice } from './parts/page.js';
import { RoomScreen } from './room.js';

function DeadEnd(): VNode {
  return <Notice title={t('common.deadEnd')} text={t('common.noPage')} />;
}

async function loadPage(where: Route): Promise<VNode> {
  // Most visits never open the editor, which brings the maze reader.
  if (where.page === 'editor')
    return withWords(import('./editor/editor-page.js')).then(({ EditorPage }) => <EditorPage />);
  if (where.page === 'missing') return <DeadEnd />;
  const screens = await loadScreens();
  if (where.page === 'daily') return <screens.DailyPage />;
  if (where.page === 'tour') return <screens.TourPage />;
  if (where.page === 'replay') return <screens.ReplayPage id={where.id} />;
  if (where.page === 'cup') return <screens.CupPage id={where.id} />;
  if (where.page === 'screen') return <screens.ScreenPage code={where.code} />;
  return <screens.ProfilePage />;
}

function LazyPage({ where }: { where: Route }): VNode {
  const { value: page, error } = useLoaded(() => loadPage(where), JSON.stringify(where));
  useEffect(() => page && cacheGame(), [page]);
  return page ?? <DownloadNotice hasFailed={error !== undefined} />;
}

function Screen(): VNode {
  const where = route.value;
  if (where.page === 'home') return <Home />;
  if (where.page === 'room') return <RoomScreen key={where.code} code={where.code} />;
  return <LazyPage where={where} />;
}

export function App(): VNode {
  return (
    <>
      <Screen />
      <div class="toast" role="status">
        {isLaunchSlow.value ? t('room.waitingForServer') : toast.value}
      </div>
      <div class="unseen" aria-live="assertive">
        {announcement.value}
      </div>
    </>
  );
}
