import { type Point, pointOf } from '../../../shared/maze/grid.js';
import type { WrongStep } from '../../../shared/routes/follow-path.js';
import { type Judgement, judgePath, type Puzzle } from '../../../shared/routes/judge-path.js';
import { mendPath } from '../../../shared/routes/path-slips.js';
import { readPath } from '../../../shared/routes/read-path.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';

export interface Check {
  /** What to draw. It is missing if no path could be read. */
  readonly judgement?: Judgement;
  readonly mark?: Point;
  readonly isRight: boolean;
  readonly verdict: string;
  readonly detail?: string;
}

/** Its space does not break, so it stays on one line. */
const placeText = ([row, col]: Point): string => `(${row},\u00A0${col})`;

function wrongText({ maze }: Puzzle, { kind, from, to }: WrongStep, step: number): string {
  return t('ownCode.wrong', { kind, step, from: placeText(pointOf(maze, from)), to: placeText(to) });
}

function verdictOn(puzzle: Puzzle, { outcome, wrong, sound, shortest }: Judgement): string {
  const { steps, tiles } = sound;
  if (wrong) return wrongText(puzzle, wrong, steps + 1);
  if (outcome !== 'arrives')
    return t(`ownCode.${outcome}`, { steps, at: placeText(pointOf(puzzle.maze, tiles.at(-1)!)) });
  const extra = steps - (shortest?.steps ?? steps);
  return extra > 0 ? t('ownCode.longer', { steps, extra }) : t('ownCode.asShort', { steps });
}

function notesOn({ shortest, heeds, inRace }: Judgement): string {
  return sentences(
    !shortest && t('ownCode.noWay'),
    shortest && heeds.fixtures && t('ownCode.withFixtures'),
    heeds.keys && t('ownCode.withKeys'),
    inRace && t('ownCode.inRace', { ...inRace, at: placeText(inRace.at) }),
  );
}

/** Reads and judges what a program printed, and puts the outcome into words. */
export function checkPrinted(puzzle: Puzzle, printed: string): Check {
  const points = readPath(printed);
  if ('cause' in points) return { isRight: false, verdict: t(`unreadPath.${points.cause}`, { ...points }) };
  const written = judgePath(puzzle, points);
  const verdict = verdictOn(puzzle, written);
  const mended = mendPath(puzzle, points);
  const judgement = mended ? judgePath(puzzle, mended.points) : written;
  const advice =
    mended &&
    sentences(
      ...mended.slips.map((slip) => t(`pathSlip.${slip}`)),
      t('ownCode.drawnMended'),
      verdictOn(puzzle, judgement),
    );
  return {
    judgement,
    mark: (judgement.wrong ?? written.wrong)?.to,
    isRight: written.outcome === 'arrives',
    verdict,
    detail: sentences(advice, notesOn(judgement)),
  };
}
