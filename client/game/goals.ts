import { type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { canTake, keysMissing } from '../../shared/maze/keys.js';
import { PORTAL_SIGHT_TILES } from '../../shared/race/fog.js';
import { isRunning, type Racer } from '../../shared/race/state.js';
import { INK } from '../art/palette.js';
import { doorKeyTiles } from '../features/door.js';
import { looksOf } from '../mechanics/index.js';
import { followedIn, followedRacers, type Picture, tileSpot } from '../picture/picture.js';
import { drawBadge, type Drawing, endsInSight, shifted } from './drawing.js';
import { keyTag } from './features.js';
import { exitSprite, KEY, LAIR, LAMP, ring, type Sprite } from './sprites.js';

const CORNERS = [
  [-0.7, 0.75],
  [0.7, 0.75],
  [-0.7, -0.75],
  [0.7, -0.75],
] as const;

/** Those among the followed racers and the nearest to them who could use a key. */
function seekersOf(picture: Picture, key: Tile): number[] {
  return [...followedIn(picture), picture.nearest ?? -1].filter((index) => {
    const racer = picture.state.racers[index];
    return racer && isRunning(racer) && !racer.intangible && keysFor(picture, racer).includes(key);
  });
}

/** An intangible racer takes none, and is shown them all. */
function keysFor(picture: Picture, racer: Readonly<Racer>): readonly Tile[] {
  const { level } = picture.scenery;
  if (racer.intangible) return level.keys;
  return (
    looksOf(level).keysToShow?.(picture, racer) ?? level.keys.filter((_, key) => canTake(level, racer, key))
  );
}

export function keysToShow(picture: Picture): readonly Tile[] {
  const { scenery, state, nearest } = picture;
  const racers = followedRacers(picture).concat(state.racers[nearest ?? -1] ?? []);
  return racers.length === 0
    ? scenery.level.keys
    : [...new Set(racers.flatMap((racer) => keysFor(picture, racer)))];
}

/** An intangible racer cannot leave, and sees it open as soon as it is open to anyone who can. */
export function isExitOpen(picture: Picture): boolean {
  const followed = followedRacers(picture);
  const mayLeave = (racer: Readonly<Racer> | null): boolean =>
    racer !== null && !racer.intangible && keysMissing(racer) === 0;
  if (!followed.some(({ intangible }) => intangible)) return followed.length === 0 || followed.some(mayLeave);
  return picture.state.racers.some((each) => each && isRunning(each) && mayLeave(each));
}

/** A watcher of a fight sees whom each key is for. So do those who share a screen, unless it is for them all. */
function drawSeekers(drawing: Drawing): void {
  const { picture } = drawing;
  const { keys, maze } = picture.scenery.level;
  const order = [...followedIn(picture), picture.nearest];
  const everyone = picture.sharing && followedRacers(picture).filter(({ intangible }) => !intangible).length;
  for (const tile of keys) {
    const seekers = seekersOf(picture, tile);
    for (const racer of seekers.length === everyone ? [] : seekers) {
      const [across, down] = CORNERS[order.indexOf(racer)]!;
      drawBadge(drawing, racer, shifted(tileSpot(maze, tile), across, down), { scale: 0.4 });
    }
  }
}

export function drawGoals(drawing: Drawing): void {
  const { painter, picture, pulse } = drawing;
  const { level, fog, explored } = picture.scenery;
  const eye = picture.racers[picture.focus ?? -1];
  const keys = keysToShow(picture);
  const open = isExitOpen(picture);
  const drawGoal = (tile: Tile, sprite: Sprite, ink: string, beckons: boolean): void => {
    if (explored.tiles[tile] === UNKNOWN) return;
    const spot = tileSpot(level.maze, tile);
    const wave = (pulse * 0.8) % 1;
    if (beckons) painter.draw(ring(ink), spot, { scale: 0.7 + wave * 0.9, alpha: 0.7 * (1 - wave) });
    painter.draw(sprite, spot, { scale: beckons ? 1 + 0.06 * Math.sin(pulse * 5) : 1 });
  };
  for (const end of fog && eye ? endsInSight(picture.scenery, eye) : [])
    painter.draw(LAMP, tileSpot(level.maze, end), { scale: (PORTAL_SIGHT_TILES + 1.5) / 1.5 });
  for (const lair of level.lairs) painter.draw(LAIR, tileSpot(level.maze, lair));
  for (const exit of level.exits) drawGoal(exit, exitSprite(open), INK.exit, open);
  const doorKeys = doorKeyTiles(level);
  for (const key of keys) {
    drawGoal(key, KEY, INK.key, true);
    const door = doorKeys.indexOf(key);
    if (door >= 0 && explored.tiles[key] !== UNKNOWN)
      painter.draw(keyTag(door), shifted(tileSpot(level.maze, key), 0.62, 0.5), { scale: 0.85 });
  }
  if (typeof picture.nearest === 'number' || picture.sharing) drawSeekers(drawing);
}
