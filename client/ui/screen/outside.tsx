import type { VNode } from 'preact';
import type { ErrorName } from '../../../shared/protocol/errors.js';
import { type MessageKey, t } from '../../languages/translate.js';
import { Logo } from '../parts/logo.js';
import { isFinal } from './screen-client.js';

type Words = readonly [title: MessageKey, text: MessageKey];

const REASONS: Partial<Record<ErrorName, Words>> = {
  'room-locked': ['ending.room-locked', 'screen.whenUnlocked'],
  'nobody-here': ['room.nobodyHere', 'screen.whenSomeoneComes'],
  'room-full': ['screen.tooMany', 'screen.keepsTrying'],
  unreachable: ['ending.unreachable', 'screen.keepsTrying'],
  'stale-build': ['ending.stale-build', 'screen.keepsTrying'],
  kicked: ['ending.kicked', 'screen.removed'],
  banned: ['ending.banned', 'error.banned'],
  'no-such-room': ['ending.no-such-room', 'screen.gone'],
  'room-deleted': ['ending.room-failed', 'error.room-deleted'],
};

/** Why the screen is not in its room. */
export function Outside({ reason }: { reason: ErrorName | null }): VNode {
  const [title, text]: Words = reason
    ? (REASONS[reason] ?? ['room.joining', 'screen.keepsTrying'])
    : ['room.joining', 'common.oneMoment'];
  const hasStopped = reason !== null && isFinal(reason);
  return (
    <main class="page tv-outside" data-state={hasStopped ? 'stopped' : 'waiting'}>
      <Logo />
      <div role={hasStopped ? 'alert' : 'status'}>
        <h1>{t(title)}</h1>
        <p>{t(text)}</p>
      </div>
      {!hasStopped && <div class="runner" />}
    </main>
  );
}
