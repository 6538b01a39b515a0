import type { VNode } from 'preact';
import { handicapsIn } from '../../../shared/formats/cup/cup.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { seconds, TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import type { Fight } from '../../../shared/race/running-order.js';
import { isRunning, type RaceState } from '../../../shared/race/state.js';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import { looksOf } from '../../mechanics/index.js';
import { standInNews } from '../../mechanics/stand-in.js';
import { momentOf } from '../../picture/picture.js';
import { EndNowButton } from '../lobby/room-buttons.js';
import { MODE_VIEWS, sidesViewOf } from '../modes/index.js';
import type { RaceProps } from '../room-props.js';
import { Callouts } from './callouts.js';
import { fightText, objectiveOf } from './objective.js';

const INTERRUPTION_TICKS = seconds(4);

const [TIME_WARNING_TICKS, LAST_CALL_TICKS] = [seconds(30), seconds(10)];
/** A mode's rules stay up through the countdown, and for this long after it. */
const INTRO_TICKS = seconds(2);
/** The opening seconds, countdown included, are for saying what is special about this race. */
const OPENING_TICKS = seconds(3);

interface BriefingProps extends RaceProps {
  state: RaceState;
  /** What a watcher is being shown. */
  fight: Fight | null;
}

function objective({ room, race: { self, scenery }, state }: BriefingProps): string {
  const moment = momentOf(scenery, state, self);
  if (self === null || moment?.racer.retired) return t('goal.watching');
  if (!moment) return t('goal.out');
  const advice = [
    room.allows.standIns && standInNews(moment),
    ...looksOf(scenery.level).all.map((look) => look.advice?.(moment)),
  ].find(Boolean);
  if (advice) return advice;
  return isRunning(moment.racer) ? objectiveOf(scenery, moment.racer, state.tick) : t('goal.out');
}

/** One line, which explains the handicap, what a mechanic offers, or the fight being watched. */
function hint({ client, room, race: { scenery, self }, state, fight }: BriefingProps): string {
  const moment = momentOf(scenery, state, self);
  if (!moment || !isRunning(moment.racer)) return fight ? fightText(scenery, state, fight) : '';
  const count = moment.racer.keysNeeded;
  const handicap = handicapsIn(room.format)[client.me.value?.id ?? ''];
  const notice =
    state.tick < OPENING_TICKS && handicap && count > 0
      ? t('goal.handicap', { count, reason: t(`handicap.${handicap.reason}`) })
      : '';
  return looksOf(scenery.level).hint?.(moment, notice) ?? notice;
}

function roundTitle({ match, phase, format }: RoomInfo): string {
  const twist = formatView(format).twist?.(format);
  const values = { round: match.roundsPlayed + Number(phase.name === 'race'), rounds: match.rounds };
  return twist ? t('race.roundWithTwist', { ...values, twist }) : t('race.round', values);
}

/** What to do now, and how long there is left to do it. */
export function Briefing(props: BriefingProps): VNode {
  const { client, room, race, state } = props;
  const { phase, match } = room;
  const occasion = formatView(room.format).occasion?.(room.format) ?? null;
  const { scenery, prediction, self } = race;
  const { hintInk, clockTicks } = looksOf(scenery.level);
  const ink = race.ownRacer ? hintInk?.(race.ownRacer) : undefined;
  const ticksLeft = phase.name === 'race' ? phase.endTick - state.tick : Infinity;
  const inGrace = phase.name === 'race' && phase.inGrace;
  const [{ hasCommentary }, view] = [MODE_VIEWS[scenery.mode.name], sidesViewOf(scenery.mode.name)];
  // The hints take the line that a stage's lesson would have, so the lesson is given before the start.
  const hasIntro = view !== null || (occasion !== null && hasCommentary);
  if (hasIntro && state.tick < INTRO_TICKS && !(phase.name === 'race' && phase.interruption)) {
    const intro = view?.intro(scenery, race.ownRacer);
    return (
      <section class="intro" aria-label={t('race.howToPlay')}>
        {intro?.picture ?? <h2>{occasion?.title}</h2>}
        <p>{occasion?.advice ?? intro?.line}</p>
      </section>
    );
  }
  // Where the clock is always on show, it needs no warning until the very end.
  const warningTicks = clockTicks?.(scenery.level) ? LAST_CALL_TICKS : TIME_WARNING_TICKS;
  return (
    <div class="briefing">
      {occasion && <h2>{occasion.title}</h2>}
      {phase.name === 'race' &&
        phase.interruption &&
        state.tick < race.snapshot.goTick + INTERRUPTION_TICKS && (
          <p class="closing" role="alert">
            {t('race.interrupted', { how: phase.interruption })}
          </p>
        )}
      {match.rounds > 1 ? <h2>{roundTitle(room)}</h2> : view && !occasion && <h2>{view.title(room)}</h2>}
      <p class="objective">{objective(props)}</p>
      {occasion && !hasCommentary && <p class="hint">{occasion.advice}</p>}
      {hasCommentary && (
        <p class={ink ? 'hint power-hint' : 'hint'} style={{ color: ink }}>
          {hint(props)}
        </p>
      )}
      {(inGrace || ticksLeft < warningTicks) && (
        <p class="closing">
          {t('race.endsIn', { seconds: Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND)) })}
        </p>
      )}
      <Callouts scenery={scenery} state={prediction.confirmed} self={self} />
      <EndNowButton client={client} room={room} />
    </div>
  );
}
