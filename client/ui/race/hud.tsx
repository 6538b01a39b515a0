import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { keysHeld } from '../../../shared/maze/keys.js';
import type { Paced } from '../../../shared/race/pace.js';
import { language, t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { looksOf } from '../../mechanics/index.js';
import type { Ghost } from '../../picture/ghost.js';
import { momentOf } from '../../picture/picture.js';
import { Relaxed } from '../helps/marks.js';
import { MODE_VIEWS } from '../modes/index.js';
import type { Listing, Table } from '../modes/view.js';
import { Who } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';
import { ProgramMark } from './program-mark.js';

const MOST_LISTED = 8;

/** There is room for only one name, so a relaxed clock shows its pace and only speaks the other. */
function ClockName({ relaxed, countsDown }: Paced & { countsDown: boolean }): ComponentChildren {
  const name = t(countsDown ? 'race.timeLeft' : 'race.time');
  if (!relaxed) return name;
  const [shown, spoken] = countsDown ? [name, t('helps.relaxed')] : [t('helps.relaxed'), name];
  return (
    <>
      <Relaxed text={shown} /> <span class="unseen">{spoken}</span>
    </>
  );
}

/** `ticksLeft` is given once the race is about to be closed, and then takes the clock's place. */
export function Stats({
  scenery,
  state,
  focus,
  rows,
  ticksLeft,
}: Omit<Table, 'awayIds'> & { ticksLeft?: number }): VNode {
  const moment = momentOf(scenery, state, focus);
  const racer = moment?.racer;
  const stat = moment && MODE_VIEWS[scenery.mode.name].stat(moment, rows);
  const clockTicks = looksOf(scenery.level).clockTicks?.(scenery.level);
  const left = ticksLeft ?? (clockTicks && clockTicks - state.tick);
  return (
    <dl class="stats">
      <div class={ticksLeft === undefined ? 'clock' : 'clock closing'}>
        <dt>
          <ClockName relaxed={scenery.relaxed} countsDown={left !== undefined} />
        </dt>
        <dd>
          <span role="timer" translate={false}>
            {clockText(left ?? racer?.finishTick ?? state.tick, 1)}
          </span>
        </dd>
      </div>
      {stat && (
        <div class="figure">
          <dt>{stat.name}</dt>
          <dd>
            {stat.value}
            <small>/{stat.of}</small>
          </dd>
        </div>
      )}
      {/* The board shows them beside the racer. */}
      {racer && racer.keysNeeded > 0 && !racer.intangible && (
        <div class="unseen">
          <dt>{t('common.keys')}</dt>
          <dd>{t('race.keysHeld', { held: keysHeld(racer), needed: racer.keysNeeded })}</dd>
        </div>
      )}
    </dl>
  );
}

/** The leaders, and the followed racer however far back. */
export function Leaders(table: Table): VNode | null {
  if (table.rows.length === 0) return null;
  const listings = MODE_VIEWS[table.scenery.mode.name].listings(table);
  return (
    <ol class="leaders" aria-label={t('common.standings')}>
      {listings
        .filter(({ isFocus }, index) => index < MOST_LISTED || isFocus)
        .map((listing) => (
          <Leader key={listing.entrant.id} {...listing} />
        ))}
    </ol>
  );
}

/** The list is drawn ten times a second, and Preact skips an element that it has seen before. */
function Leader({ entrant, place, note, keys, isFocus }: Listing): VNode {
  const who = useMemo(
    () => (
      <>
        <Who person={{ name: entrant.name, look: entrant.look, helps: entrant.helps }} />
        <ProgramMark isProgram={entrant.isProgram} />
      </>
    ),
    [entrant, language.value],
  );
  const tag = useMemo(() => tagOf(note, keys), [note, keys, language.value]);
  return useMemo(
    () => (
      <li class={isFocus ? 'me' : undefined}>
        {place !== undefined && <b>{place}</b>}
        {who}
        {tag}
      </li>
    ),
    [isFocus, place, who, tag],
  );
}

function tagOf(note: string, keys: string): VNode | null {
  if (note) return <small class={note === t('common.away') ? 'tag away' : 'tag'}>{note}</small>;
  if (!keys) return null;
  return (
    <small class="tag key-count">
      <Icon name="key" />
      {keys}
      <span class="unseen"> {t('common.keys')}</span>
    </small>
  );
}

export function GhostTimes({ ghosts }: { ghosts: readonly Ghost[] }): VNode | null {
  if (ghosts.length === 0) return null;
  return (
    <ul class="leaders" aria-label={t('race.ghosts')}>
      {ghosts.map(({ entrant: { name, look }, result: { finishTick } }, index) => (
        <li key={index} class="ghost">
          <Who person={{ name, look }} />
          <small class="tag">
            <span class="ghost-word">{t('race.ghost')}</span> {finishTick !== null && clockText(finishTick)}
          </small>
        </li>
      ))}
    </ul>
  );
}
