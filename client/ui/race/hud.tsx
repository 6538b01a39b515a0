import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../../shared/base/numbers.js';
import { keysHeld } from '../../../shared/maze/keys.js';
import { isHunter } from '../../../shared/mechanics/hunt/hunt.js';
import { clockTicksOf } from '../../../shared/mechanics/teams/teams.js';
import type { Standing } from '../../../shared/race/standings.js';
import type { Level, Racer, RaceState } from '../../../shared/race/state.js';
import { language, t } from '../../languages/translate.js';
import { clockText, ordinal } from '../../languages/words.js';
import type { Ghost } from '../../picture/ghost.js';
import type { Scenery } from '../../picture/picture.js';
import { MODE_VIEWS } from '../modes/index.js';
import type { Listing } from '../modes/view.js';
import { Who } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';

const MOST_LISTED = 8;

/** From 0, just spent, to 1, ready. */
export function dashCharge({ rules }: Level, racer: Readonly<Racer>, tick: number): number {
  return clamp(1 - (racer.dashReadyAt - tick) / rules.dashRechargeTicks, 0, 1);
}

interface StatsProps {
  scenery: Scenery;
  state: RaceState;
  focus: number | null;
  rows: readonly Standing[] | null;
}

export function Stats({ scenery, state, focus, rows }: StatsProps): VNode {
  const { level, entrants, mode } = scenery;
  const racer = state.racers[focus ?? -1];
  const place = rows?.find((row) => row.racer === focus)?.place;
  const figure =
    racer &&
    (MODE_VIEWS[mode.name]?.figure({ scenery, state, index: focus!, racer }, rows!) ?? {
      name: t('common.place'),
      value: place === undefined ? '?' : ordinal(place),
      of: entrants.length,
    });

  const clockTicks = clockTicksOf(level);
  const ticks = clockTicks ? clockTicks - state.tick : (racer?.finishTick ?? state.tick);
  return (
    <dl class="stats">
      <div class="clock">
        <dt>{clockTicks ? t('race.timeLeft') : t('race.time')}</dt>
        <dd>
          <span role="timer" translate={false}>
            {clockText(ticks, 1)}
          </span>
        </dd>
      </div>
      {figure && (
        <div class="figure">
          <dt>{figure.name}</dt>
          <dd>
            {figure.value}
            {figure.of !== undefined && <small>/{figure.of}</small>}
          </dd>
        </div>
      )}
      {racer && racer.keysNeeded > 0 && !isHunter(racer) && (
        <div>
          <dt>{t('common.keys')}</dt>
          <dd class="keys">
            <span class="unseen">
              {t('race.keysHeld', { held: keysHeld(racer), needed: racer.keysNeeded })}
            </span>
            <b key={keysHeld(racer)} aria-hidden="true">
              <Icon name="key" />
              {keysHeld(racer)}
              <small>/{racer.keysNeeded}</small>
            </b>
          </dd>
        </div>
      )}
    </dl>
  );
}

interface LeadersProps {
  scenery: Scenery;
  state: RaceState;
  rows: readonly Standing[];
  focus: number | null;
  awayIds?: readonly string[];
}

function noteOn({ finishTick, retired }: Standing, isAway: boolean): string {
  if (finishTick !== null) return clockText(finishTick, 1);
  if (retired) return t('common.left');
  return isAway ? t('common.away') : '';
}

function placeListings({ scenery, state, rows, focus, awayIds = [] }: LeadersProps): Listing[] {
  return rows.map((row) => {
    const entrant = scenery.entrants[row.racer]!;
    return {
      entrant,
      place: row.place,
      note: noteOn(row, awayIds.includes(entrant.id)),
      keys: row.keysNeeded > 0 ? `${keysHeld(state.racers[row.racer]!)}/${row.keysNeeded}` : '',
      isFocus: row.racer === focus,
    };
  });
}

/** The leaders, and the followed racer however far back. */
export function Leaders(props: LeadersProps): VNode {
  const { scenery, state, rows, focus } = props;
  const listings =
    MODE_VIEWS[scenery.mode.name]?.listings(scenery, state, rows, focus) ?? placeListings(props);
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
  const who = useMemo(() => <Who person={{ name: entrant.name, look: entrant.look }} />, [entrant]);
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
