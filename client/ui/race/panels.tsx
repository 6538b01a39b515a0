import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { WORLD_FEATURES } from '../../../shared/maze/worlds.js';
import { DASH, POWER } from '../../../shared/race/commands.js';
import { racerNumber } from '../../../shared/race/entrants.js';
import { seconds } from '../../../shared/race/rules.js';
import { isRunning } from '../../../shared/race/state.js';
import { language, t } from '../../languages/translate.js';
import { looksOf } from '../../mechanics/index.js';
import type { LiveRace } from '../../net/live-race.js';
import type { SharedRace } from '../../net/shared-race.js';
import type { Ghost } from '../../picture/ghost.js';
import { dashCharge, standingsIn } from '../../picture/picture.js';
import { canRestart, restart } from '../../state/solo.js';
import { useKeys, useTicker } from '../parts/hooks.js';
import { IconButton } from '../parts/icon.js';
import { SoundButton } from '../parts/page.js';
import type { RaceProps } from '../room-props.js';
import { PlayerCards } from '../sofa/player-cards.js';
import { Briefing } from './briefing.js';
import { closingTicks } from './closing.js';
import { ActionButton, FollowPicker, press, secondButtonIn } from './controls.js';
import type { Director } from './director.js';
import { Emotes } from './emotes.js';
import { ControlsHelp } from './help.js';
import { GhostTimes, Leaders, Stats } from './hud.js';
import { LinkHealth } from './link-health.js';
import { PausePanel } from './pause.js';
import { RaceChat, Remarks } from './race-chat.js';
import { RaceMenu } from './race-menu.js';
import { Split } from './split.js';
import { Verdict } from '../finish/verdict.js';
import { WorldCard } from './world-card.js';

const HUD_MS = 100;
/** Any quicker, and the names in a close race could not be read. */
const STANDINGS_TICKS = seconds(0.3);

/** On a small screen, the world's card has the place of the standings for this long. */
const WORLD_CARD_TICKS = seconds(4);

/** Whether a member's racer is sure to be on screen. Fog and a following camera both hide some. */
function isOnBoard({ scenery, state, self }: LiveRace, id: string, zooms: boolean): boolean {
  const number = racerNumber(scenery.entrants, id);
  const racer = state.racers[number ?? -1];
  if (!racer || racer.retired) return false;
  return (number === self && isRunning(racer)) || (!scenery.fog && !zooms);
}

export function Panels(
  props: RaceProps & {
    director: Director;
    shared: SharedRace | null;
    zooms: boolean;
    ghosts: readonly Ghost[];
  },
): VNode {
  useTicker(HUD_MS);
  const { client, room, race, director, shared, zooms } = props;
  const { scenery, snapshot, ownRacer } = race;
  const { state } = shared ?? race;
  // On a shared screen, each card speaks to one player, and the rest of the HUD to nobody in particular.
  const self = shared ? null : race.self;
  const focus = shared ? null : snapshot.fog ? snapshot.viewer : director.following.value;
  const fogFight = focus !== null && focus !== race.self ? { racer: focus, nearest: null } : null;
  const isChatOpen = useSignal(client.chat.isMidSentence);
  const hasCompany = room.members.length > 1;
  const dashUse = (ownRacer && looksOf(scenery.level).dashHelp?.(ownRacer)) ?? 'help.dash';
  const second = secondButtonIn(race);
  const mayRestart = canRestart(client);
  const { canPause } = client;
  useKeys((code) => code === 'KeyR' && mayRestart && restart(client));
  const mayFollow = !shared && (!snapshot.fog || (room.phase.name === 'race' && room.phase.watchInFog));
  const follow = (racer: number | null): void => {
    if (snapshot.fog && racer !== null) client.send({ type: 'follow', racer });
    else director.choose(racer);
  };
  // These do not change with the clock, and Preact skips an element that it has seen before.
  const { tools, help } = useMemo(
    () => ({
      tools: (
        <div class="race-tools">
          {hasCompany && <Emotes client={client} />}
          <SoundButton />
          {canPause ? (
            <IconButton icon="pause" label={t('race.pause')} onClick={() => client.pause()} />
          ) : (
            <RaceMenu client={client} room={room} />
          )}
        </div>
      ),
      help: (
        <ControlsHelp
          canRestart={mayRestart}
          isHost={client.isHost.value}
          dashUse={dashUse}
          zooms={zooms}
          secondUse={second?.name}
        />
      ),
    }),
    [client, room, mayRestart, canPause, dashUse, zooms, language.value],
  );
  const { level } = scenery;
  const worldCard = useMemo(() => {
    const isGenerated = room.settings.customMaze === null || !room.allows.settings;
    return (
      <WorldCard level={level} expected={scenery.fog && isGenerated ? WORLD_FEATURES[level.world] : []} />
    );
  }, [scenery, level.features.size]);
  const { rows, leaders } = useMemo(() => {
    const awayIds = room.members.filter(({ away }) => away).map(({ id }) => id);
    const table = {
      scenery,
      state,
      rows: standingsIn(scenery, state),
      focus,
      sharing: shared?.racers,
      awayIds,
    };
    return { rows: table.rows, leaders: <Leaders {...table} /> };
  }, [scenery, room, focus, language.value, Math.floor(state.tick / STANDINGS_TICKS)]);
  return (
    <>
      <Stats
        scenery={scenery}
        state={state}
        focus={focus}
        rows={rows}
        ticksLeft={closingTicks(props, state.tick)}
      />
      {tools}
      <Briefing {...props} self={self} state={state} fight={snapshot.fog ? fogFight : director.fight} />
      <Verdict {...props} self={self} settled={race.prediction.confirmed} />
      <div class={state.tick < WORLD_CARD_TICKS ? 'race-side opening' : 'race-side'}>
        {worldCard}
        {leaders}
        <GhostTimes ghosts={props.ghosts} />
      </div>
      <Remarks {...props} isOnBoard={(id) => isOnBoard(race, id, zooms)} withLines={!isChatOpen.value} />
      {shared ? <PlayerCards {...props} shared={shared} state={state} rows={rows} /> : ownRacer && help}
      {!ownRacer && (
        <div class="row watching">
          {mayFollow && <FollowPicker scenery={scenery} focus={focus} onChange={follow} />}
          {hasCompany && !room.classroom && (
            <IconButton icon="chat" label={t('chat.title')} onClick={() => (isChatOpen.value = true)} />
          )}
        </div>
      )}
      {ownRacer && (
        <div class={race.isPaused ? 'action-buttons' : 'action-buttons steering'}>
          {second && <ActionButton {...second} onPress={() => press(props, POWER)} />}
          <ActionButton
            name="dash"
            sign="dash"
            label={t('race.dash')}
            charge={dashCharge(level, ownRacer, state.tick)}
            onPress={() => press(props, DASH)}
          />
        </div>
      )}
      <div class="board-notes">
        {!race.isPaused && props.ghosts[0] && <Split race={race} ghost={props.ghosts[0]} now={state.tick} />}
        <LinkHealth {...props} />
      </div>
      {race.isPaused && <PausePanel {...props} />}
      {isChatOpen.value && (
        <RaceChat client={client} isRunning={ownRacer !== null} onClose={() => (isChatOpen.value = false)} />
      )}
    </>
  );
}
