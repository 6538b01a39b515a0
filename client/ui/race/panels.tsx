import { type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LADDER } from '../../../shared/protocol/ladder.js';
import { seconds, TICKS_PER_SECOND } from '../../../shared/race/rules.js';
import { hasKey, isRunning, type RaceState } from '../../../shared/race/state.js';
import type { LiveRace } from '../../net/live-race.js';
import type { Ghost } from '../../picture/ghost.js';
import { isSolo, raceAgain, stageIn } from '../../state/launch.js';
import { preferences } from '../../state/preferences.js';
import type { RoomProps } from '../lobby/members.js';
import { Who } from '../parts/avatar.js';
import { useKeys, useTicker } from '../parts/hooks.js';
import { SoundButton } from '../parts/page.js';
import { counted } from '../words.js';
import { ControlsHelp, DashButton, Emotes, FollowPicker } from './controls.js';
import { dashCharge, GhostTimes, Leaders, Stats, useStandings } from './hud.js';
import { RaceMenu } from './race-menu.js';

const HUD_MS = 100;
const UPSET_TICKS = seconds(4);
const UPSETS = {
  paused: 'The server was updated. The race goes on from where it paused.',
  restarted: 'The server stopped unexpectedly, so this round starts again. Scores are kept.',
};
const TIME_WARNING_TICKS = seconds(30);

export interface RaceProps extends RoomProps {
  race: LiveRace;
}

function objective({ self, setting: { course } }: LiveRace, state: RaceState): string {
  const racer = state.racers[self ?? -1];
  if (self === null || racer?.retired) return 'You are watching this race.';
  if (!racer || racer.finishTick !== null) return 'You made it out!';
  if (state.tick < racer.stunnedUntil) return 'Caught! Shake it off…';
  const missing = course.keys.filter((_, key) => !hasKey(racer, key)).length;
  if (missing > 0) return `Collect ${counted(missing, 'key')}, then reach the exit`;
  return course.keys.length > 0 ? 'The exit is open. Run!' : 'Race to the green exit';
}

function Briefing({ visit, room, race, state }: RaceProps & { state: RaceState }): VNode {
  const { phase, settings, roundsPlayed } = room;
  const stage = stageIn(room.code);
  const ticksLeft = phase.name === 'race' ? phase.endTick - state.tick : Infinity;
  const inGrace = phase.name === 'race' && phase.inGrace;
  return (
    <div class="briefing">
      {stage !== null && <h2>{`Stage ${stage + 1}: ${LADDER[stage]!.title}`}</h2>}
      {room.daily !== null && <h2>Daily race</h2>}
      {phase.name === 'race' && phase.upset && state.tick < race.snapshot.goTick + UPSET_TICKS && (
        <p class="closing" role="alert">
          {UPSETS[phase.upset]}
        </p>
      )}
      {settings.rounds > 1 && (
        <h2>{`Round ${roundsPlayed + Number(phase.name === 'race')} of ${settings.rounds}`}</h2>
      )}
      <p class="objective">{objective(race, state)}</p>
      {stage !== null && <p class="hint lesson">{LADDER[stage]!.lesson}</p>}
      {(inGrace || ticksLeft < TIME_WARNING_TICKS) && (
        <p class="closing">
          Race ends in {Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND))} s
          {inGrace && visit.isHost.value && (
            <button onClick={() => visit.send({ type: 'end-grace' })}>End now</button>
          )}
        </p>
      )}
    </div>
  );
}

function LinkHealth({ visit, race }: RaceProps): VNode {
  const { session } = visit.connection;
  return (
    <div class="link-health">
      {session.isLinkPoor && visit.status.value.name === 'connected' && (
        <span class="tag away">Poor connection</span>
      )}
      {preferences.showStats.value && (
        <span class="tag">{`Ping ${Math.round(session.clock.roundTripMs ?? 0)} ms · Misses ${race.prediction.corrections}`}</span>
      )}
    </div>
  );
}

/** Emotes from those who are not on the board. A racer's shows above the racer. */
function Cheers({ visit, room, race }: RaceProps): VNode {
  const watchers = room.members.filter(
    ({ id }) => visit.emotes.value.has(id) && !race.setting.entrants.some((entrant) => entrant.id === id),
  );
  return (
    <div class="cheers">
      {watchers.slice(0, 3).map((member) => (
        <p key={member.id}>
          <Who person={member} /> {visit.emotes.value.get(member.id)}
        </p>
      ))}
    </div>
  );
}

export function Panels(
  props: RaceProps & { following: Signal<number | null>; ghosts: readonly Ghost[] },
): VNode {
  useTicker(HUD_MS);
  const { visit, room, race, following } = props;
  const { setting, state, snapshot } = race;
  const rows = useStandings(setting, state);
  const own = state.racers[race.self ?? -1];
  const running = own && isRunning(own) ? own : null;
  const focus = snapshot.fog?.eye ?? following.value;
  // Not once the racer is out, or a win would be thrown away just before it counts.
  const canRestart = running !== null && visit.isHost.value && isSolo(room.code);
  useKeys((code) => code === 'KeyR' && canRestart && raceAgain(visit));
  const follow = (racer: number | null): void => {
    if (snapshot.fog && racer !== null) visit.send({ type: 'follow', racer });
    else following.value = racer;
  };
  // These do not change with the clock, and Preact skips an element that it has seen before.
  const { tools, help, emotes } = useMemo(
    () => ({
      tools: (
        <div class="race-tools">
          <SoundButton />
          <RaceMenu visit={visit} room={room} />
        </div>
      ),
      help: <ControlsHelp canRestart={canRestart} />,
      emotes: <Emotes visit={visit} />,
    }),
    [visit, room, canRestart],
  );
  const awayIds = room.members.filter(({ away }) => away).map(({ id }) => id);
  return (
    <>
      <Stats setting={setting} state={state} focus={focus} rows={rows} />
      {tools}
      <Briefing {...props} state={state} />
      <div class="race-side">
        {rows && <Leaders setting={setting} rows={rows} focus={focus} awayIds={awayIds} />}
        <GhostTimes ghosts={props.ghosts} />
        <Cheers {...props} />
      </div>
      <div class="race-controls">
        {running && help}
        {!running && (!snapshot.fog || room.settings.watchInFog) && (
          <FollowPicker
            entrants={setting.entrants}
            focus={focus}
            wholeBoard={!snapshot.fog}
            onChange={follow}
          />
        )}
        {room.members.length > 1 && emotes}
      </div>
      {running && <DashButton visit={visit} charge={dashCharge(setting.course, running, state.tick)} />}
      <LinkHealth {...props} />
    </>
  );
}
