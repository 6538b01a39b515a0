import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ghost } from '../../picture/ghost.js';
import { preferences } from '../../state/preferences.js';
import { canRestart, raceAgain } from '../../state/solo.js';
import { Who } from '../parts/avatar.js';
import { useKeys, useTicker } from '../parts/hooks.js';
import { SoundButton } from '../parts/page.js';
import type { RaceProps } from '../room-props.js';
import { Briefing } from './briefing.js';
import { ControlsHelp, DashButton, Emotes, FollowPicker } from './controls.js';
import { dashCharge, GhostTimes, Leaders, Stats, useStandings } from './hud.js';
import { RaceMenu } from './race-menu.js';

const HUD_MS = 100;

function LinkHealth({ client, race }: RaceProps): VNode {
  const { session } = client.connection;
  return (
    <div class="link-health">
      {session.isLinkPoor && client.status.value.name === 'connected' && (
        <span class="tag away">Poor connection</span>
      )}
      {preferences.showStats.value && (
        <span class="tag">{`Ping ${Math.round(session.clock.roundTripMs ?? 0)} ms · Misses ${race.prediction.corrections}`}</span>
      )}
    </div>
  );
}

/** Emotes from those who are not on the board. A racer's shows above the racer. */
function Cheers({ client, room, race }: RaceProps): VNode {
  const watchers = room.members.filter(
    ({ id }) => client.emotes.value.has(id) && !race.scenery.entrants.some((entrant) => entrant.id === id),
  );
  return (
    <div class="cheers">
      {watchers.slice(0, 3).map((member) => (
        <p key={member.id}>
          <Who person={member} /> {client.emotes.value.get(member.id)}
        </p>
      ))}
    </div>
  );
}

export function Panels(
  props: RaceProps & { following: Signal<number | null>; ghosts: readonly Ghost[] },
): VNode {
  useTicker(HUD_MS);
  const { client, room, race, following } = props;
  const { scenery, state, snapshot } = race;
  const rows = useStandings(scenery, state);
  const running = race.runner;
  const focus = snapshot.fog?.viewer ?? following.value;
  const mayRestart = canRestart(client);
  useKeys((code) => code === 'KeyR' && mayRestart && raceAgain(client));
  const follow = (racer: number | null): void => {
    if (snapshot.fog && racer !== null) client.send({ type: 'follow', racer });
    else following.value = racer;
  };
  // These do not change with the clock, and Preact skips an element that it has seen before.
  const { tools, help, emotes } = useMemo(
    () => ({
      tools: (
        <div class="race-tools">
          <SoundButton />
          <RaceMenu client={client} room={room} />
        </div>
      ),
      help: <ControlsHelp canRestart={mayRestart} />,
      emotes: <Emotes client={client} />,
    }),
    [client, room, mayRestart],
  );
  const awayIds = room.members.filter(({ away }) => away).map(({ id }) => id);
  return (
    <>
      <Stats scenery={scenery} state={state} focus={focus} rows={rows} />
      {tools}
      <Briefing {...props} state={state} />
      <div class="race-side">
        {rows && <Leaders scenery={scenery} rows={rows} focus={focus} awayIds={awayIds} />}
        <GhostTimes ghosts={props.ghosts} />
        <Cheers {...props} />
      </div>
      <div class="race-controls">
        {running && help}
        {!running && (!snapshot.fog || room.settings.watchInFog) && (
          <FollowPicker
            entrants={scenery.entrants}
            focus={focus}
            wholeBoard={!snapshot.fog}
            onChange={follow}
          />
        )}
        {room.members.length > 1 && emotes}
      </div>
      {running && <DashButton client={client} charge={dashCharge(scenery.level, running, state.tick)} />}
      <LinkHealth {...props} />
    </>
  );
}
