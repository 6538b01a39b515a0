import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { medalOn, nextStage, stagesIn, TOUR_MEDALS, worldOfStage } from '../../../shared/tour/progress.js';
import { progress } from '../../state/tour.js';
import { Link } from '../parts/page.js';
import { useProgress } from '../tour/use-progress.js';
import { capitalised } from '../words.js';

/** Where Play vs bots leads, and the way to the map. */
export function TourLink(): VNode {
  useProgress();
  const next = nextStage(progress.value);
  const world = worldOfStage(next);
  return (
    <Link to={paths.tour} class="tour-link">
      <span>
        Stage {next + 1}, in {capitalised(world)}
      </span>{' '}
      <b>Tour map</b>
      <span class="pips">
        {stagesIn(world).map((stage) => (
          <i key={stage} class={stage === next ? 'now' : TOUR_MEDALS[medalOn(progress.value, stage) - 1]} />
        ))}
      </span>
    </Link>
  );
}
