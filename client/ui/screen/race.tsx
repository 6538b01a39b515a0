import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { rowOf } from '../../../shared/maze/grid.js';
import { pursuitNumbers } from '../../../shared/mechanics/pursuit.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { seconds } from '../../../shared/race/rules.js';
import { isWin } from '../../../shared/race/standings.js';
import { isRunning } from '../../../shared/race/state.js';
import type { PictureSource } from '../../game/renderer.js';
import { t } from '../../languages/translate.js';
import { worldLookOf } from '../../mechanics/index.js';
import type { LiveRace } from '../../net/live-race.js';
import { standingsIn } from '../../picture/picture.js';
import { SlowMotion } from '../finish/slow-motion.js';
import { useLingering } from '../finish/use-ending.js';
import { sidesViewOf } from '../modes/index.js';
import { MODE_SUMMARIES } from '../modes/summaries.js';
import type { SidesView } from '../modes/view.js';
import { Avatar } from '../parts/avatar.js';
import { BoardView } from '../parts/board-view.js';
import { useTicker } from '../parts/hooks.js';
import { Countdown } from '../race/countdown.js';
import { playCue } from '../race/play-cue.js';
import { useMusic } from '../race/use-music.js';
import { headline } from '../results/headline.js';
import { BoardNames } from './board-names.js';
import { orderOf, type RaceOrder } from './race-order.js';
import { RaceSide, type ScreenRaceProps } from './race-side.js';

/** Any quicker, and a list of 32 could not be read. */
const ORDER_MS = 600;
const WINNER_TICKS = seconds(3);

/** From the settled state, so that it never has to take a win back. */
function useOrder({ room, race }: ScreenRaceProps): { current: RaceOrder } {
  useTicker(ORDER_MS);
  const { scenery } = race;
  const state = race.prediction.confirmed;
  const awayIds = room.members.filter(({ away }) => away).map(({ id }) => id);
  const table = { scenery, state, rows: standingsIn(scenery, state), focus: null, awayIds };
  const latest = useRef<RaceOrder | null>(null);
  return Object.assign(latest, { current: orderOf(table, latest.current) });
}

/** Where all are on one side, following any of them makes the board show only the keys that are left. */
function racerToFollow({ scenery, prediction }: LiveRace): number | null {
  if (scenery.entrants.length > 1 && MODE_SUMMARIES[scenery.mode.name].sides?.length !== 0) return null;
  return Math.max(
    0,
    prediction.confirmed.racers.findIndex((racer) => racer && isRunning(racer)),
  );
}

function Lesson({ room, race, view }: ScreenRaceProps & { view: SidesView }): VNode {
  const { picture, rules } = view.lesson(race.scenery, null);
  return (
    <section class="card tv-lesson">
      <h2>{view.title(room)}</h2>
      {picture}
      <ul>
        {rules.map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </ul>
      <p class="hint">{t('race.othersReading')}</p>
    </section>
  );
}

/** Who has won, as they get out and again at the end. */
function Winner({
  screen,
  room,
  race: { scenery },
  order,
}: ScreenRaceProps & { order: RaceOrder }): VNode | null {
  const [results, view] = [screen.ending.value, sidesViewOf(scenery.mode.name)];
  const rows = results?.rows ?? order.table.rows;
  const won = rows.filter(isWin);
  const isNews = !view && order.table.state.tick < (won[0]?.finishTick ?? -Infinity) + WINNER_TICKS;
  if (!results && !isNews) return null;
  const winners = won.map(({ racer }) => entrantAt(scenery, racer));
  const outcome = { of: pursuitNumbers.isIn(scenery.level) ? 'match' : 'race', winners } as const;
  // While the rest still run, it keeps away from the exit.
  const { maze, exits } = scenery.level;
  const side = results ? '' : rowOf(maze, exits[0]!) < maze.rows / 2 ? 'below' : 'above';
  return (
    <p class={`tv-winner ${side}`}>
      {winners[0] && <Avatar look={winners[0].look} mood="cheer" />}
      <span>
        {(results && view?.headline(results, undefined)) ??
          headline(outcome, rows.length, undefined, room.match.rounds > 1)}
      </span>
    </p>
  );
}

export function ScreenRace(props: ScreenRaceProps): VNode {
  const { screen, room, race } = props;
  const order = useOrder(props);
  const photoFinish = useLingering({ race, results: screen.ending.value, onEnd: () => screen.showPhase() });
  useMusic(screen);
  const source = useMemo((): PictureSource => {
    const names = new BoardNames();
    return {
      picture() {
        const live = screen.race.peek();
        // A pause is no time to plan in.
        if (!live || live.isPaused) return null;
        const tick = live.tickToShow(screen.ending.peek() !== null);
        return { ...live.picture(racerToFollow(live), tick), isUnnamed: true };
      },
      annotate: (drawing) => names.draw(drawing, order.current, performance.now()),
      emotes: () => screen.chat.emotes.peek(),
      showsWhole: () => true,
      onCue(cue, picture) {
        const { leadingRacer, leadingTeam } = order.current;
        playCue(cue, { ...picture, focus: picture.focus ?? leadingRacer ?? leadingTeam[0] ?? null });
      },
    };
  }, [screen]);
  const style = { background: worldLookOf(race.scenery.level).backdrop };
  if (photoFinish)
    return (
      <main class="race film" data-state="photo-finish" style={style}>
        <SlowMotion finish={photoFinish} onEnd={() => screen.showPhase()} />
      </main>
    );
  const lesson = room.phase.name === 'race' && room.phase.hasLesson && sidesViewOf(race.scenery.mode.name);
  const state = race.isPaused ? 'paused' : lesson ? 'lesson' : race.countdownMs > 0 ? 'countdown' : 'race';
  return (
    <main class="tv-race" data-state={state} style={style}>
      <div class="tv-board">
        <BoardView source={source} quiet />
        {race.isPaused ? (
          <p class="tv-winner">{t('race.hostPaused')}</p>
        ) : lesson ? (
          <Lesson {...props} view={lesson} />
        ) : (
          <Countdown race={race} zooms={false} />
        )}
        <Winner {...props} order={order.current} />
      </div>
      <RaceSide {...props} order={order.current} />
    </main>
  );
}
