import type { VNode } from 'preact';
import { waitOf } from '../../../shared/mechanics/pursuit.js';
import type { ModeName } from '../../../shared/modes/settings.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { seconds } from '../../../shared/race/rules.js';
import type { Fight } from '../../../shared/race/running-order.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import { isRunning, type RaceState } from '../../../shared/race/state.js';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import { looksOf } from '../../mechanics/index.js';
import { standInNews } from '../../mechanics/stand-in.js';
import type { SharedRace } from '../../net/shared-race.js';
import { type Moment, momentOf } from '../../picture/picture.js';
import { EndNowButton } from '../lobby/room-buttons.js';
import { sidesViewOf } from '../modes/index.js';
import type { RaceProps } from '../room-props.js';
import { fightText, hindranceOf, objectiveOf } from './objective.js';
import { useCallout } from './use-callout.js';

const INTERRUPTION_TICKS = seconds(4);
/** What is special about a race stays up through the countdown, and for this long after it. */
const OPENING_TICKS = seconds(2);
/** An occasion's advice is all the teaching that it gives, so it stays for longer. */
const ADVICE_TICKS = seconds(8);

interface BriefingProps extends RaceProps {
  state: RaceState;
  /** The racer whom it speaks to. */
  self: number | null;
  shared: SharedRace | null;
  /** What a watcher is being shown. */
  fight: Fight | null;
}

interface Message {
  readonly title?: string | null;
  readonly text?: string;
  readonly ink?: string;
  readonly isAlert?: true;
}

const saying = (text: string | false | null | undefined, ink?: string): Message | null =>
  text ? { text, ink } : null;

function interruption({ client, room: { phase }, race, state }: BriefingProps): Message | null {
  const isNews =
    phase.name === 'race' && phase.interruption && state.tick < race.snapshot.goTick + INTERRUPTION_TICKS;
  const words = client.isLocal ? 'race.interruptedHere' : 'race.interrupted';
  return isNews ? { text: t(words, { how: phase.interruption }), isAlert: true } : null;
}

export function titleOf(room: RoomInfo, mode: ModeName): string | undefined {
  const { format, match } = room;
  const round = match.rounds > 1 && t('race.round', { round: match.roundsPlayed + 1, rounds: match.rounds });
  const view = formatView(format);
  return (
    view.occasion?.(format).title ??
    view.roundTitle?.(format, match) ??
    (round || sidesViewOf(mode)?.title(room))
  );
}

function isOpening(tick: number, moment: Moment | null): boolean {
  return tick < OPENING_TICKS + (moment ? waitOf(moment.racer) : 0);
}

/** What is special about this race for one racer. */
function roleOf({ room: { format } }: RaceProps, moment: Moment): string | null | undefined {
  const { scenery, racer, index } = moment;
  return (
    sidesViewOf(scenery.mode.name)?.role(racer) ??
    formatView(format).notice?.(format, moment, entrantAt(scenery, index).id)
  );
}

function opening(props: BriefingProps, moment: Moment | null): Message | null {
  const { format, phase } = props.room;
  if (phase.name !== 'race' || !isOpening(props.state.tick, moment)) return null;
  const text =
    (phase.hasLesson ? t('race.othersReading') : formatView(format).occasion?.(format).advice) ??
    (moment && roleOf(props, moment));
  return {
    title: titleOf(props.room, props.race.scenery.mode.name),
    text: text ?? standing(props, moment).text,
  };
}

/** What the racer must deal with at once. */
function advice({ room }: RaceProps, moment: Moment): Message | null {
  const { scenery, racer, state } = moment;
  const all = [
    room.allows.standIns && standInNews(moment),
    ...looksOf(scenery.level).all.map((look) => look.advice?.(moment)),
    isRunning(racer) && hindranceOf(scenery, racer, state.tick),
  ];
  return racer.retired ? null : saying(all.find(Boolean));
}

/** What a running racer is there to do. */
function aim({ room: { format } }: RaceProps, moment: Moment): Message {
  const { scenery, state, racer } = moment;
  const { hint, hintInk } = looksOf(scenery.level);
  return (
    saying(hint?.(moment), hintInk?.(racer)) ??
    saying(state.tick < ADVICE_TICKS && formatView(format).occasion?.(format).advice) ?? {
      text: objectiveOf(scenery, racer),
    }
  );
}

/** What there is to say when nothing is happening. */
function standing(props: BriefingProps, moment: Moment | null): Message {
  const { race, state, self, shared, fight } = props;
  if (shared) return {};
  if (moment && isRunning(moment.racer)) return aim(props, moment);
  if (fight) return { text: fightText(race.scenery, state, fight) };
  return { text: t(self === null || moment?.racer.retired ? 'goal.watching' : 'goal.out') };
}

/** The same as a briefing, less whatever is for everyone. */
export function personalMessage(props: RaceProps, moment: Moment): Message {
  const { racer, state } = moment;
  return (
    advice(props, moment) ??
    saying(isOpening(state.tick, moment) && roleOf(props, moment)) ??
    (isRunning(racer) ? aim(props, moment) : { text: t(racer.retired ? 'common.left' : 'goal.out') })
  );
}

/** The one thing that is most worth saying now. */
export function Briefing(props: BriefingProps): VNode {
  const { client, room, race, state, self } = props;
  const moment = momentOf(race.scenery, state, self);
  const callout = useCallout(race.scenery, race.prediction.confirmed, self);
  const { title, text, ink, isAlert }: Message =
    interruption(props) ??
    (moment && advice(props, moment)) ??
    opening(props, moment) ??
    callout ??
    standing(props, moment);
  return (
    <div class="briefing">
      {title && <h2>{title}</h2>}
      {text && (
        <p class={isAlert ? 'closing' : 'objective'} role={isAlert && 'alert'} style={{ color: ink }}>
          {text}
        </p>
      )}
      {formatView(room.format).aside?.(props, room.format)}
      <EndNowButton client={client} room={room} />
    </div>
  );
}
