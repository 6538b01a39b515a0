import type { VNode } from 'preact';
import type { Entrant, Person } from '../../../shared/protocol/messages.js';
import type { Look } from '../../../shared/protocol/people.js';
import { INK, inkOf } from '../../art/palette.js';
import { EYES_PATH, racerPath } from '../../art/shapes.js';

export function Avatar({ look }: { look: Look }): VNode {
  return (
    <svg class="avatar" viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
      <path
        d={racerPath(look)}
        fill={inkOf(look)}
        stroke={inkOf(look)}
        stroke-width=".16"
        stroke-linejoin="round"
      />
      <path d={EYES_PATH} fill={INK.night} />
    </svg>
  );
}

interface WhoProps {
  person: Omit<Person | Entrant, 'id'> & { skill?: string | null };
  note?: string;
}

/** `bdi` keeps a right-to-left name from reordering the text round it. */
export function Who({ person, note }: WhoProps): VNode {
  return (
    <span class="who">
      <Avatar look={person.look} />
      <bdi>{person.name}</bdi>
      {person.skill && !note && <small class="tag">{person.skill} bot</small>}
      {note && <small class="hint">{note}</small>}
    </span>
  );
}
