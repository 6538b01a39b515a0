import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../shared/base/lists.js';
import type { Award } from '../../../shared/formats/cup/awards.js';
import type { Outcome } from '../../../shared/formats/match.js';
import { COLOURS } from '../../../shared/protocol/people.js';
import { inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { POWER_LOOKS } from '../../mechanics/powers/powers.js';
import { playSound } from '../../state/sound.js';
import { Who } from '../../ui/parts/avatar.js';
import { Icon, type IconName } from '../../ui/parts/icon.js';
import { Podium } from '../../ui/results/podium.js';

const CONFETTI = 36;
const AWARD_ICONS: Record<Award['feat'], IconName> = {
  wins: 'spark',
  podiums: 'medal',
  hits: POWER_LOOKS.strike.sign,
  hitsTaken: POWER_LOOKS.lure.sign,
  dodges: 'dash',
  drills: POWER_LOOKS.drill.sign,
  guides: POWER_LOOKS.guide.sign,
  dashes: 'dash',
  catches: 'eye',
  cleanRaces: 'fog',
  keys: 'key',
  steps: POWER_LOOKS.guide.sign,
  secondsInLead: 'stopwatch',
  placesGained: 'next',
  photoFinishes: 'stopwatch',
};

/** The cup's podium. The winner rises last. */
export function Ceremony({
  outcome,
  children,
}: {
  outcome: Outcome;
  children?: ComponentChildren;
}): VNode | null {
  useEffect(() => playSound('fanfare'), []);
  if (outcome.winners.length === 0) return null;
  return (
    <section class="card ceremony" aria-label={t('cup.ceremony')}>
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
      <Icon name="cup" />
      <Podium placed={outcome.placed} />
      {children}
    </section>
  );
}

/** The viewer's own comes first. */
export function Awards({ awards, myId }: { awards: readonly Award[]; myId?: string }): VNode {
  const isMine = ({ entrant }: Award): boolean => entrant.id === myId;
  return (
    <section class="card" aria-label={t('cup.awards')}>
      <h2>{t('cup.awards')}</h2>
      <ul class="awards">
        {awards
          .toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)))
          .map((award, index) => {
            const { feat, count } = award;
            const { id, name, look } = award.entrant;
            return (
              <li key={id} class={isMine(award) ? 'me' : undefined} style={{ '--turn': Math.min(index, 8) }}>
                <b>
                  <Icon name={AWARD_ICONS[feat]} />
                  {t(`award.${feat}`)}
                </b>
                <Who person={{ name, look }} />
                <p class="hint">{t(`deed.${feat}`, { count })}</p>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
