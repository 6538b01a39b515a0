import type { VNode } from 'preact';
import { racerNumber } from '../../../shared/race/entrants.js';
import type { SharedRace } from '../../net/shared-race.js';
import type { SofaPlayer } from '../../state/sofa/sofa-player.js';
import { press, secondButtonIn } from '../race/controls.js';
import type { RaceProps } from '../room-props.js';
import { DeviceListener } from './device.js';

type SteeringProps = RaceProps & { shared: SharedRace };

/** Afresh for each of their snapshots: the server lets go of a held direction when the link drops. */
function Steering({ client, race, shared, player }: SteeringProps & { player: SofaPlayer }): VNode {
  const { scenery, tickMs } = race;
  const self = racerNumber(scenery.entrants, player.id);
  return (
    <DeviceListener
      key={player.snapshots.value}
      owner={player}
      hasSecondButton={secondButtonIn({ scenery, state: shared.state, self }) !== null}
      tickMs={tickMs}
      passesDialogs
      onAction={(action) =>
        press({ client, race: { scenery, state: shared.state, self } }, action, player.session)
      }
    />
  );
}

/** Steers the racers of those on the sofa. */
export function SofaSteering(props: SteeringProps): VNode {
  const players = props.client.sofa.value?.players.value ?? [];
  return (
    <>
      {players.map((player) => (
        <Steering key={player.regular.number} {...props} player={player} />
      ))}
    </>
  );
}
