import type { VNode } from 'preact';
import { announcement, toast } from '../state/messages.js';
import { route } from '../state/route.js';
import { Home } from './home/home.js';
import { Notice } from './parts/page.js';
import { RoomScreen } from './room.js';

function Screen(): VNode {
  const where = route.value;
  if (where.page === 'home') return <Home />;
  if (where.page === 'room') return <RoomScreen key={where.code} code={where.code} />;
  return <Notice title="A dead end" text="There is no page at this address." />;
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
