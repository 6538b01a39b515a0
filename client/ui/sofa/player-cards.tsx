import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { keysHeld } from '../../../shared/maze/keys.js';
import { entrantAt } from '../../../shared/race/entrants.js';
import type { Standing } from '../../../shared/race/standings.js';
import { isRunning, type RaceState } from '../../../shared/race/state.js';
import { inkOf } from '../../art/palette.js';
import { hasOwnPad } from '../../input/gamepad.js';
import { ownPad } from '../../input/own-pads.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { looksOf } from '../../mechanics/index.js';
import { ownLookOf, type SharedRace } from '../../net/shared-race.js';
import { dashCharge, type Moment, momentOf } from '../../picture/picture.js';
import { Keycap } from '../controls/hints.js';
import { MODE_VIEWS, sidesViewOf } from '../modes/index.js';
import { Avatar, Who } from '../parts/avatar.js';
import { Icon, type IconName } from '../parts/icon.js';
import { personalMessage } from '../race/briefing.js';
import type { RaceProps } from '../room-props.js';
import { controlName, deviceOf, DeviceTag } from './device.js';

/** A gauge moves in steps, since each change has the page laid out again. */
const STEPS = 8;

interface CardProps extends RaceProps {
  moment: Moment;
  rows: readonly Standing[];
}

interface GaugeProps {
  sign?: IconName;
  label: string;
  charge: number;
  input: string | null;
}

function Gauge({ sign = 'spark', label, charge, input }: GaugeProps): VNode {
  const [shown, ink] = [Math.floor(charge * STEPS) / STEPS, typeof sign === 'object' ? sign.ink : undefined];
  return useMemo(
    () => (
      <span class={shown === 1 ? 'gauge full' : 'gauge'} style={{ '--charge': shown, '--ink': ink }}>
        {input && <Keycap names={[input]} />}
        <Icon name={sign} />
        <span class="unseen">{label}</span>
      </span>
    ),
    [shown, ink, label, input],
  );
}

function PlayerCard(props: CardProps): VNode {
  const { client, moment, rows } = props;
  const { scenery, state, index, racer } = moment;
  const entrant = entrantAt(scenery, index);
  const [player, device] = [client.sofa.value?.playerFor(entrant.id), deviceOf(client, entrant.id)];
  const inputFor = (control: 'dash' | 'power'): string | null =>
    device ? controlName(device, control) : null;
  const second = looksOf(scenery.level).secondButton?.(moment);
  const stat = MODE_VIEWS[scenery.mode.name].stat(moment, rows);
  const who = useMemo(() => <Who person={entrant} />, [entrant, entrant.name]);
  // The owner may have gone on with the keyboard.
  const hasLostPad = player ? !player.isPresent : Boolean(ownPad()) && !hasOwnPad() && !racer.moving;
  const isAway = hasLostPad && isRunning(racer);
  const ownLook = ownLookOf(props.race, index);
  const { text, ink } = isAway
    ? { text: t('sofa.unplugged'), ink: 'var(--red)' }
    : personalMessage(props, moment);
  return (
    <li class={isAway ? 'player-card away' : 'player-card'} style={{ '--own': inkOf(entrant.look) }}>
      <header>
        {ownLook && <Avatar look={ownLook} />}
        {who}
        {sidesViewOf(scenery.mode.name) ? (
          <small class="hint">{`${stat.name} ${stat.value}/${stat.of}`}</small>
        ) : (
          <b title={stat.name}>{stat.value}</b>
        )}
      </header>
      <div class="gauges">
        {racer.finishTick !== null && <b>{clockText(racer.finishTick)}</b>}
        {isRunning(racer) && (
          <>
            {state.tick === 0 && device && <DeviceTag device={device} />}
            {state.tick > 0 && racer.keysNeeded > 0 && !racer.intangible && (
              <span class="key-count">
                <Icon name="key" />
                {Math.min(keysHeld(racer), racer.keysNeeded)}/{racer.keysNeeded}
                <span class="unseen"> {t('common.keys')}</span>
              </span>
            )}
            <Gauge
              sign="dash"
              label={t('race.dash')}
              charge={dashCharge(scenery.level, racer, state.tick)}
              input={inputFor('dash')}
            />
            {second && <Gauge {...second} input={inputFor('power')} />}
          </>
        )}
      </div>
      <p style={{ color: ink }}>{text}</p>
    </li>
  );
}

/** What the HUD tells a lone player, for each of those who share the screen. */
export function PlayerCards({
  shared,
  state,
  ...props
}: RaceProps & { shared: SharedRace; state: RaceState; rows: readonly Standing[] }): VNode {
  const moments = shared.racers.flatMap((racer) => momentOf(props.race.scenery, state, racer) ?? []);
  return (
    <ul class="player-cards" aria-label={t('sofa.players')}>
      {moments.map((moment) => (
        <PlayerCard key={moment.index} {...props} moment={moment} />
      ))}
    </ul>
  );
}
