import { stageTicks } from '../../shared/formats/tour/medals.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import type { ResultRow } from '../../shared/protocol/messages.js';
import type { ReplayFile } from '../../shared/protocol/replay-file.js';
import { type Entrant, entrantAt } from '../../shared/race/entrants.js';
import type { Level } from '../../shared/race/state.js';
import { splitsOf } from '../../shared/step/splits.js';
import type { GhostFigure } from './picture.js';
import { Playback } from './playback.js';

/** Enough to tell levels apart, and all known even in fog. */
export type Landmarks = Pick<Level, 'start' | 'keys' | 'exits' | 'parTicks' | 'rules'>;

/** Par is turned back into steps, so that a ghost from before a change of speed still finds its maze. */
const describe = ({ start, keys, exits, parTicks, rules }: Landmarks): string =>
  [start, keys, exits, Math.floor((parTicks * rules.runUnitsPerTick) / TILE_UNITS)].join(' ');

/** One racer of a replay, to run beside a live race. It met its own chasers, and touches nothing. */
export class Ghost {
  readonly entrant: Entrant;
  /** For a team or a hunter, its time is the one that a stage counts. */
  readonly result: ResultRow;
  readonly splits: readonly number[];
  private readonly playback: Playback;

  constructor(
    file: ReplayFile,
    private readonly racer: number,
    title?: string,
  ) {
    this.playback = new Playback(file);
    const entrant = entrantAt(this.playback.scenery, racer);
    this.entrant = { ...entrant, name: title ?? entrant.name };
    const row = this.playback.results().find((each) => each.racer === racer)!;
    const finishTick = stageTicks(row, file.endTick, file);
    this.result = { ...row, finishTick, entrant: this.entrant };
    this.splits = splitsOf(this.playback.recording, racer);
  }

  runsOn(level: Landmarks): boolean {
    return describe(level) === describe(this.playback.scenery.level);
  }

  /** Empty once its racer has left the race. */
  figuresAt(tick: number): GhostFigure[] {
    const spot = this.playback.picture(tick, null).racers[this.racer];
    return spot ? [{ x: spot.x, y: spot.y, entrant: this.entrant }] : [];
  }
}
