import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { CODE_LENGTH, normaliseCode } from '../../../shared/protocol/room-code.js';
import { asRefusal, findRoom } from '../../net/api.js';
import { preferences } from '../../state/preferences.js';
import { BASE, goToRoom } from '../../state/route.js';

export function JoinForm(): VNode {
  const typed = useSignal('');
  const problem = useSignal('');
  const join = async (): Promise<void> => {
    const code = normaliseCode(typed.value);
    if (code.length !== CODE_LENGTH) {
      problem.value = `A room code has ${CODE_LENGTH} letters. Ask your host for it.`;
      return;
    }
    try {
      goToRoom((await findRoom(BASE, code)).code);
    } catch (error) {
      problem.value = asRefusal(error).message;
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
        aria-label="Room code"
        aria-invalid={problem.value !== ''}
        placeholder="Room code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed.value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          problem.value = '';
        }}
      />
      <button>Join</button>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
    </form>
  );
}
