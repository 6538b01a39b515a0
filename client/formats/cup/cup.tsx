import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { waitOf } from '../../../shared/mechanics/pursuit.js';
import { t } from '../../languages/translate.js';
import { gapText } from '../../languages/words.js';
import { RaceResults } from '../../ui/results/results.js';
import type { FormatView } from '../view.js';
import { CupBreak } from './break.js';
import { CupEnd } from './cup-end.js';
import '../../styles/cup.css';

export const cupView: FormatView<CupInfo> = {
  roundTitle({ twist, waits }, { roundsPlayed, rounds }) {
    if (waits) return t('cup.theFinal');
    return twist && t('race.roundWithTwist', { round: roundsPlayed + 1, rounds, twist: t(`twist.${twist}`) });
  },

  notice({ handicaps, waits }, { racer }, id) {
    if (waits) return t('cup.yourStart', { ticks: waitOf(racer), gap: gapText(waitOf(racer), 1) });
    const [count, reason] = [racer.keysNeeded, handicaps[id]?.reason];
    // A handicap that has not moved is no news.
    if (!reason || count === 0 || reason === 'start' || reason === 'kept') return null;
    return t('goal.handicap', { count, reason: t(`handicap.${reason}`) });
  },

  results(props, cup) {
    const { awards } = props.results;
    if (awards) return <CupEnd {...props} awards={awards} />;
    return cup.vote || cup.waits ? <CupBreak {...props} cup={cup} /> : <RaceResults {...props} />;
  },
};
