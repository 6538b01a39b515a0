import { chaserKind } from '../../shared/race/commands.js';
import { CROWD_SCALE, type Mood } from '../art/characters.js';
import { INK, inkOf } from '../art/palette.js';
import { t } from '../languages/translate.js';
import { drawHelps } from '../mechanics/helps/draw.js';
import { looksOf } from '../mechanics/index.js';
import type { Moods } from '../picture/moods.js';
import {
  followedIn,
  isDazed,
  isFollowed,
  type Picture,
  type RacerFigure,
  type Spot,
} from '../picture/picture.js';
import { drawAura, drawBadge, type Drawing, isInSight, labelSpot, shifted } from './drawing.js';
import { drawGauges } from './gauges.js';
import { label } from './labels.js';
import { drawFigure } from './racer-figure.js';
import { chaserSprite, CROWN, dot, racerWithFace, ring, type Sprite } from './sprites.js';

/** More racers than this are a crowd, whose names and trails would hide the maze. */
const MOST_IN_DETAIL = 8;
const YOU_LABEL_TICKS = 120;
const OVER_CROWD_TILES = 1.7;
const OVER_GAUGES_TILES = 1.75;
const NAME_SCALE = 0.76;

function drawChasers(drawing: Drawing): void {
  const { painter, picture, pulse } = drawing;
  const { all, leaderOf } = looksOf(picture.scenery.level);
  picture.chasers.forEach((chaser, index) => {
    if (!chaser || !isInSight(picture, chaser)) return;
    chaser.warning.forEach((spot, order) =>
      painter.draw(dot(INK.danger), spot, { scale: 1.2 - order * 0.25, alpha: 0.7 }),
    );
    for (const { drawUnderChaser } of all) drawUnderChaser?.(drawing, chaser);
    const leader = leaderOf?.(picture.state, index) ?? null;
    // Its badge shows who leads it, or else whom it is after.
    const badged = leader ?? chaser.prey;
    painter.draw(chaserSprite(leader === null ? chaserKind(index) : 'pursuer', badged !== null), chaser, {
      rotation: badged === null ? 0 : 0.14 * Math.sin(pulse * 14 + index),
      scale: 1 + 0.05 * Math.sin(pulse * 5 + index),
    });
    const scale = isFollowed(picture, badged) ? 0.52 : 0.4;
    if (badged !== null) drawBadge(drawing, badged, shifted(chaser, 0.72, -0.72), { scale });
  });
}

/** In a crowd, only the followed racer and the nearest to them have a name, eyes that move, and a trail when they are not dashing. */
export function isInDetail(picture: Picture, racer: number): boolean {
  return (
    picture.scenery.entrants.length <= MOST_IN_DETAIL ||
    isFollowed(picture, racer) ||
    racer === picture.nearest
  );
}

function drawName({ painter }: Drawing, name: Sprite, owner: Spot, alpha: number): void {
  painter.drawLabel(name, labelSpot(owner, 1.25), { scale: NAME_SCALE, alpha }, 'name');
}

/** On a shared screen, this is how each player finds their racer, so the name gives way to no other. */
function drawWhose({ painter }: Drawing, figure: RacerFigure, name: Sprite): void {
  const { ownLook, size = 1 } = figure;
  if (ownLook)
    painter.draw(racerWithFace(ownLook), shifted(figure, -0.75 * size, 0.75 * size), { scale: 0.62 });
  painter.drawLabel(name, labelSpot(figure, OVER_GAUGES_TILES), { scale: NAME_SCALE });
}

