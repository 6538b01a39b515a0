import { isRunning } from '../../../shared/race/state.js';
import { INK, inkOf } from '../../art/palette.js';
import type { Box } from '../../game/camera.js';
import type { Drawing } from '../../game/drawing.js';
import { drawFigure } from '../../game/racer-figure.js';
import { ring, type Sprite } from '../../game/sprites.js';
import { isolated, ordinal } from '../../languages/words.js';
import { isDazed, type RacerFigure, type Spot, tileSpot } from '../../picture/picture.js';
import { NameLayout, type Placement, type Wish } from './name-layout.js';
import { LAUREL, LAUREL_TILES, plate, shortened, spike } from './plates.js';
import type { RaceOrder } from './race-order.js';

/** A name is as large on any maze as a label is on one of this many tiles. */
const TILES_ACROSS = 35;
const [LEADER_SIZE, TEAM_RING_SIZE] = [1.5, 0.65];
/** Any larger would not fit the atlas, so it is stretched from there. */
const LARGEST_BAKED = 2.5;
const THICK_CROWD = 0.55;
const BODY_TILES = 0.7;
const PLATE_GROUND = `${INK.night}d0`;

interface Name extends Wish {
  readonly sprite: Sprite;
  readonly ink: string;
  readonly spikeSize: number;
}

function around({ x, y }: Spot, radius: number): Box {
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

/** However small the tiles are, the leader is not. `unit` is the size of a name, in tiles. */
const leaderScale = (unit: number): number => Math.max(0.85, unit);

function nameOf(figure: RacerFigure, place: number | undefined, isLeader: boolean, unit: number): Name {
  const name = shortened(figure.entrant.name);
  const text = place === undefined ? name : `${ordinal(place)} ${isolated(name)}`;
  const size = unit * (isLeader ? LEADER_SIZE : 1);
  const baked = Math.min(LARGEST_BAKED, size);
  const ink = isLeader ? INK.key : inkOf(figure.entrant.look);
  const sprite = isLeader ? plate(text, INK.night, ink, baked) : plate(text, ink, PLATE_GROUND, baked);
  const spikeSize = unit * (isLeader ? 1 : 0.5);
  const radius = isLeader ? LAUREL_TILES * leaderScale(unit) : BODY_TILES;
  return {
    racer: figure.index,
    spot: figure,
    width: (sprite.width * size) / baked,
    height: (sprite.height * size) / baked,
    gap: radius + spikeSize / 2,
    berth: isLeader ? around(figure, radius) : undefined,
    isUrgent: place !== undefined,
    isCrowded: (figure.crowding ?? 0) > THICK_CROWD,
    sprite,
    ink,
    spikeSize,
  };
}

function drawName({ painter }: Drawing, { wish, box, side, alpha }: Placement<Name>): void {
  const { sprite, ink, spot, spikeSize, berth } = wish;
  const middle = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  const edge = { x: spot.x, y: middle.y - side * (box.height / 2 + 0.25 * spikeSize) };
  painter.draw(spike(ink), edge, { scale: spikeSize, alpha, rotation: side < 0 ? 0 : Math.PI });
  painter.draw(sprite, middle, { scale: box.width / sprite.width, alpha });
  if (berth) painter.reserve(box);
}

/** Again, and on top, since a crowd would shrink and hide them. One who is out must not hide the exit. */
function drawLeader(drawing: Drawing, figure: RacerFigure, scale: number): void {
  const { painter, picture, pulse } = drawing;
  painter.draw(LAUREL, figure, { scale });
  if (!isRunning(figure.racer)) return;
  const mood = isDazed(figure.racer, picture.state.tick) ? 'dizzy' : 'calm';
  drawFigure(drawing, figure, mood, 1.25 * scale, 1);
  const wave = pulse % 1;
  painter.draw(ring(INK.key), figure, { scale: scale * LAUREL_TILES * (1 + wave), alpha: 1 - wave });
}

/** Marks the leader on the board, and names as many others as fit. */
export class BoardNames {
  private readonly layout = new NameLayout();

  draw(drawing: Drawing, { named, leadingRacer, leadingTeam }: RaceOrder, nowMs: number): void {
    const { painter, picture } = drawing;
    const board = painter.inView;
    const unit = Math.min(board.width, board.height) / TILES_ACROSS;
    for (const figure of leadingTeam.map((racer) => picture.racers[racer]))
      if (figure && isRunning(figure.racer))
        painter.draw(LAUREL, figure, { scale: TEAM_RING_SIZE * (figure.size ?? 1) });

    const names = named.flatMap(({ racer, place }) => {
      const [figure, isLeader] = [picture.racers[racer], racer === leadingRacer];
      return figure && (isLeader || isRunning(figure.racer)) ? [nameOf(figure, place, isLeader, unit)] : [];
    });
    const { maze, keys, exits } = picture.scenery.level;
    const goals = [...keys, ...exits].map((tile) => around(tileSpot(maze, tile), 0.2));
    // The first in line is drawn last, on top.
    for (const placed of this.layout.place(names, board, goals, nowMs).toReversed())
      drawName(drawing, placed);
    const leader = picture.racers[leadingRacer ?? -1];
    if (leader) drawLeader(drawing, leader, leaderScale(unit));
  }
}
