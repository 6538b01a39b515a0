import { minBy } from '../../../shared/base/lists.js';
import { clamp } from '../../../shared/base/numbers.js';
import { type Tile, UNKNOWN } from '../../../shared/maze/grid.js';
import { chaserKind } from '../../../shared/race/commands.js';
import { INK } from '../../art/palette.js';
import { doorKeyTiles } from '../../features/door.js';
import { looksOf } from '../../mechanics/index.js';
import {
  isFollowed,
  type Picture,
  type Scenery,
  type Spot,
  spotDistance,
  tileSpot,
} from '../../picture/picture.js';
import type { Box, Shot, Viewport } from '../camera.js';
import { type Drawing, isInSight } from '../drawing.js';
import { isExitOpen, keysToShow } from '../goals.js';
import type { Pose } from '../painter.js';
import { chaserSprite, type Sprite } from '../sprites.js';
import { doorKeySign, exitSign, KEY_SIGN, pin, PIN_REACH, PIN_WELL } from './signs.js';
import { Track } from './track.js';

/** In CSS pixels. Pointers belong to the screen, so they keep their size as the camera zooms. */
const [SMALLEST_RADIUS, LARGEST_RADIUS] = [11, 15];
const RADII_ACROSS_VIEW = 32;
/** Along the track, in radii. It keeps two pins apart even round a corner. */
const GAP_RADII = 3;
const [ACTOR_RADIUS_TILES, FAINTEST] = [0.7, 0.35];
/** A chaser that is further off than this is no threat yet, unless it is after the followed racer. */
const THREAT_TILES = 14;

interface Target {
  readonly spot: Spot;
  readonly ink: string;
  /** Drawn on the pin in this order. */
  readonly signs: readonly Sprite[];
  /** Fog hides it, so it needs a pointer even where the view covers it. */
  readonly isUnseen?: boolean;
}

function goalsOf(picture: Picture, eye: Spot): Target[] {
  const { level, explored } = picture.scenery;
  const goal = (tile: Tile, ink: string, sign: Sprite): Target => ({
    spot: tileSpot(explored, tile),
    ink,
    signs: [sign],
    isUnseen: explored.tiles[tile] === UNKNOWN,
  });
  const doorKeys = doorKeyTiles(level);
  const keys = keysToShow(picture).map((key) =>
    goal(key, INK.key, doorKeys.includes(key) ? doorKeySign(doorKeys.indexOf(key)) : KEY_SIGN),
  );
  const isOpen = isExitOpen(picture);
  const exits = level.exits.map((exit) => goal(exit, isOpen ? INK.exit : INK.shut, exitSign(isOpen)));
  const exit = minBy(exits, ({ spot }) => spotDistance(eye, spot));
  return exit && (isOpen || exit.isUnseen) ? [...keys, exit] : keys;
}

function actorsOf(picture: Picture, eye: Spot): Target[] {
  const targets: Target[] = [];
  const point = (spot: Spot, sprite: Sprite, ink: string): void =>
    void targets.push({ spot, ink, signs: [PIN_WELL, sprite] });
  const { pointTo, leaderOf } = looksOf(picture.scenery.level);
  pointTo?.(picture, point);
  picture.chasers.forEach((chaser, index) => {
    if (!chaser || !isInSight(picture, chaser)) return;
    if (isFollowed(picture, chaser.prey) || spotDistance(eye, chaser) < THREAT_TILES)
      point(chaser, chaserSprite(leaderOf ? 'pursuer' : chaserKind(index), true), INK.danger);
  });
  return targets;
}

export function pointerSprites({ level }: Scenery): Sprite[] {
  const signs = doorKeyTiles(level).map((_, door) => doorKeySign(door));
  return [...[INK.key, INK.exit, INK.danger].map(pin), PIN_WELL, KEY_SIGN, exitSign(true), ...signs];
}

/** Points from the edge of the view to the keys, the exit and the chasers that it does not show. `minimap` is in the view's pixels. */
export function drawPointers(
  { painter, picture }: Drawing,
  { clear, density }: Viewport,
  { tilePx, scroll }: Shot,
  minimap: Box | null,
  eye: Spot,
): void {
  const inTiles = ({ left, top, width, height }: Box): Box => ({
    left: (left + scroll.x) / tilePx - 0.5,
    top: (top + scroll.y) / tilePx - 0.5,
    width: width / tilePx,
    height: height / tilePx,
  });
  const fitPx = Math.min(clear.width, clear.height) / RADII_ACROSS_VIEW;
  const scale = clamp(fitPx, SMALLEST_RADIUS * density, LARGEST_RADIUS * density) / tilePx;
  const track = new Track(inTiles(clear), minimap && inTiles(minimap), PIN_REACH * scale);
  const all = [...goalsOf(picture, eye), ...actorsOf(picture, eye)];
  const targets = all.filter(({ spot, isUnseen }) => isUnseen || !track.shows(spot));
  const shown = [eye, ...all.filter((each) => !targets.includes(each)).map(({ spot }) => spot)];
  const places = track.place(
    eye,
    targets.map(({ spot }) => spot),
    GAP_RADII * scale,
  );
  targets.forEach(({ spot, ink, signs }, at) => {
    const [place, rotation] = [places[at]!, Math.atan2(spot.y - eye.y, spot.x - eye.x)];
    // It fades over a real key, chaser or racer, which matters more.
    const room = Math.min(...shown.map((each) => spotDistance(each, place))) - scale;
    const pose: Pose = { scale, alpha: clamp(room / ACTOR_RADIUS_TILES, FAINTEST, 1), plane: 'marks' };
    painter.draw(pin(ink), place, { ...pose, rotation });
    for (const sign of signs) painter.draw(sign, place, pose);
  });
}
