import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../shared/base/lists.js';
import type { Award } from '../../../shared/formats/cup/awards.js';
import type { Outcome, Placed } from '../../../shared/formats/match.js';
import { COLOURS } from '../../../shared/protocol/people.js';
import { inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { isolated, ordinal, sentences } from '../../languages/words.js';
import { POWER_LOOKS } from '../../mechanics/powers/powers.js';
import { playSound } from '../../state/sound.js';
import { Who } from '../../ui/parts/avatar.js';
import { Icon, type IconName } from '../../ui/parts/icon.js';
import { Podium } from '../../ui/results/podium.js';

const CONFETTI = 60;
const AWARD_ICONS: Record<Award['feat'], IconName> = {
  hitsOn: POWER_LOOKS.strike.sign,
  pipped: 'stopwatch',
  wins: 'medal',
  hits: POWER_LOOKS.barrier.sign,
  hitsTaken: POWER_LOOKS.lure.sign,
  dodges: 'dash',
  drills: POWER_LOOKS.drill.sign,
  catches: 'eye',
  cleanRaces: 'fog',
  secondsInLead: 'spark',
  placesGained: 'next',
};

function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((piece) => (
        <i
          key={piece}
          style={{
            '--across': (piece * 0.618) % 1,
            '--wait': (piece * piece * 0.137) % 1,
            background: inkOf({ colour: piece % COLOURS.length }),
          }}
        />
      ))}
    </div>
  );
}

interface CeremonyProps {
  outcome: Outcome;
  awards: readonly Award[];
  ownIds?: readonly string[];
}

/** The viewer's own comes first. */
function Awards({ awards, ownIds = [] }: Omit<CeremonyProps, 'outcome'>): VNode {
  const isMine = ({ entrant }: Award): boolean => ownIds.includes(entrant.id);
  return (
    <ul class="awards" aria-label={t('cup.awards')}>
      {awards
        .toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)))
        .map((award, index) => {
          const { feat, count, against } = award;
          const { id, name, look } = award.entrant;
          return (
            <li key={id} class={isMine(award) ? 'me' : undefined} style={{ '--turn': index }}>
              <b>
                <Icon name={AWARD_ICONS[feat]} />
                {t(`award.${feat}`)}
              </b>
              <Who person={{ name, look }} />
              <p class="hint">{t(`deed.${feat}`, { count, name: against && isolated(against.name) })}</p>
            </li>
          );
        })}
    </ul>
  );
}

/** The cup's podium, on which the winner rises last, and then its awards. */
export function Ceremony({ outcome: { winners, placed }, awards, ownIds }: CeremonyProps): VNode {
  const isWon = winners.length > 0;
  const behind = placed.filter(({ entrant, place }) => place > 3 && ownIds?.includes(entrant.id));
  const placeText = ({ entrant, place }: Placed): string =>
    t(ownIds?.length === 1 ? 'cup.youCame' : 'sofa.came', {
      name: isolated(entrant.name),
      place: ordinal(place),
    });
  useEffect(() => (isWon ? playSound('fanfare') : undefined), []);
  // With many awards it scrolls, and has no control by which a keyboard could get into it.
  return (
    <section class="ceremony" tabIndex={0} aria-label={t('cup.ceremony')}>
      {isWon ? (
        <div class="stage">
          <Confetti />
          <Podium placed={placed} prize={<Icon name="cup" />} />
        </div>
      ) : (
        <p class="stage summary">{t('cup.nobodyOut')}</p>
      )}
      {isWon && behind.length > 0 && <p class="own-place">{sentences(...behind.map(placeText))}</p>}
      {awards.length > 0 && <Awards awards={awards} ownIds={ownIds} />}
    </section>
  );
}
