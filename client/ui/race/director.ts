import { signal, type Signal } from '@preact/signals';
import { entrantAt } from '../../../shared/race/entrants.js';
import { seconds } from '../../../shared/race/rules.js';
import { closestFight, type Fight, isDoneWatching } from '../../../shared/race/running-order.js';
import { racerAt } from '../../../shared/race/state.js';
import type { LiveRace } from '../../net/live-race.js';
import { areTeammates, standingsIn } from '../../picture/picture.js';
import { MODE_VIEWS } from '../modes/index.js';

/** A fight stays on screen for at least this long, or the camera would flit about. */
const SHOT_TICKS = seconds(4);

/** Chooses whom the camera follows. In a mode with commentary it finds a watcher the closest fight, until they choose for themselves. */
export class Director {
  readonly following: Signal<number | null>;
  fight: Fight | null = null;
  private hasChosen = false;
  private cutAtTick = 0;

  constructor(self: number | null) {
    this.following = signal(self);
  }

  choose(racer: number | null): void {
    this.hasChosen = true;
    this.fight = null;
    this.following.value = racer;
  }

  update({ scenery, self, prediction, state: now }: LiveRace): void {
    if (now.racers[this.following.peek() ?? -1]?.retired) this.following.value = null;
    // In fog the server directs, since only it knows where everyone is.
    if (this.hasChosen || !MODE_VIEWS[scenery.mode.name].hasCommentary || scenery.fog) return;
    const state = prediction.confirmed;
    const isDone = (racer: number | null): boolean =>
      racer !== null && isDoneWatching(racerAt(state, racer), state.tick);
    if (self !== null && !isDone(self)) return;
    const isOver = this.fight !== null && (isDone(this.fight.racer) || isDone(this.fight.nearest));
    if (state.tick < this.cutAtTick && !isOver) return;
    const rows = standingsIn(scenery, state).filter(({ racer }) => !racerAt(state, racer).intangible);
    const teammates = rows.filter(({ racer }) => areTeammates(state, self, racer));
    const isHuman = (racer: number): boolean => entrantAt(scenery, racer).skill === null;
    const fight = closestFight(teammates, isHuman) ?? closestFight(rows, isHuman);
    // With sides, the nearest in the standings is no opponent.
    this.fight = fight && rows[0]?.deeds ? { ...fight, nearest: null } : fight;
    this.cutAtTick = state.tick + (this.fight ? SHOT_TICKS : seconds(1));
    if (this.fight) this.following.value = this.fight.racer;
  }
}
