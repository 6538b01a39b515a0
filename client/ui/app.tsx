import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../languages/translate.js';
import { withWords } from '../state/language.js';
import { announcement, toast } from '../state/messages.js';
import { cacheGame } from '../state/offline/cache.js';
import { type Route, route } from '../state/route.js';
import { Home } from './home/home.js';
import { DownloadNotice } from './parts/download-notice.js';
import { useLoaded } from './parts/hooks.js';
import { Notice } from './parts/page.js';
import { RoomScreen } from './room.js';

function DeadEnd(): VNode {
  return <Notice title={t('common.deadEnd')} text={t('common.noPage')} />;
}

/** Pages that most visits never open are fetched when asked for. */
async function loadPage(where: Route): Promise<VNode> {
  if (where.page === 'editor')
    return import('./editor/editor-page.js').then(({ EditorPage }) => <EditorPage />);
  if (where.page === 'daily') return import('./daily/daily-page.js').then(({ DailyPage }) => <DailyPage />);
  if (where.page === 'tour') return import('./tour/tour-page.js').then(({ TourPage }) => <TourPage />);
  if (where.page === 'profile')
    return import('./profile/profile-page.js').then(({ ProfilePage }) => <ProfilePage />);
  if (where.page === 'replay')
    return import('./replay/replay-page.js').then(({ ReplayPage }) => <ReplayPage id={where.id} />);
  if (where.page === 'cup')
    return import('./cup/cup-page.js').then(({ CupPage }) => <CupPage id={where.id} />);
  if (where.page === 'screen')
    return import('./screen/screen-page.js').then(({ ScreenPage }) => <ScreenPage code={where.code} />);
  return <DeadEnd />;
}

function LazyPage({ where }: { where: Route }): VNode {
  const { value: page, error } = useLoaded(() => withWords(loadPage(where)), JSON.stringify(where));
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
        {toast.value}
      </div>
      <div class="unseen" aria-live="assertive">
        {announcement.value}
      </div>
    </>
  );
}
