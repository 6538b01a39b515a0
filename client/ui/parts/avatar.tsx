import type { VNode } from 'preact';
import type { Entrant, Look, Person } from '../../../shared/race/entrants.js';
import type { Helped } from '../../../shared/race/helps.js';
import { chaserLayers, type Mood, racerLayers } from '../../art/characters.js';
import { t } from '../../languages/translate.js';
import { HelpMarks } from '../helps/marks.js';
import { Layers } from './layers.js';

export function Avatar({ look, mood }: { look: Look; mood?: Mood }): VNode {
  return (
    <svg class="avatar" viewBox="-1.22 -1.18 2.44 2.44" aria-hidden="true">
      <Layers layers={racerLayers(look, mood)} />
    </svg>
  );
}

export function ChaserAvatar(): VNode {
  return (
    <svg class="avatar" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      <Layers layers={chaserLayers('pursuer')} />
    </svg>
  );
}

interface WhoProps {
  person: Omit<Person | Entrant, 'id'> & Helped & { skill?: string | null };
  note?: string;
}

/** `bdi` keeps a right-to-left name from reordering the text round it. */
export function Who({ person, note }: WhoProps): VNode {
  return (
    <span class="who">
      <Avatar look={person.look} />
      <bdi translate={false}>{person.name}</bdi>
      {person.helps && <HelpMarks helps={person.helps} />}
      {person.skill && !note && <small class="tag">{t('common.bot', { skill: person.skill })}</small>}
      {person.isProgram && !note && <small class="tag">{t('common.program')}</small>}
      {note && <small class="hint">{note}</small>}
    </span>
  );
}
