import { EVERY_KEY } from '../../shared/maze/features.js';
import { type Tile, tileAt } from '../../shared/maze/grid.js';
import { TILE_UNITS } from '../../shared/maze/speeds.js';
import { huntNumbers, huntState, isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { type Level, racerAt, tileAhead } from '../../shared/race/state.js';
import { routesOf } from '../../shared/routes/plan.js';
import { reachFrom, tilesOnWayTo } from '../../shared/routes/reach.js';
import { INK, inkOf } from '../art/palette.js';
import { disc, SPARK_PATH } from '../art/shapes.js';
import { arpeggio } from '../audio/effects.js';
import { type Drawing, shifted } from '../game/drawing.js';
import { actor, chaserSprite, dot, fill, inked, ring, square, stroke } from '../game/sprites.js';
import { t } from '../languages/translate.js';
import { isFollowed, type RacerFigure, type Spot, tileSpot } from '../picture/picture.js';
import type { CueKind } from './cue-kind.js';
import type { MechanicLook } from './look.js';

const LONGEST_LEASH_TILES = 16;

const TURNED: CueKind = {
  sound: {
    wave: 'sawtooth',
    volume: 0.1,
    notes: [
      [0, 0.4, 260, 50],
      [0.4, 0.9, 50, 330],
    ],
  },
  burst: { ink: INK.danger, radius: 5, sparks: 20, lifeMs: 1500, word: 'board.turned' },
  buzz: [140, 60, 140],
};
const CAPTURE: CueKind = {
  sound: { wave: 'square', volume: 0.07, notes: arpeggio([196, 392, 587, 784], 0.05, 0.18) },
  burst: { ink: INK.key, radius: 5, sparks: 22, lifeMs: 1000, word: 'board.gotcha' },
  buzz: [40, 40, 80],
  callout: { words: 'callout.capture', weight: 2 },
  isForCauser: true,
};
const LAST_CAPTURE: CueKind = { ...CAPTURE, callout: { words: 'callout.turn', weight: 3 } };

const spark = inked((ink) =>
  actor(`spark ${ink}`, ink, (pen) => {
    pen.scale(1.3, 1.3);
    stroke(pen, SPARK_PATH, ink, 0.2);
    fill(pen, SPARK_PATH, INK.light);
  }),
);

/** The ground on which a beast slows runners. Its radius is 3 tiles. */
const FEAR = square('fear', 6.2, (pen) => {
  fill(pen, disc(3), `${INK.danger}1f`);
  stroke(pen, disc(3), `${INK.danger}80`, 0.05);
});

/** By hunter. Each is searched for again only when one of its ends has moved to another tile. */
const leashes: { level: Level; from: Tile; to: Tile; tiles: readonly Tile[] }[] = [];

/** The way that a beast is about to come. */
function leashOf(level: Level, { index, racer }: RacerFigure, beast: Spot): readonly Tile[] {
  const [from, to] = [tileAt(level.maze, Math.round(beast.y), Math.round(beast.x)), tileAhead(level, racer)];
  const known = leashes[index];
  if (known?.level === level && known.from === from && known.to === to) return known.tiles;
  const { graph } = routesOf(level);
  const tiles = tilesOnWayTo(graph, reachFrom(graph, from, EVERY_KEY), to).slice(0, LONGEST_LEASH_TILES);
  leashes[index] = { level, from, to, tiles };
  return tiles;
}

/** Each beast's ring of fear and its leash, and the beasts that are about to rise. */
function drawUnderGoals({ painter, picture }: Drawing): void {
  const { level } = picture.scenery;
  picture.racers.forEach((figure, index) => {
    const beast = picture.chasers[index];
    if (beast) painter.draw(FEAR, beast, { scale: huntNumbers.of(level).fearUnits / TILE_UNITS / 3 });
    if (!figure || !isHunter(figure.racer)) return;
    if (beast) {
      const isOwn = isFollowed(picture, index);
      const link = dot(isOwn ? inkOf(figure.entrant.look) : INK.danger);
      for (const tile of leashOf(level, figure, beast))
        painter.draw(link, tileSpot(level.maze, tile), { scale: isOwn ? 0.85 : 0.6, alpha: 0.85 });
      return;
    }
    const left = Math.max(0, figure.racer.stunnedUntil - picture.state.tick) / level.rules.stunTicks;
    painter.draw(ring(INK.danger), figure, { scale: 1 + 3 * left });
    painter.draw(chaserSprite('pursuer', true), figure, { scale: 1 - 0.6 * left, alpha: 1 - 0.6 * left });
  });
}

export const HUNT_LOOK: MechanicLook = {
  isIn: (level) => huntNumbers.isIn(level),
  cues: [TURNED, CAPTURE],
  catchCue: (racer) => (isHunter(racer) ? TURNED : null),
  events(was, now) {
    const by = huntState.of(now).captors.slice(huntState.of(was).captors.length).at(-1);
    return [by !== undefined && { kind: isHunter(now) ? LAST_CAPTURE : CAPTURE, by }];
  },

  sprites: ({ entrants }) => entrants.map(({ look }) => spark(inkOf(look))),
  drawUnderGoals,
  drawOnRacer({ painter, picture, pulse }, figure) {
    const { racer, entrant, size = 1 } = figure;
    const isFocus = isFollowed(picture, figure.index);
    if (isHunter(racer))
      painter.draw(spark(inkOf(entrant.look)), figure, { scale: isFocus ? 1.15 : 0.7, rotation: pulse * 4 });
    // A scar, on a runner whom one more catch would turn.
    else if (racer.catches > 0 && (racer.finishTick === null || isFocus))
      painter.draw(dot(INK.danger), shifted(figure, 0.5 * size, -0.5 * size), { scale: 1.1 * size });
  },
  flinches: (racer) => huntState.of(racer).isAfraid,
  standsOut: (_, { racer }) => !isHunter(racer),
  leaderOf: (state, beast) => (racerAt(state, beast).retired ? null : beast),

  advice({ racer, state }) {
    const isStunned = state.tick < racer.stunnedUntil;
    return isStunned && racer.finishTick === null ? t(isHunter(racer) ? 'hunt.turned' : 'hunt.caught') : null;
  },
  hint({ racer }) {
    if (isHunter(racer)) return t('hunt.drag');
    return huntState.of(racer).isAfraid ? t('hunt.hintAfraid') : null;
  },
  dashHelp: (racer) => (isHunter(racer) ? 'help.pounce' : 'help.dash'),
};
