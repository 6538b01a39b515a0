import { clamp } from '../../shared/base/numbers.js';
import { MODES } from '../../shared/modes/index.js';
import { decodeFrame } from '../../shared/protocol/frame.js';
import type { Snapshot } from '../../shared/protocol/messages.js';
import { applyFrame, emptyReplica } from '../../shared/protocol/replica.js';
import { levelFromWire } from '../../shared/protocol/wire-level.js';
import { type Action, type Press, RELEASE } from '../../shared/race/commands.js';
import { racerNumber } from '../../shared/race/entrants.js';
import { blankFogMap, type FogMap, reveal } from '../../shared/race/fog.js';
import { tickMsOf } from '../../shared/race/pace.js';
import { isRunning, nearestTile, type Racer, type RaceState } from '../../shared/race/state.js';
import { COMMIT_TICKS } from '../../shared/race/timing.js';
import { keysCollected } from '../../shared/step/splits.js';
import { alone } from '../../shared/step/step.js';
import { inKit } from '../mechanics/teams/in-kit.js';
import {
  chaserFigures,
  type Picture,
  type RacerFigure,
  racerFigures,
  type Scenery,
  type Spot,
  spotDistance,
} from '../picture/picture.js';
import { Prediction } from './prediction.js';

/** With no word from the server for this long, the picture freezes instead of running on into fiction. */
const MAX_PREDICTED_TICKS = 150;
/** A corrected racer closes about two thirds of the gap in this time. */
const EASE_TICKS = 4;
const SNAP_TILES = 5;

/** The client's side of one race, from a snapshot on. */
export class LiveRace {
  readonly scenery: Scenery;
  /** The member's own racer, or null for someone watching. */
  readonly self: number | null;
  readonly prediction: Prediction;
  /** The tick at which the race is paused, or has been asked to. Going on brings a new snapshot. */
  pausedAt: number | undefined;
  /** The tick at which the host's pause will stop it. */
  pausesAt: number | undefined;
  /** How many keys the member's racer holds, and the tick on which they took the last. */
  lastSplit: { readonly count: number; readonly tick: number } | null = null;
  private splitsReadTo: number;
  private readonly level: ReturnType<typeof levelFromWire>;
  private readonly explored: FogMap;
  private drawn: { tick: number; spots: readonly (Spot | null)[] } | null = null;
  private errors: (Spot | null)[] = [];
  private errorsTick = 0;

  constructor(
    readonly snapshot: Snapshot,
    memberId: string | null,
    private readonly clockMs: () => number,
    { predictsOthers = true } = {},
  ) {
    const { mode, entrants, chaserCount, fog, trail } = snapshot;
    const level = (this.level = levelFromWire(snapshot.level));
    const frame = decodeFrame(snapshot.frame, level.keys);
    const replica = applyFrame(level, emptyReplica(frame.tick, entrants.length, chaserCount), frame);
    this.pausedAt = snapshot.pausedAt;
    this.pausesAt = snapshot.pausesAt;
    this.splitsReadTo = frame.tick;
    this.self = racerNumber(entrants, memberId);
    this.prediction = new Prediction(
      level,
      this.self,
      predictsOthers ? replica : { ...replica, state: alone(replica.state, this.self ?? -1) },
    );
    this.explored = blankFogMap(level.maze);
    for (const tile of trail) reveal(this.explored, level, tile, 0);
    const shown = fog ? this.explored : { ...level.maze, features: level.features, discovered: [] };
    this.scenery = {
      mode: MODES[mode],
      level,
      entrants: inKit(entrants, level, replica.state),
      fog,
      relaxed: snapshot.relaxed,
      explored: shown,
    };
  }

  /** How long a tick lasts at this race's pace. */
  get tickMs(): number {
    return tickMsOf(this.snapshot);
  }

  /** Above zero before the start, and before a race that was paused goes on. */
  get countdownMs(): number {
    return this.snapshot.startsAtMs + this.snapshot.goTick * this.tickMs - this.clockMs();
  }

  /** Whether the member is running, and nobody else but bots. */
  get isAlone(): boolean {
    return (
      this.ownRacer !== null && this.snapshot.entrants.filter(({ skill }) => skill === null).length === 1
    );
  }

  get isPaused(): boolean {
    return this.stoppedAt !== undefined;
  }

