import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { rowOf } from '../../../shared/maze/grid.js';
import { pursuitNumbers } from '../../../shared/mechanics/pursuit.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { seconds } from '../../../shared/race/rules.js';
import { isWin, type Standing } from '../../../shared/race/standings.js';
import type { RaceState } from '../../../shared/race/state.js';
import { inkOf } from '../../art/palette.js';
import { clockText, ordinal } from '../../languages/words.js';
import type { LiveRace } from '../../net/live-race.js';
import { standingsIn } from '../../picture/picture.js';
import { sidesViewOf } from '../modes/index.js';
import { headline } from '../results/headline.js';
import type { RaceProps } from '../room-props.js';

const SHOWN_TICKS = seconds(2.5);
/** How far past the maze's middle a racer must run before the words change sides. */
const DODGE_SHARE = 0.1;

interface VerdictProps extends RaceProps {
  /** So that it never has to take a place back. */
  settled: RaceState;
  /** The racer whom it speaks to. */
  self: number | null;
}

interface Words {
  /** The viewer's own place or time. */
  readonly figure?: string;
  readonly line?: string;
  readonly ink?: string;
}

function winnersWords({ client, room, race: { scenery } }: RaceProps, rows: readonly Standing[]): Words {
  const winners = rows.filter(isWin).map(({ racer }) => entrantAt(scenery, racer));
  const outcome = { of: pursuitNumbers.isIn(scenery.level) ? 'match' : 'race', winners } as const;
  return {
    line: headline(outcome, rows.length, client.soleId.value, room.match.rounds > 1),
    ink: winners[0] && inkOf(winners[0].look),
  };
}

/** In fog there are no places until the end. */
function wordsFor(props: VerdictProps): Words | null {
  const [{ scenery }, { self }] = [props.race, props];
  const [results, state] = [props.client.ending.value, props.settled];
  const resultsRow = results?.rows.find(({ racer }) => racer === self);
  const view = sidesViewOf(scenery.mode.name);
  if (view) return results && { line: view.headline(results, resultsRow) };

  const finishTick = (resultsRow ?? state.racers[self ?? -1])?.finishTick ?? null;
  const firstTick = Math.min(...state.racers.map((racer) => racer?.finishTick ?? Infinity));
  const isNews = (tick: number): boolean => tick <= state.tick && state.tick < tick + SHOWN_TICKS;
  if (!results && !isNews(finishTick ?? firstTick)) return null;
  const rows = results?.rows ?? standingsIn(scenery, state);
  const aboutWinners = rows.length > 1 ? winnersWords(props, rows) : null;
  if (finishTick === null) return aboutWinners;
  const place = aboutWinners && rows.find(({ racer }) => racer === self)?.place;
  return { ...aboutWinners, figure: place ? ordinal(place) : clockText(finishTick) };
}

/** A racer in the maze's upper half is in the board's upper half, whether or not the camera follows them. */
function useSideAwayFrom({ scenery, ownRacer }: LiveRace): 'above' | 'below' | 'middle' {
  const side = useRef<'above' | 'below'>('above');
  if (!ownRacer) return 'middle';
  const { maze } = scenery.level;
  const pastMiddle = rowOf(maze, ownRacer.tile) / maze.rows - 0.5;
  if (Math.abs(pastMiddle) > DODGE_SHARE) side.current = pastMiddle < 0 ? 'below' : 'above';
  return side.current;
}

/** Your place and the winner's name, large, and out of the way of a racer who is still running. The results say it aloud. */
export function Verdict(props: VerdictProps): VNode | null {
  const ownSide = useSideAwayFrom(props.race);
  // With several at one screen, somebody may be anywhere.
  const side = props.client.soleId.value === undefined ? 'above' : ownSide;
  const words = wordsFor(props);
  return (
    words && (
      <div class={`verdict ${props.client.ending.value ? 'middle' : side}`} aria-hidden="true">
        {words.figure && <b>{words.figure}</b>}
        {words.line && <p style={{ color: words.ink }}>{words.line}</p>}
      </div>
    )
  );
}