function drawBody(drawing: Drawing, figure: RacerFigure, mood: Mood): void {
  const { painter, picture, pulse } = drawing;
  const { state, nearest } = picture;
  const { index, racer, entrant, size = 1 } = figure;
  const { standsOut, drawsStun } = looksOf(picture.scenery.level);
  const isFocus = isFollowed(picture, index);
  const [stunned, safe] = [isDazed(racer, state.tick), state.tick < racer.protectedUntil];
  const scale =
    size *
    (isFocus || followedIn(picture).length === 0 || index === nearest || standsOut?.(picture, figure)
      ? 1
      : CROWD_SCALE);
  const alpha = Math.min(racer.finishTick !== null && !isFocus ? 0.5 : 1, stunned ? 0.75 : 1);

  if (safe && !stunned) drawAura(drawing, figure, inkOf(entrant.look), 1.25 + 0.08 * Math.sin(pulse * 16));
  // A still sprite with its face on is half the work in a crowd.
  if (mood === 'calm' && !isInDetail(picture, index))
    painter.draw(racerWithFace(entrant.look), figure, { scale, alpha });
  else drawFigure(drawing, figure, mood, scale, alpha);
  if (picture.crowned?.includes(entrant.id))
    painter.draw(CROWN, shifted(figure, 0.2 * scale, -0.72 * scale), { scale, alpha, rotation: 0.3 });
  for (let star = 0; star < (stunned && !drawsStun ? 3 : 0); star++) {
    const angle = pulse * 5 + star * 2.1;
    const spot = shifted(figure, Math.cos(angle) * 0.7 * size, (Math.sin(angle) * 0.25 - 0.75) * size);
    painter.draw(dot(INK.key), spot, { scale: 0.55 });
  }
}

function nameOf(picture: Picture, figure: RacerFigure): string | null {
  const { index, racer, entrant } = figure;
  const { nameTag, standsOut, drawsStun } = looksOf(picture.scenery.level);
  if (racer.finishTick !== null || picture.scenery.closeUp || picture.isUnnamed) return null;
  const isNamed =
    index !== picture.self &&
    racer.steps > 6 &&
    isInDetail(picture, index) &&
    (standsOut?.(picture, figure) ?? true) &&
    !(drawsStun && picture.state.tick < racer.stunnedUntil);
  return nameTag?.(figure) ?? ((picture.sharing?.includes(index) ?? isNamed) ? entrant.name : null);
}

function drawRacer(drawing: Drawing, figure: RacerFigure, moods: Moods): void {
  const { painter, picture, pulse } = drawing;
  if (!figure.racer.intangible) drawBody(drawing, figure, moods.of(picture, figure));
  for (const { drawOnRacer } of looksOf(picture.scenery.level).all) drawOnRacer?.(drawing, figure);
  const [ink, name] = [inkOf(figure.entrant.look), nameOf(picture, figure)];
  if (figure.index === picture.self && picture.state.tick < YOU_LABEL_TICKS) {
    const wave = pulse % 1;
    painter.draw(ring(ink), figure, { scale: 3.5 - 2.5 * wave, alpha: wave });
    painter.drawLabel(
      label(t('board.you'), INK.light),
      labelSpot(figure, 1.7 + OVER_CROWD_TILES * (figure.crowding ?? 0) ** 0.5),
      { scale: 1.3 },
    );
  } else if (name !== null && picture.sharing?.includes(figure.index))
    drawWhose(drawing, figure, label(name, ink));
  else if (name !== null) drawName(drawing, label(name, ink), figure, 0.9);
}

/** Chasers go over the crowd and the gauges, so that nothing can hide one, and the followed racers go over them. */
export function drawActors(drawing: Drawing, moods: Moods): void {
  const { painter, picture } = drawing;
  for (const ghost of picture.ghosts.filter((each) => isInSight(picture, each))) {
    painter.draw(racerWithFace(ghost.entrant.look), ghost, { alpha: 0.4, scale: 0.9 });
    drawName(drawing, label(ghost.entrant.name, INK.shut), ghost, 0.8);
  }
  const followed = followedIn(picture).flatMap((index) => picture.racers[index] ?? []);
  for (const figure of picture.racers)
    if (figure && !followed.includes(figure) && isInSight(picture, figure)) drawRacer(drawing, figure, moods);
  for (const figure of followed) drawGauges(drawing, figure);
  drawHelps(drawing);
  drawChasers(drawing);
  for (const figure of followed) {
    drawRacer(drawing, figure, moods);
    painter.keepClear(figure);
  }
}
