import type { VNode } from 'preact';
import type { FormatInfo, FormatName, InfoOf } from '../../shared/formats/index.js';
import { RaceResults } from '../ui/results/results.js';
import type { ResultsProps } from '../ui/room-props.js';
import { cupView } from './cup/cup.js';
import { dailyView } from './daily.js';
import { stageView } from './stage.js';
import type { FormatView } from './view.js';

/** Give a format's view only that format. */
const FORMAT_VIEWS: Record<FormatName, FormatView> = {
  match: { results: (props) => <RaceResults {...props} /> },
  cup: cupView,
  streak: { results: (props) => <RaceResults {...props} series="run" hasRetry={false} /> },
  stage: stageView,
  daily: dailyView,
} satisfies { [Name in FormatName]: FormatView<InfoOf<Name>> };

export function formatView({ name }: FormatInfo): FormatView {
  return FORMAT_VIEWS[name];
}

export function ResultsScreen(props: ResultsProps): VNode {
  return <>{formatView(props.room.format).results(props, props.room.format)}</>;
}
