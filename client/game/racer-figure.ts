import { COL_STEP, ROW_STEP } from '../../shared/maze/grid.js';
import type { Racer } from '../../shared/race/state.js';
import type { Mood } from '../art/characters.js';
import type { RacerFigure } from '../picture/picture.js';
import { type Drawing, shifted } from './drawing.js';
import type { Pose } from './painter.js';
import { faceSprite, racerSprite } from './sprites.js';

/** How a mood moves the body: a stretch along the way it faces, a tilt, and a hop. */
function gaitOf(
  racer: Readonly<Racer>,
  mood: Mood,
  pulse: number,
): [stretch: number, tilt: number, hop: number] {
  switch (mood) {
    case 'strain':
      return [1.2, 0.15 * COL_STEP[racer.heading], 0];
    case 'dizzy':
      return [1, 0.35 * Math.sin(pulse * 10), 0];
    case 'flinch':
      return [1, 0.12 * Math.sin(pulse * 18), 0];
    case 'cheer':
      return [1, 0.2 * Math.sin(pulse * 7), 0.45 * Math.abs(Math.sin(pulse * 7))];
    default:
      return racer.moving
        ? [1, 0.13 * Math.sin(pulse * 18), 0.1 * Math.abs(Math.sin(pulse * 18))]
        : [1 + 0.03 * Math.sin(pulse * 4), 0, 0];
  }
}

export function drawFigure(
  { painter, pulse }: Drawing,
  figure: RacerFigure,
  mood: Mood,
  scale: number,
  alpha: number,
): void {
  const { racer, entrant } = figure;
  const [stretch, rotation, hop] = gaitOf(racer, mood, pulse);
  const wide = ROW_STEP[racer.heading] === 0 ? stretch : 1 / stretch;
  const pose: Pose = { length: scale * wide, scale: scale / wide, alpha, rotation };
  const place = shifted(figure, 0, -hop);
  painter.draw(racerSprite(entrant.look), place, pose);
  painter.draw(faceSprite(mood, mood === 'calm' && racer.moving ? racer.heading : null), place, pose);
}
