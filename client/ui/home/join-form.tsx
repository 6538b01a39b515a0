import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { CODE_LENGTH, normaliseCode } from '../../../shared/protocol/room-code.js';
import { t } from '../../languages/translate.js';
import { refusalText } from '../../languages/words.js';
import { asRefusal, findRoom } from '../../net/api.js';
import { preferences } from '../../state/preferences.js';
import { takeProfileLink } from '../../state/profile/link.js';
import { BASE, goToRoom } from '../../state/route.js';

export function JoinForm(): VNode {
  const typed = useSignal('');
  /** Put into words as it is shown, since the language may change meanwhile. */
  const problem = useSignal<(() => string) | null>(null);
  const join = async (): Promise<void> => {
    if (takeProfileLink(typed.value)) return;
    const code = normaliseCode(typed.value);
    if (code.length !== CODE_LENGTH) {
      problem.value = () => t('home.codeLength', { count: CODE_LENGTH });
      return;
    }
    try {
      goToRoom((await findRoom(BASE, code)).code);
    } catch (error) {
      problem.value = () => refusalText(asRefusal(error));
    }
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void join();
  };
  return (
    <form class="join" onSubmit={onSubmit}>
      <input
        type="text"
        class={preferences.hideCode.value ? 'masked' : undefined}
        aria-label={t('home.roomCode')}
        aria-invalid={problem.value !== null}
        placeholder={t('home.roomCode')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed.value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          problem.value = null;
        }}
      />
      <button>{t('home.join')}</button>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value()}
        </p>
      )}
    </form>
  );
}
