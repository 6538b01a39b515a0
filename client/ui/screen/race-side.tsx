import type { VNode } from 'preact';
import { pursuitNumbers } from '../../../shared/mechanics/pursuit.js';
import { seconds } from '../../../shared/race/rules.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { looksOf } from '../../mechanics/index.js';
import type { LiveRace } from '../../net/live-race.js';
import { momentOf } from '../../picture/picture.js';
import { Relaxed } from '../helps/marks.js';
import { sidesViewOf } from '../modes/index.js';
import { useTicker } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import { titleOf } from '../race/briefing.js';
import { closingTicks } from '../race/closing.js';
import { useCallout } from '../race/use-callout.js';
import type { RaceOrder } from './race-order.js';
import { Name, Roll } from './roll.js';
import type { ScreenProps } from './screen-client.js';

const CLOCK_MS = 100;
const LONG_NAME = 13;
const INTERRUPTION_TICKS = seconds(4);

export interface ScreenRaceProps extends ScreenProps {
  race: LiveRace;
}

function Clock({ screen, room, race }: ScreenRaceProps): VNode {
  useTicker(CLOCK_MS);
  const { level } = race.scenery;
  const tick = screen.ending.value ? race.prediction.confirmed.tick : Math.floor(race.tick);
  const closing = closingTicks({ room, race }, tick);
  const clockTicks = looksOf(level).clockTicks?.(level);
  const left = closing ?? (clockTicks && clockTicks - tick);
  return (
    <p class={closing === undefined ? 'tv-clock' : 'tv-clock closing'}>
      <small>
        {race.scenery.relaxed && <Relaxed text={left === undefined ? t('helps.relaxed') : ''} />}
        {left !== undefined && t('race.timeLeft')}
      </small>
      <span role="timer" translate={false}>
        {clockText(left ?? tick, 1)}
      </span>
    </p>
  );
}

/** What it takes to win. A lesson's last rule says that. */
function aimOf({ scenery }: LiveRace): string {
  const rule = sidesViewOf(scenery.mode.name)?.lesson(scenery, null).rules.at(-1);
  if (rule) return t(rule);
  if (pursuitNumbers.isIn(scenery.level)) return t('cup.finalRule');
  return t(scenery.level.keys.length > 0 ? 'home.tagline' : 'goal.exit');
}

/** What has just happened, or else what the race is about. */
function Ticker({ room: { phase }, race }: ScreenRaceProps): VNode {
  useTicker(CLOCK_MS);
  const { confirmed } = race.prediction;
  const callout = useCallout(race.scenery, confirmed, null);
  const how =
    phase.name === 'race' && confirmed.tick < race.snapshot.goTick + INTERRUPTION_TICKS && phase.interruption;
  if (how) return <p class="tv-ticker closing">{t('race.interrupted', { how })}</p>;
  return (
    <p class={callout ? 'tv-ticker news' : 'tv-ticker'} style={{ color: callout?.ink }}>
      {callout?.text ?? aimOf(race)}
    </p>
  );
}

/** Who is winning. Where nobody has a place, it is how near the racers are to their aim. */
function Banner({
  order: { leader, hasWon, table, sections },
  isOff,
}: {
  order: RaceOrder;
  isOff: boolean;
}): VNode {
  if (leader)
    return (
      <div
        key={leader.person.id}
        class={`tv-banner lead ${leader.person.name.length > LONG_NAME ? 'long' : ''}`}
      >
        <small>{t(hasWon ? 'screen.winner' : 'screen.leading')}</small>
        <Name person={leader.person} />
        {(leader.note || leader.keys) && (
          <b>
            {!leader.note && <Icon name="key" />}
            {leader.note || leader.keys}
          </b>
        )}
      </div>
    );
  const { scenery, state, rows } = table;
  const hasTeams = sections.some(({ heading }) => heading?.keys);
  const moment = hasTeams ? null : momentOf(scenery, state, 0);
  const stat = moment && sidesViewOf(scenery.mode.name)?.stat(moment, rows);
  const words = !isOff ? t('room.getReady') : rows.length > 1 ? t('screen.level') : t('race.go');
  return (
    <div class="tv-banner">
      <p class="words">{stat ? t('screen.outOf', { out: stat.value, count: stat.of }) : words}</p>
    </div>
  );
}

/** Everything beside the board. */
export function RaceSide({ order, ...props }: ScreenRaceProps & { order: RaceOrder }): VNode {
  const { screen, room, race } = props;
  const { mode, level } = race.scenery;
  return (
    <div class="tv-side">
      <header>
        <h1>{titleOf(room, mode.name) ?? t(`world.${level.world}`)}</h1>
        <Clock {...props} />
      </header>
      <Banner order={order} isOff={race.countdownMs <= 0} />
      <Roll label={t('common.standings')} sections={order.sections} emotes={screen.chat.emotes.value} />
      <Ticker {...props} />
    </div>
  );
}
