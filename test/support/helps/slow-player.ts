import { bestWay, newRival } from '../../../server/engine/bots/rival.js';
import { advance, isOver } from '../../../server/engine/race/race.js';
import { between, chance, pick, seedRandom } from '../../../shared/base/random.js';
import { stepFrom } from '../../../shared/maze/features.js';
import { DIRECTIONS, neighbour, NO_TILE, opposite, UNKNOWN } from '../../../shared/maze/grid.js';
import { keysAfter } from '../../../shared/maze/keys.js';
import { tacticsOf } from '../../../shared/mechanics/all-tactics.js';
import { wayAhead } from '../../../shared/mechanics/arrow/arrows.js';
import { goalOf } from '../../../shared/mechanics/arrow/goal.js';
import { hasSides } from '../../../shared/mechanics/index.js';
import { junctionState, onlyWay, waitsAtJunctions, waysOn } from '../../../shared/mechanics/junctions.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { heldPower } from '../../../shared/mechanics/powers/meter.js';
import { hold, POWER, RELEASE, takeDue } from '../../../shared/race/commands.js';
import { blankFogMap, reveal } from '../../../shared/race/fog.js';
import { hasHelp } from '../../../shared/race/helps.js';
import { tickMsOf } from '../../../shared/race/pace.js';
import { TRAITS } from '../../../shared/race/skills.js';
import { isRunning, nearestTile, tileAhead } from '../../../shared/race/state.js';
import { onwardWay } from '../../../shared/race/steering.js';
import { viewFor } from '../../../shared/race/view.js';
import { alone } from '../../../shared/step/step.js';

const REACTION_MS = 1000;
/** Each reaction takes up to this much longer, and none is quicker. */
const DAWDLE_MS = 200;
/** How far along the way they look for their next press. */
const LOOK_STEPS = 12;

/**
 * Racer 0, as someone who looks at the screen, and whose press lands a real second later. Only then do they look for
 * the next. They never work out where they will be by then, and never dash or dodge.
 */
class SlowPlayer {
  queued = [];
  busyUntil = 0;
  lastSeen = null;
  needsHeldKey = false;
  /** The junctions ahead at which they have made up their mind, and the wrong way if they have chosen one. */
  slips = new Map();

  constructor(phase, seed) {
    const { race, entrants } = phase;
    this.race = race;
    this.tickMs = tickMsOf(phase);
    this.hasArrow = hasHelp(entrants[0], 'arrow');
    this.random = seedRandom(`slow player ${seed}`);
    this.mind = newRival(0, TRAITS.easy, this.random, alone(race.state, 0), race.humans);
    // A client is told more in fog than its screen shows.
    this.sight = { tile: race.level.start, map: blankFogMap(race.level.maze) };
  }

  view() {
    const { race, sight } = this;
    sight.tile = nearestTile(race.level.maze, race.state.racers[0]);
    if (race.fog) reveal(sight.map, race.level, sight.tile, 0);
    return viewFor({ ...race, sights: [sight] }, 0);
  }

  /** With no arrow, the way that the Easy bot would take, and its share of wrong turns. */
  ownWay(view, racer) {
    const { level, state } = view;
    const path = [];
    // Each visit to a junction is a fresh chance of a wrong turn.
    if (racer.moving && racer.progress > 0) this.slips.delete(racer.tile);
    let rival = this.mind;
    let self = { ...racer, tile: tileAhead(level, racer) };
    const isUnseen = (tile) =>
      DIRECTIONS.some((way) => level.maze.tiles[neighbour(level.maze, tile, way)] === UNKNOWN);
    while (path.length < LOOK_STEPS && !isUnseen(self.tile)) {
      const { tile, heading } = self;
      self.keys = keysAfter(level, self, tile);
      const best = bestWay({ rival, tactics: tacticsOf(level), view, self, tile, tick: state.tick + 1 });
      if (best === null || stepFrom(level, tile, best, self.keys) === NO_TILE) break;
      const others = waysOn(level, self).filter((way) => way !== best);
      const isLeft = path.length === 0 && racer.moving && racer.progress === 0;
      if (!this.slips.has(tile) && !isLeft && best !== opposite(heading) && others.length > 0)
        this.slips.set(
          tile,
          chance(this.random, TRAITS.easy.wrongTurnPercent) ? pick(this.random, others) : null,
        );
      const slip = this.slips.get(tile) ?? null;
      path.push({ tile, way: slip ?? best });
      if (slip !== null) break;
      // Thinking ahead must not count as having been there.
      if (rival === this.mind)
        rival = {
          ...rival,
          errand: rival.errand && { ...rival.errand, cagesReached: [...(rival.errand.cagesReached ?? [])] },
          exploration: structuredClone(rival.exploration),
        };
      self = { ...self, tile: stepFrom(level, tile, best, self.keys), heading: best };
    }
    for (const tile of this.slips.keys())
      if (!path.some((each) => each.tile === tile)) this.slips.delete(tile);
    return path;
  }

