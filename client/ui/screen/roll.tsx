import type { ComponentChildren, VNode } from 'preact';
import type { EmoteName } from '../../../shared/protocol/people.js';
import type { Look, Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { Who } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';
import { Emote } from '../race/emotes.js';
import { ProgramMark } from '../race/program-mark.js';

const [MOST_IN_ONE_COLUMN, LONGEST_COLUMN] = [10, 18];

export interface Line {
  /** A side that has no kit has no look. */
  readonly person: Omit<Person, 'look'> & { readonly look?: Look };
  readonly place?: number;
  /** It takes the place of the keys. */
  readonly note?: ComponentChildren;
  readonly keys?: string;
  readonly points?: string;
  /** How much of their way they have come, from 0 to 1. */
  readonly progress?: number;
  readonly tone?: 'lead' | 'out' | 'gone';
}

/** A side's lines, or everyone's. */
export interface Section {
  readonly heading?: Line;
  readonly lines: readonly Line[];
}

interface FitProps {
  count: number;
  columns?: number;
  children: ComponentChildren;
}

/** Tells the styles how many rows and columns must fit, from which they size the type. */
export function Fit({
  count,
  columns = count <= MOST_IN_ONE_COLUMN ? 1 : Math.max(2, Math.ceil(count / LONGEST_COLUMN)),
  children,
}: FitProps): VNode {
  const style = { '--columns': columns, '--lines': Math.max(1, Math.ceil(count / columns)) };
  return (
    <div class={columns > 1 ? 'tv-fit columns' : 'tv-fit'} style={style}>
      {children}
    </div>
  );
}

/** Without a bot's tag, since names need the room. */
export function Name({ person }: Pick<Line, 'person'>): VNode {
  const { look, name } = person;
  return look ? <Who person={{ ...person, look, skill: null }} /> : <span class="who">{name}</span>;
}

function Row({ line, emote, isHeading }: { line: Line; emote?: EmoteName; isHeading?: true }): VNode {
  const { person, place, note, keys, points, progress = 0, tone = '' } = line;
  return (
    <li class={`${tone} ${isHeading ? 'heading' : ''}`} style={{ '--progress': progress }}>
      {place !== undefined && <b class={`place place-${place}`}>{place}</b>}
      <Name person={{ ...person, isProgram: false }} />
      <ProgramMark isProgram={person.isProgram} />
      {emote && <Emote name={emote} />}
      {note ? (
        <small>{note}</small>
      ) : (
        keys && (
          <small class="keys">
            <Icon name="key" />
            {keys}
            <span class="unseen"> {t('common.keys')}</span>
          </small>
        )
      )}
      {points && <b class="points">{points}</b>}
    </li>
  );
}

interface RollProps {
  label: string;
  sections: readonly Section[];
  emotes?: ReadonlyMap<string, EmoteName>;
}

/** Lists everyone at once, as large as the space allows. */
export function Roll({ label, sections, emotes }: RollProps): VNode {
  const lengths = sections.map(({ heading, lines }) => lines.length + (heading ? 1 : 0));
  const lists = sections.map(({ heading, lines }) => (
    <ol key={heading?.person.id} class="tv-roll" aria-label={heading?.person.name ?? label}>
      {heading && <Row line={heading} isHeading />}
      {lines.map((line) => (
        <Row key={line.person.id} line={line} emote={emotes?.get(line.person.id)} />
      ))}
    </ol>
  ));
  if (sections.length <= 1) return <Fit count={lengths[0] ?? 0}>{lists}</Fit>;
  // Sides stand two abreast, unless all their lines fit one column.
  const total = lengths.reduce((sum, length) => sum + length);
  const isAbreast = total > MOST_IN_ONE_COLUMN + 2;
  const count = isAbreast ? 2 * Math.max(...lengths) * Math.ceil(sections.length / 2) : total;
  return (
    <Fit count={count} columns={isAbreast ? 2 : 1}>
      <div class="tv-sides">{lists}</div>
    </Fit>
  );
}
