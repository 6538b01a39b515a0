import type { VNode } from 'preact';
import type { ResultRow } from '../../../shared/protocol/messages.js';
import { Who } from '../parts/avatar.js';
import { clockText, counted } from '../words.js';

export function outcomeText({ finishTick, retired, absent, stepsLeft }: ResultRow): string {
  if (finishTick !== null) return clockText(finishTick);
  if (retired) return 'Left';
  return absent ? 'Away' : `${counted(stepsLeft, 'step')} to go`;
}

export function ResultsTable({ rows, myId }: { rows: readonly ResultRow[]; myId?: string }): VNode {
  return (
    <table aria-label="Results">
      <thead>
        <tr>
          <th aria-label="Place">#</th>
          <th class="grow">Racer</th>
          <th>Time</th>
          <th class="spare">Caught</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.racer} class={row.entrant.id === myId ? 'me' : undefined}>
            <td class={`place place-${row.place}`}>{row.place}</td>
            <td class="grow">
              <Who person={row.entrant} />
            </td>
            <td class={row.finishTick === null ? 'hint' : undefined}>{outcomeText(row)}</td>
            <td class="spare">{row.catches}</td>
            <td>+{row.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