  /** The first press that the way needs, unless the picture shows that it would act somewhere sooner. */
  pressFor(level, racer, path) {
    const waits = waitsAtJunctions(racer);
    const { kept } = junctionState.of(racer);
    const tooSoon = new Set();
    this.needsHeldKey = false;
    let { heading, keys } = racer;
    for (const [index, { tile, way }] of path.entries()) {
      if (index === 0 && !racer.moving) return way;
      keys = keysAfter(level, { ...racer, keys }, tile);
      const at = { tile, heading, keys };
      const isLeft = index === 0 && racer.progress === 0;
      // A key further on must be picked up before they turn round.
      if (way === opposite(heading)) return index === 0 ? way : null;
      tooSoon.add(opposite(heading));
      const isHeld = racer.held && waysOn(level, at).includes(racer.wish);
      const unasked = isLeft
        ? heading
        : waits
          ? onlyWay(level, at)
          : isHeld
            ? racer.wish
            : onwardWay(level, tile, heading, keys);
      if (way !== unasked) return isLeft || tooSoon.has(way) || way === kept ? null : way;
      this.needsHeldKey ||= !waits && !isLeft && way !== onwardWay(level, tile, heading, keys);
      if (!waits && !isLeft) for (const other of waysOn(level, at)) if (other !== way) tooSoon.add(other);
      heading = way;
    }
    return null;
  }

  /** Called with each tick on screen. */
  look() {
    const { race, random } = this;
    const {
      tick,
      racers: [racer],
    } = race.state;
    const view = this.view();
    const seen = [
      tileAhead(race.level, racer),
      racer.moving,
      racer.heading,
      racer.progress === 0,
      racer.held,
    ].join();
    const isNews = seen !== this.lastSeen || (tick % 10 === 0 && !racer.moving) || tick === this.busyUntil;
    this.lastSeen = seen;
    if (!isNews || !isRunning(racer)) return;
    const isHuman = (index) => index === 0;
    const path = this.hasArrow
      ? wayAhead(race.level, racer, goalOf(race.level, race.state, 0, isHuman))
      : this.ownWay(view, racer);
    if (tick < this.busyUntil) return;
    const way = isGuided(racer, tick) ? null : this.pressFor(view.level, racer, path);
    const hasPower = ![null, 'drill'].includes(heldPower(racer));
    const action = way !== null ? hold(way) : hasPower ? POWER : null;
    const landsAt = () => tick + Math.ceil((REACTION_MS + between(random, 0, DAWDLE_MS)) / this.tickMs);
    if (action !== null) {
      // The countdown is time enough for the first.
      this.busyUntil = tick === 0 ? 1 : landsAt();
      this.queued = [
        ...this.queued.filter((each) => each.tick <= this.busyUntil),
        { tick: this.busyUntil, racer: 0, action },
      ];
    } else if (racer.held && racer.wishUntil === 0 && !this.needsHeldKey && this.queued.length === 0) {
      // They let a key go once they have seen it act. That is as slow, but is not a press.
      this.queued.push({ tick: landsAt(), racer: 0, action: RELEASE });
    }
  }
}

/** Plays a race that has just started until it is won or lost. */
export function playSlowly(phase, seed) {
  const { race } = phase;
  const player = new SlowPlayer(phase, seed);
  const isLost = () =>
    !hasSides(race.level) && race.state.racers.some(({ finishTick }) => finishTick !== null);
  while (!isOver(race) && !isLost()) {
    player.look();
    race.inbox.push(...takeDue(player.queued, race.state.tick + 1));
    advance(race, race.state.tick + 1);
  }
}
