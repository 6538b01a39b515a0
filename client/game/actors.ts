import { type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { canTake, keysMissing } from '../../shared/maze/keys.js';
import { huntNumbers, isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { hasSides } from '../../shared/mechanics/index.js';
import { attackOn } from '../../shared/mechanics/powers/attacks.js';
import { sideOf } from '../../shared/mechanics/sides.js';
import { hasStandIn } from '../../shared/mechanics/stand-ins.js';
import { isCaged, keysLeftFor, teamNumbers } from '../../shared/mechanics/teams/teams.js';
import { chaserKind } from '../../shared/race/commands.js';
import { PORTAL_SIGHT_TILES, portalEnds, SIGHT_TILES } from '../../shared/race/fog.js';
import { isRunning } from '../../shared/race/state.js';
import { CROWD_SCALE } from '../art/characters.js';
import { doorKeyTiles } from '../features/door.js';
import { INK, inkOf, POWER_INK } from '../art/palette.js';
import { t } from '../languages/translate.js';
import { isolated } from '../languages/words.js';
import { Moods } from '../picture/moods.js';
import { type Picture, type Spot, spotDistance, tileSpot } from '../picture/picture.js';
import { areTeammates } from '../mechanics/teams/calls.js';
import { keyTag } from './features.js';
import { label } from './labels.js';
import type { Painter } from './painter.js';
import { drawFigure } from './racer-figure.js';
import {
  chaserSprite,
  dot,
  exitSprite,
  KEY,
  LAIR,
  LAMP,
  pointer,
  racerSprite,
  racerWithFace,
  ring,
  sparkSprite,
  type Sprite,
} from './sprites.js';

/** More racers than this are a crowd, whose names and trails would hide the maze. */
const MOST_IN_DETAIL = 8;
const YOU_LABEL_TICKS = 120;
const NAME_SCALE = 0.76;

/** One frame's drawing. `pulse` is seconds for idle animation, and stands still under reduced motion. */
export interface Drawing {
  readonly painter: Painter;
  readonly picture: Picture;
  readonly pulse: number;
  readonly moods: Moods;
}

export function shifted({ x, y }: Spot, across: number, down: number): Spot {
  return { x: x + across, y: y + down };
}

/** Labels go above their owner, or below one at the top edge. */
export function labelSpot(spot: Spot, gap = 1.4): Spot {
  return shifted(spot, 0, spot.y < gap + 0.5 ? gap : -gap);
}

function focusSpot({ focus, racers }: Picture): Spot | null {
  return (focus === null ? null : racers[focus]) ?? null;
}

/** The server sends a margin beyond sight for prediction's sake. It is not shown. */
export function isInSight(picture: Picture, spot: Spot): boolean {
  const { fog, explored } = picture.scenery;
  const eye = focusSpot(picture);
  if (!fog || !eye) return !fog;
  const isWithin = (tiles: number, a: Spot, b: Spot): boolean => spotDistance(a, b) <= tiles + 0.5;
  return (
    isWithin(SIGHT_TILES, eye, spot) ||
    portalEnds(explored.features, (portal) => isWithin(SIGHT_TILES, eye, tileSpot(explored, portal))).some(
      (end) => isWithin(PORTAL_SIGHT_TILES, tileSpot(explored, end), spot),
    )
  );
}

/** Those among the followed racer and the nearest to them who could use a key. */
function seekersOf({ scenery, state, focus, nearest }: Picture, key: number): number[] {
  return [focus ?? -1, nearest ?? -1].filter((index) => {
    const racer = state.racers[index];
    return racer && canTake(scenery.level, racer, key);
  });
}

/** A hunter sees them all, and a teammate sees those that the team has yet to find. */
export function keysToShow(picture: Picture): Tile[] {
  const { scenery, state, focus } = picture;
  const { level } = scenery;
  const racer = state.racers[focus ?? -1];
  if (!racer || isHunter(racer)) return [...level.keys];
  if (teamNumbers.isIn(level)) return keysLeftFor(level, state, sideOf(racer)).map((key) => level.keys[key]!);
  return level.keys.filter((_, key) => seekersOf(picture, key).length > 0);
}

export function isExitOpen({ state, focus }: Picture): boolean {
  const racer = state.racers[focus ?? -1];
  // A hunter sees it open as soon as it is open to any runner.
  if (racer && isHunter(racer))
    return state.racers.some((each) => isRunning(each!) && !isHunter(each!) && keysMissing(each!) === 0);
  return !racer || keysMissing(racer) === 0;
}

/** A watcher of a fight sees whom each key is for. */
function drawSeekers({ painter, picture }: Drawing): void {
  const { level, entrants } = picture.scenery;
  level.keys.forEach((tile, key) =>
    seekersOf(picture, key).forEach((racer, at) => {
      const spot = shifted(tileSpot(level.maze, tile), at === 0 ? -0.7 : 0.7, 0.75);
      painter.draw(racerSprite(entrants[racer]!.look), spot, { scale: 0.4 });
    }),
  );
}

function drawBearing({ painter }: Drawing, eye: Spot, to: Spot, sprite: Sprite, ink: string): void {
  const rotation = Math.atan2(to.y - eye.y, to.x - eye.x);
  const along = (tiles: number): Spot => shifted(eye, Math.cos(rotation) * tiles, Math.sin(rotation) * tiles);
  painter.draw(sprite, along(SIGHT_TILES - 1.6), { scale: 0.55, alpha: 0.8 });
  painter.draw(pointer(ink), along(SIGHT_TILES - 0.7), { rotation });
}

export function drawGoals(drawing: Drawing): void {
  const { painter, picture, pulse } = drawing;
  const { level, fog, explored } = picture.scenery;
  const eye = focusSpot(picture);
  const keys = keysToShow(picture);
  const open = isExitOpen(picture);
  const drawGoal = (tile: Tile, sprite: Sprite, ink: string, beckons: boolean): void => {
    const spot = tileSpot(level.maze, tile);
    if (explored.tiles[tile] === UNKNOWN)
      return eye ? drawBearing(drawing, eye, spot, sprite, ink) : undefined;
    const wave = (pulse * 0.8) % 1;
    if (beckons) painter.draw(ring(ink), spot, { scale: 0.7 + wave * 0.9, alpha: 0.7 * (1 - wave) });
    painter.draw(sprite, spot, { scale: beckons ? 1 + 0.06 * Math.sin(pulse * 5) : 1 });
  };
  if (fog && eye) painter.draw(LAMP, eye, { scale: (SIGHT_TILES + 1.5) / 1.5 });
  for (const lair of level.lairs) painter.draw(LAIR, tileSpot(level.maze, lair));
  for (const exit of level.exits) drawGoal(exit, exitSprite(open), INK.exit, open);
  const doorKeys = doorKeyTiles(level);
  for (const key of keys) {
    drawGoal(key, KEY, INK.key, true);
    const door = doorKeys.indexOf(key);
    if (door >= 0 && explored.tiles[key] !== UNKNOWN)
      painter.draw(keyTag(door), shifted(tileSpot(level.maze, key), 0.62, 0.5), { scale: 0.85 });
  }
  if (typeof picture.nearest === 'number') drawSeekers(drawing);
}

function drawChasers({ painter, picture, pulse }: Drawing): void {
  picture.chasers.forEach((chaser, index) => {
    if (!chaser || !isInSight(picture, chaser)) return;
    chaser.warning.forEach((spot, order) =>
      painter.draw(dot(INK.danger), spot, { scale: 1.2 - order * 0.25, alpha: 0.7 }),
    );
    const isBeast = huntNumbers.isIn(picture.scenery.level) && !picture.state.racers[index]!.retired;
    const badged = isBeast ? index : chaser.prey;
    const badge = picture.scenery.entrants[badged ?? -1];
    const rotation = badge ? 0.14 * Math.sin(pulse * 14 + index) : 0;
    const prey = picture.state.racers[chaser.prey ?? -1];
    if (prey && attackOn(prey, 'lure')) painter.draw(ring(POWER_INK.lure), chaser, { scale: 1.1 });
    painter.draw(chaserSprite(isBeast ? 'pursuer' : chaserKind(index), badge !== undefined), chaser, {
      rotation,
      scale: 1 + 0.05 * Math.sin(pulse * 5 + index),
    });
    // A badge in a racer's own shape and colour shows whom it is after, or whose beast it is.
    const scale = badged === picture.focus ? 0.52 : 0.4;
    if (badge) painter.draw(racerSprite(badge.look), shifted(chaser, 0.72, -0.72), { scale });
  });
}

/** With sides, these stand out: the followed racer's teammates, or in a hunt the runners. */
function isOfConcern({ scenery, state, focus }: Picture, racer: number): boolean {
  if (huntNumbers.isIn(scenery.level)) return !isHunter(state.racers[racer]!);
  return areTeammates(state, focus ?? racer, racer);
}

/** In a crowd, only the followed racer and the nearest to them have a name, eyes that move, and a trail when they are not dashing. */
export function isInDetail({ scenery, focus, nearest }: Picture, racer: number): boolean {
  return scenery.entrants.length <= MOST_IN_DETAIL || racer === focus || racer === nearest;
}

function drawName({ painter }: Drawing, name: Sprite, owner: Spot, alpha: number): void {
  painter.drawLabel(name, labelSpot(owner, 1.25), { scale: NAME_SCALE, alpha }, 'name');
}

function drawBody(drawing: Drawing, index: number, spot: Spot): void {
  const { painter, picture, pulse } = drawing;
  const { state, scenery, focus } = picture;
  const [racer, { look }] = [state.racers[index]!, scenery.entrants[index]!];
  const isFocus = index === focus;
  const [stunned, safe] = [state.tick < racer.stunnedUntil, state.tick < racer.protectedUntil];
  const isProminent = isFocus || focus === null || index === picture.nearest || isOfConcern(picture, index);
  const scale = isProminent ? 1 : CROWD_SCALE;
  const hasGone = racer.finishTick !== null && !isFocus;
  const alpha = Math.min(hasGone ? 0.5 : 1, stunned ? 0.75 : 1);

  if (isFocus) painter.draw(ring(INK.light), spot, { scale: 1.05 });
  if (safe && !stunned) painter.draw(ring(inkOf(look)), spot, { scale: 1.15 + 0.08 * Math.sin(pulse * 16) });
  const [mood, hasDetail] = [drawing.moods.of(picture, index), isInDetail(picture, index)];
  drawFigure(painter, { look, racer, mood, scale, alpha, hasDetail }, spot, pulse);
  for (let star = 0; star < (stunned && !teamNumbers.isIn(scenery.level) ? 3 : 0); star++) {
    const angle = pulse * 5 + star * 2.1;
    painter.draw(dot(INK.key), shifted(spot, Math.cos(angle) * 0.7, Math.sin(angle) * 0.25 - 0.75), {
      scale: 0.55,
    });
  }

  // A scar, on a runner whom one more catch would turn.
  if (huntNumbers.isIn(scenery.level) && racer.catches > 0 && !hasGone)
    painter.draw(dot(INK.danger), shifted(spot, 0.6, -0.6), { scale: 1.1 });
}

function drawRacer(drawing: Drawing, index: number, spot: Spot): void {
  const { painter, picture, pulse } = drawing;
  const { state, scenery, focus, self } = picture;
  const [racer, { look, name }] = [state.racers[index]!, scenery.entrants[index]!];
  if (isHunter(racer))
    painter.draw(sparkSprite(inkOf(look)), spot, {
      scale: index === focus ? 1.15 : 0.7,
      rotation: pulse * 4,
    });
  else drawBody(drawing, index, spot);
  const isNamed = hasSides(scenery.level)
    ? isOfConcern(picture, index) && isInDetail(picture, index)
    : isInDetail(picture, index);
  if (index === self && state.tick < YOU_LABEL_TICKS) {
    const wave = pulse % 1;
    painter.draw(ring(inkOf(look)), spot, { scale: 3.5 - 2.5 * wave, alpha: wave });
    painter.drawLabel(label(t('board.you'), INK.light), labelSpot(spot, 1.7), { scale: 1.3 });
  } else if (hasStandIn(racer) && racer.finishTick === null) {
    drawName(drawing, label(t('board.standIn', { name: isolated(name) }), inkOf(look)), spot, 0.9);
  } else if (
    index !== self &&
    isNamed &&
    !isCaged(scenery.level, racer, state.tick) &&
    racer.steps > 6 &&
    racer.finishTick === null
  ) {
    drawName(drawing, label(name, inkOf(look)), spot, 0.9);
  }
}

/** Chasers go over the crowd, so that none can hide in it, and the followed racer goes over them. */
export function drawActors(drawing: Drawing): void {
  const { painter, picture } = drawing;
  for (const ghost of picture.ghosts.filter((each) => isInSight(picture, each))) {
    painter.draw(racerWithFace(ghost.entrant.look), ghost, { alpha: 0.4, scale: 0.9 });
    drawName(drawing, label(ghost.entrant.name, INK.shut), ghost, 0.8);
  }
  picture.racers.forEach((spot, index) => {
    if (spot && index !== picture.focus && isInSight(picture, spot)) drawRacer(drawing, index, spot);
  });
  drawChasers(drawing);
  const eye = focusSpot(picture);
  if (!eye || picture.focus === null) return;
  drawRacer(drawing, picture.focus, eye);
  painter.keepClear(eye);
}
