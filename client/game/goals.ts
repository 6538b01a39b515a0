import { type Tile, UNKNOWN } from '../../shared/maze/grid.js';
import { canTake, keysMissing } from '../../shared/maze/keys.js';
import { PORTAL_SIGHT_TILES } from '../../shared/race/fog.js';
import { isRunning } from '../../shared/race/state.js';
import { INK } from '../art/palette.js';
import { doorKeyTiles } from '../features/door.js';
import { looksOf } from '../mechanics/index.js';
import { type Picture, tileSpot } from '../picture/picture.js';
import { drawBadge, type Drawing, endsInSight, shifted } from './drawing.js';
import { keyTag } from './features.js';
import { exitSprite, KEY, LAIR, LAMP, ring, type Sprite } from './sprites.js';

/** Those among the followed racer and the nearest to them who could use a key. */
function seekersOf({ scenery, state, focus, nearest }: Picture, key: number): number[] {
  return [focus ?? -1, nearest ?? -1].filter((index) => {
    const racer = state.racers[index];
    return racer && canTake(scenery.level, racer, key);
  });
}

/** An intangible racer takes none, and is shown them all. */
export function keysToShow(picture: Picture): readonly Tile[] {
  const { level } = picture.scenery;
  const racer = picture.state.racers[picture.focus ?? -1];
  if (!racer || racer.intangible) return level.keys;
  return (
    looksOf(level).keysToShow?.(picture, racer) ??
    level.keys.filter((_, key) => seekersOf(picture, key).length > 0)
  );
}

/** An intangible racer cannot leave, and sees it open as soon as it is open to anyone who can. */
export function isExitOpen({ state: { racers }, focus }: Picture): boolean {
  const racer = racers[focus ?? -1];
  if (!racer?.intangible) return !racer || keysMissing(racer) === 0;
  return racers.some((each) => each && isRunning(each) && !each.intangible && keysMissing(each) === 0);
}

/** A watcher of a fight sees whom each key is for. */
function drawSeekers(drawing: Drawing): void {
  const { keys, maze } = drawing.picture.scenery.level;
  for (const [key, tile] of keys.entries())
    for (const [at, racer] of seekersOf(drawing.picture, key).entries())
      drawBadge(drawing, racer, shifted(tileSpot(maze, tile), at === 0 ? -0.7 : 0.7, 0.75), { scale: 0.4 });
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
  if (typeof picture.nearest === 'number') drawSeekers(drawing);
}