  /** With its fraction. */
  get tick(): number {
    // In this order, or the clock could pass the stop between the two.
    const { tickByClock, stoppedAt, prediction, snapshot } = this;
    const least = Math.max(prediction.confirmed.tick, snapshot.goTick);
    return stoppedAt ?? clamp(tickByClock, least, least + MAX_PREDICTED_TICKS);
  }

  get isStarved(): boolean {
    return this.tick >= this.prediction.confirmed.tick + MAX_PREDICTED_TICKS;
  }

  get state(): RaceState {
    return this.prediction.at(Math.floor(this.tick));
  }

  /** The member's own racer, for as long as it is in the race. */
  get ownRacer(): Readonly<Racer> | null {
    const racer = this.state.racers[this.self ?? -1];
    return racer && isRunning(racer) ? racer : null;
  }

  private get tickByClock(): number {
    return (this.clockMs() - this.snapshot.startsAtMs) / this.tickMs;
  }

  /** A race that has settled beyond a pause did not take it. */
  private get stoppedAt(): number | undefined {
    const { pausedAt, pausesAt = Infinity } = this;
    const stop = pausedAt ?? (this.tickByClock >= pausesAt ? pausesAt : undefined);
    return stop !== undefined && this.prediction.confirmed.tick <= stop ? stop : undefined;
  }

  /** Nothing is known of the chasers beyond the fuse, so the picture of a race that has ended stops there. */
  tickToShow(hasEnded: boolean): number {
    return Math.min(this.tick, hasEnded ? this.prediction.confirmed.tick + COMMIT_TICKS : Infinity);
  }

  /** Stamped for the tick being drawn towards, so the very next picture answers it. Null for someone not running. */
  press(action: Action, tick: number = Math.floor(this.tick) + 1): Press | null {
    // A pause is no time to get a press in. A key may still be let go.
    if (tick > (this.stoppedAt ?? Infinity) && action !== RELEASE) return null;
    return this.self !== null && this.ownRacer ? this.prediction.press(this.self, action, tick) : null;
  }

  receive(text: string): void {
    const { maze, features, keys } = this.level;
    const frame = decodeFrame(text, keys);
    for (const [tile, value] of frame.learned) maze.tiles[tile] = value;
    for (const [tile, feature] of frame.features) features.set(tile, feature);
    this.prediction.apply(frame);
    if (!this.drawn || this.drawn.tick < frame.tick) return;
    const { tick, spots } = this.drawn;
    this.errorsTick = tick;
    this.errors = this.instant(tick).spots.map((spot, racer) => {
      const shown = spots[racer];
      return spot && shown && spotDistance(spot, shown) < SNAP_TILES
        ? { x: shown.x - spot.x, y: shown.y - spot.y }
        : null;
    });
  }

  picture(following: number | null, tick: number = this.tick): Picture {
    const { scenery, explored } = this;
    const { state, spots } = this.instant(tick);
    this.readSplits(state.tick);
    const left = Math.exp(-Math.max(0, tick - this.errorsTick) / EASE_TICKS);
    const racers = spots.map((spot, racer) => {
      const error = this.errors[racer];
      return spot && error ? { ...spot, x: spot.x + error.x * left, y: spot.y + error.y * left } : spot;
    });
    this.drawn = { tick, spots: racers };

    const { fog, viewer } = this.snapshot;
    const focus = fog ? viewer : following;
    const eye = fog && state.racers[viewer];
    if (eye) reveal(explored, scenery.level, nearestTile(explored, eye), 0);
    const upcoming = this.prediction.commands;
    const chasers = chaserFigures(scenery.level, state, upcoming, tick);
    return { scenery, state, tick, racers, chasers, upcoming, ghosts: [], focus, self: this.self };
  }

  /** Tick by tick, so that a split is exact though a picture may span several ticks. */
  private readSplits(upTo: number): void {
    const { prediction, self } = this;
    const keysAt = (tick: number): number => {
      const racer = prediction.peek(tick).racers[self ?? -1];
      return racer ? keysCollected(racer) : 0;
    };
    for (let tick = Math.max(this.splitsReadTo, prediction.confirmed.tick) + 1; tick <= upTo; tick++)
      if (keysAt(tick) > keysAt(tick - 1)) this.lastSplit = { count: keysAt(tick), tick };
    this.splitsReadTo = upTo;
  }

  private instant(tick: number): { state: RaceState; spots: (RacerFigure | null)[] } {
    const state = this.prediction.at(Math.floor(tick));
    const next = this.prediction.peek(state.tick + 1);
    return { state, spots: racerFigures(this.scenery, state, next, tick - state.tick) };
  }
}
