import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { takeProfileLink } from '../../state/profile/link.js';

interface MazeTextProps {
  label: string;
  rows: number;
  text: Signal<string>;
  /** Why the text was refused, if it was. */
  problem: string;
}

export function MazeText({ label, rows, text, problem }: MazeTextProps): VNode {
  return (
    <>
      <textarea
        aria-label={label}
        rows={rows}
        wrap="off"
        spellcheck={false}
        autofocus
        value={text.value}
        onInput={({ currentTarget: { value } }) => takeProfileLink(value) || (text.value = value)}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}
