import { FEATURES } from '../shared/maze/features.js';
import type { Tile } from '../shared/maze/grid.js';
import { keysAfter, keysMissing } from '../shared/maze/keys.js';
import { isDrilling } from '../shared/mechanics/powers/drill.js';
import { isGuided } from '../shared/mechanics/powers/guide.js';
import { heldPower } from '../shared/mechanics/powers/meter.js';
import { type Action, DASH, POWER, tap } from '../shared/race/commands.js';
import { blankFogMap, type FogMap, reveal } from '../shared/race/fog.js';
import { seconds } from '../shared/race/rules.js';
import { isRunning, type Level, nearestTile, type Racer, racerAt, tileAhead } from '../shared/race/state.js';
import type { RaceView } from '../shared/race/view.js';
import type { Answer } from './protocol/answer.js';
import { judge, type Mistake, noWayMistake } from './protocol/judge.js';
import { type Question, questionOn } from './protocol/question.js';
import { Route } from './route.js';

/** For a program that said `often`, or whose last answer led nowhere. */
const ASK_AGAIN_TICKS = 12;
/** A clever program may find no way while a chaser passes, but not for this long. */
const NO_WAY_TICKS = seconds(5);

export interface Seat {
  readonly racer: number;
  readonly raceNumber: number;
  /** In fog, the tiles that the racer has run over already. */
  readonly trail: readonly Tile[];
}

/**
 * Steers one racer along a program's paths, with no clock or I/O of its own. Before each tick, call `see` with the race
 * as it stands, ask any `question`, and make the `presses`. An answer may come at any later tick.
 */
export class Pilot {
  private readonly route: Route;
  private readonly explored: FogMap;
  private steps: number;
  private askedTick = -Infinity;
  private isBlocked = false;
  private hasLedNowhere = false;
  private noWaySinceTick: number | null = null;
  private wishes: Action[] = [];

  constructor(
    private view: RaceView,
    private readonly seat: Seat,
  ) {
    this.route = new Route(this.self.tile);
    this.steps = this.self.steps;
    this.explored = blankFogMap(view.level.maze);
    for (const tile of seat.trail) reveal(this.explored, view.level, tile, 0);
    this.see(view);
  }

  private get self(): Readonly<Racer> {
    return racerAt(this.view.state, this.seat.racer);
  }

  private get hasControl(): boolean {
    return isRunning(this.self) && !isGuided(this.self, this.view.state.tick + 1);
  }

  see(view: RaceView): void {
    const { explored, route } = this;
    const { level, fog } = view;
    this.view = fog ? { ...view, level: { ...level, maze: explored, features: explored.features } } : view;
    const { self } = this;
    const knownTiles = explored.discovered.length;
    if (fog) reveal(explored, level, nearestTile(explored, self), 0);
    const hasArrived = self.steps !== this.steps;
    this.steps = self.steps;
    if (hasArrived) route.reach(self.tile);
    if (hasArrived || explored.discovered.length > knownTiles) this.checkRoute();
  }

  /** Null unless one is due. It is asked a step early, so that the answer is there when the racer gets to choose. */
  question(wantsOften: boolean): Question | null {
    const { view, self, route, seat } = this;
    const { level, state } = view;
    const you = self.progress > 0 ? (route.next ?? tileAhead(level, self)) : self.tile;
    const hasRunOut = route.stepsLeft <= Number(self.progress > 0 && route.next !== undefined);
    const hasWaited = state.tick >= this.askedTick + ASK_AGAIN_TICKS;
    // A slow answer to a question that was asked on the way back would send the racer back again, for ever.
    const isRegular = wantsOften && !route.isGoingBack;
    const isDue = this.isBlocked || (hasWaited ? hasRunOut || isRegular : hasRunOut && !this.hasLedNowhere);
    if (!isDue || !this.hasControl || this.passesBy(you)) return null;
    route.mark();
    this.askedTick = state.tick;
    this.isBlocked = false;
    const ring = { keys: keysAfter(level, self, you), keysNeeded: self.keysNeeded };
    return questionOn({ ...view, level: this.levelAsKnown(), racer: seat.racer, you, ring }, seat.raceNumber);
  }

  /** The racer runs as much of a wrong path as is sound. */
  take(question: Question, answer: Answer): Mistake | undefined {
    const plan = judge(question, answer);
    this.route.follow(plan);
    this.checkRoute();
    this.hasLedNowhere = plan.tiles.length <= 1;
    this.wishes = [
      ...(answer.dash === undefined ? [] : [DASH]),
      ...(answer.power === undefined ? [] : [POWER]),
    ];
    const { tick } = question.known.state;
    this.noWaySinceTick = plan.tiles.length === 0 ? (this.noWaySinceTick ?? tick) : null;
    const isStuck = tick >= (this.noWaySinceTick ?? tick) + NO_WAY_TICKS;
    return plan.mistake ?? (isStuck ? noWayMistake(question, answer) : undefined);
  }

  presses(): Action[] {
    if (!this.hasControl) return [];
    const { view, self } = this;
    const tick = view.state.tick + 1;
    // A second press would put a Drill away again.
    const isOfUse = (wish: Action): boolean =>
      wish === DASH ? tick >= self.dashReadyAt : heldPower(self) !== null && !isDrilling(self);
    const turn = this.route.turnFor(view.level, self);
    return [...this.wishes.splice(0).filter(isOfUse), ...(turn === null ? [] : [tap(turn)])];
  }

  private checkRoute(): void {
    if (this.route.cutIfBlocked(this.view.level, this.self)) this.isBlocked = true;
  }

  /** There is nothing to choose on the way out of the maze. Nor is there on a gate, where the grid could not show the way back as shut. */
  private passesBy(tile: Tile): boolean {
    const { view, self } = this;
    const feature = view.level.features.get(tile);
    const isOut = view.level.exits.includes(tile) && keysMissing(self) === 0 && !self.intangible;
    return self.moving && (isOut || (feature !== undefined && 'forbids' in FEATURES[feature.kind]));
  }

  private levelAsKnown(): Level {
    const { level, fog } = this.view;
    const { rows, cols, tiles } = level.maze;
    return fog
      ? { ...level, maze: { rows, cols, tiles: tiles.slice() }, features: new Map(level.features) }
      : level;
  }
}
