import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import {
  medalOn,
  nextStage,
  stagesIn,
  TOUR_MEDALS,
  worldOfStage,
} from '../../../shared/formats/tour/progress.js';
import { t } from '../../languages/translate.js';
import { progress } from '../../state/tour.js';
import { Link } from '../parts/page.js';
import { useProgress } from '../tour/use-progress.js';

/** Where Play vs bots leads, and the way to the map. */
export function TourLink(): VNode {
  useProgress();
  const next = nextStage(progress.value);
  const world = worldOfStage(next);
  return (
    <Link to={paths.tour} class="tour-link">
      <span>{t('home.nextStage', { stage: next + 1, world: t(`world.${world}`) })}</span>{' '}
      <b>{t('home.tourMap')}</b>
      <span class="pips">
        {stagesIn(world).map((stage) => (
          <i key={stage} class={stage === next ? 'now' : TOUR_MEDALS[medalOn(progress.value, stage) - 1]} />
        ))}
      </span>
    </Link>
  );
}
