import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { levelFromWire } from '../../../shared/protocol/wire-level.js';
import type { ResultRow, Results } from '../../../shared/protocol/messages.js';
import { unpackRoute } from '../../../shared/protocol/route-codec.js';
import { isAssisted } from '../../../shared/race/helps.js';
import { medalFor, medalTicks, nextMedal } from '../../../shared/race/medals.js';
import type { Level } from '../../../shared/race/state.js';
import { bestRoute, parFor, routeAhead } from '../../../shared/routes/plan.js';
import { INK, inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { clockText, gapText } from '../../languages/words.js';
import { Select } from '../parts/fields.js';
import { MazeFigure, routePath } from '../parts/maze-figure.js';
import { MedalBadge } from '../parts/medal.js';
import { WatchSearchButton } from '../search/watch-search.js';

function Figures({ row, level, results }: { row: ResultRow; level: Level; results: Results }): VNode {
  const { fog } = results;
  // A stage has medals of its own, and these are for a time.
  const hasMedal = results.stageRun === undefined && !isAssisted(results, row.entrant);
  const parTicks = row.keysNeeded === level.keys.length ? level.parTicks : parFor(level, row.keysNeeded);
  const bestSteps = routeAhead(level, level.start, { keys: 0, keysNeeded: row.keysNeeded }, Infinity).length;
  const medal = medalFor(row.finishTick, parTicks, fog);
  const next = nextMedal(medal);
  const overPar = row.finishTick === null ? null : row.finishTick - parTicks;
  return (
    <dl class="figures">
      {hasMedal && (
        <div class={`medal ${medal ?? ''}`}>
          <dt>
            {next
              ? t('results.medalAt', {
                  medal: t(`medal.${next}`),
                  time: clockText(medalTicks(next, parTicks, fog)),
                })
              : t('results.topMedal')}
          </dt>
          <dd>
            <MedalBadge medal={medal} />
            {medal ? t(`medal.${medal}`) : t('results.noMedal')}
          </dd>
        </div>
      )}
      <div>
        <dt>{t('results.par', { time: clockText(parTicks) })}</dt>
        <dd>{overPar === null ? '–' : `${overPar < 0 ? '−' : '+'}${gapText(overPar)}`}</dd>
      </div>
      <div>
        <dt>{t('results.wasted')}</dt>
        <dd>{Math.max(0, row.steps + row.stepsLeft - bestSteps)}</dd>
      </div>
      <div>
        <dt>{t('results.caught')}</dt>
        <dd>{row.catches}</dd>
      </div>
    </dl>
  );
}

/** One racer's route over the best one, with the fog lifted. */
export function Review({ results, first }: { results: Results; first: ResultRow }): VNode {
  const racer = useSignal(first.racer);
  const level = useMemo(() => levelFromWire(results.level), [results.level]);
  const resultOf = (wanted: number): ResultRow => results.rows.find((row) => row.racer === wanted)!;
  const row = resultOf(racer.value);
  const best = useMemo(() => bestRoute(level, row.keysNeeded), [level, row.keysNeeded]);
  const route = unpackRoute(level, level.start, row.route);
  return (
    <section class="card review" aria-label={t('results.route')}>
      <MazeFigure layout={level} label={t('results.routeFigure', { name: row.entrant.name })}>
        <path d={routePath(level.maze, best)} stroke={INK.light} stroke-opacity=".22" stroke-width="1" />
        <path
          key={row.racer}
          class="drawn-route"
          d={routePath(level.maze, route)}
          pathLength={1}
          stroke={inkOf(row.entrant.look)}
          stroke-width=".34"
        />
      </MazeFigure>
      <div class="review-notes">
        <Figures row={row} level={level} results={results} />
        <Select
          label={t('results.routeOf')}
          hasNames
          value={racer.value}
          options={results.rows.map((each) => each.racer)}
          nameOf={(each) => resultOf(each).entrant.name}
          onChange={(chosen) => (racer.value = chosen)}
        />
        <p class="hint">{t('results.band')}</p>

        <WatchSearchButton layout={level} level={level} />
      </div>
    </section>
  );
}
