import type { VNode } from 'preact';
import { handicapsIn } from '../../../shared/formats/cup/cup.js';
import { isGuided } from '../../../shared/mechanics/powers/guide.js';
import { heldPower, meterNumbers, meterState } from '../../../shared/mechanics/powers/meter.js';
import { clockTicksOf } from '../../../shared/mechanics/teams/teams.js';
import type { RoomInfo } from '../../../shared/protocol/messages.js';
import { seconds, TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import type { Fight } from '../../../shared/race/running-order.js';
import type { RaceState } from '../../../shared/race/state.js';
import { POWER_INK } from '../../art/palette.js';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import type { LiveRace } from '../../net/live-race.js';
import { EndNowButton } from '../lobby/room-buttons.js';
import { MODE_VIEWS } from '../modes/index.js';
import type { RaceProps } from '../room-props.js';
import { Callouts } from './callouts.js';
import { fightText, objectiveOf } from './objective.js';
import { standInNews } from './stand-in.js';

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

function objective({ self, scenery }: LiveRace, state: RaceState): string {
  const racer = state.racers[self ?? -1];
  if (self === null || racer?.retired) return t('goal.watching');
  const own = racer && MODE_VIEWS[scenery.mode.name]?.objective({ scenery, state, index: self, racer });
  if (own) return own;
  if (!racer || racer.finishTick !== null) return t('goal.out');
  return objectiveOf(scenery, racer, state.tick);
}

/** One line, which in turn explains the handicap, the power in hand, and the fight being watched. */
function hint({ client, room, race, state, fight }: BriefingProps): string {
  const { ownRacer, scenery } = race;
  if (!ownRacer) return fight ? fightText(scenery, state, fight) : '';
  const view = MODE_VIEWS[scenery.mode.name];
  if (view) return view.hint({ scenery, state, index: race.self!, racer: ownRacer });
  const powers = meterNumbers.isIn(scenery.level) ? meterState.of(ownRacer) : null;
  if (powers?.held) return t(`powerHint.${powers.held}`);
  if (isGuided(ownRacer, state.tick)) return t('goal.stopGuide');
  const handicap = handicapsIn(room.format)[client.me.value?.id ?? ''];
  if (state.tick < OPENING_TICKS && handicap && ownRacer.keysNeeded > 0)
    return t('goal.handicap', { count: ownRacer.keysNeeded, reason: t(`handicap.${handicap.reason}`) });
  return powers && !powers.used ? t('goal.meter') : '';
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
  const held = race.ownRacer && heldPower(race.ownRacer);
  const ticksLeft = phase.name === 'race' ? phase.endTick - state.tick : Infinity;
  const inGrace = phase.name === 'race' && phase.inGrace;
  const view = MODE_VIEWS[scenery.mode.name];
  // A festive race has no line to spare for a stage's lesson later on.
  const hasIntro = view !== undefined || (occasion !== null && scenery.mode.name !== 'race');
  if (hasIntro && state.tick < INTRO_TICKS && !(phase.name === 'race' && phase.interruption)) {
    const intro = view?.intro(scenery, race.ownRacer ?? undefined);
    return (
      <section class="intro" aria-label={t('race.howToPlay')}>
        {intro?.picture ?? <h2>{occasion!.title}</h2>}
        <p>{occasion?.advice ?? intro!.line}</p>
      </section>
    );
  }
  // Where the clock is always on show, it needs no warning until the very end.
  const warningTicks = clockTicksOf(scenery.level) ? LAST_CALL_TICKS : TIME_WARNING_TICKS;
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
      <p class="objective">{standInNews(room, race, state) ?? objective(race, state)}</p>
      {occasion && scenery.mode.name === 'race' && <p class="hint">{occasion.advice}</p>}
      {scenery.mode.name !== 'race' && (
        <p class={held ? 'hint power-hint' : 'hint'} style={{ color: held ? POWER_INK[held] : undefined }}>
          {hint(props)}
        </p>
      )}
      {(inGrace || ticksLeft < warningTicks) && (
        <p class="closing">
          {t('race.endsIn', { seconds: Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND)) })}
        </p>
      )}
      {scenery.mode.name !== 'race' && (
        <Callouts scenery={scenery} state={prediction.confirmed} self={self} />
      )}
      <EndNowButton client={client} room={room} />
    </div>
  );
}
