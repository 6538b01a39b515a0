import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { holdersOf } from '../../../shared/protocol/group.js';
import type { Action } from '../../../shared/race/commands.js';
import { formatView } from '../../formats/index.js';
import type { PictureSource } from '../../game/renderer.js';
import { HANDS } from '../../input/bindings.js';
import { listenToGamepads, ownPads } from '../../input/gamepad.js';
import { listenToKeyboard } from '../../input/keyboard.js';
import { listenToSwipes } from '../../input/touch.js';
import { t } from '../../languages/translate.js';
import { worldLookOf } from '../../mechanics/index.js';
import type { Ghost } from '../../picture/ghost.js';
import { challengeGhosts, rememberGhosts } from '../../state/ghosts.js';
import { showToast } from '../../state/messages.js';
import { preferences } from '../../state/preferences.js';
import { useMouse } from '../controls/use-mouse.js';
import { WholeMazeButton } from '../controls/whole-maze-button.js';
import { SlowMotion } from '../finish/slow-motion.js';
import { useEnding } from '../finish/use-ending.js';
import { sidesViewOf } from '../modes/index.js';
import { Lesson } from '../modes/lesson.js';
import { useKeys } from '../parts/hooks.js';
import { BoardView } from '../parts/board-view.js';
import type { RaceProps } from '../room-props.js';
import { SofaSteering } from '../sofa/steering.js';
import { press, secondButtonIn } from './controls.js';
import { Countdown } from './countdown.js';
import { Director } from './director.js';
import { Panels } from './panels.js';
import { usePausing } from './pause.js';
import { playCue } from './play-cue.js';
import { useMusic } from './use-music.js';
import '../../styles/race.css';
import '../../styles/finish.css';

/** The camera closes in this long before Go, so that it has settled by then. */
const ZOOM_LEAD_MS = 700;

function useControls(props: RaceProps, onTap: () => void): { current: HTMLElement | null } {
  const { client, race } = props;
  const surface = useRef<HTMLElement>(null);
  const hands = client.sofa.value?.freeHands.value ?? HANDS;
  // Afresh for each snapshot: the server lets go of a held direction when the link drops.
  useLayoutEffect(() => {
    const act = (action: Action): void => press(props, action);
    const listeners = new AbortController();
    const listening = { act, signal: listeners.signal, tickMs: race.tickMs };
    listenToKeyboard(listening, hands, () => race.ownRacer !== null && !race.isPaused);
    listenToGamepads(listening, ownPads, secondButtonIn(race) !== null);
    if (surface.current) listenToSwipes(surface.current, act, onTap, listeners.signal);
    return () => listeners.abort();
  }, [client, race, hands.join()]);
  return surface;
}

function useGhosts({ room, race }: RaceProps): Signal<readonly Ghost[]> {
  const ghosts = useSignal<readonly Ghost[]>([]);
  useEffect(() => {
    let isWanted = true;
    const show = (loaded: readonly Ghost[]): void => {
      if (!isWanted) return;
      ghosts.value = loaded;
      rememberGhosts(room.code, race.snapshot.serial, loaded);
    };
    // A replay from before class mode went on has the names that people typed.
    const challenged = (): Ghost[] =>
      room.classroom === 'on' ? [] : challengeGhosts(room.code, race.scenery.level);
    const load = async (): Promise<Ghost[]> => formatView(room.format).ghosts?.(room.format) ?? challenged();
    load().then(show, () => showToast(t('race.ghostsFailed')));
    return () => void (isWanted = false);
  }, [ghosts]);
  return ghosts;
}

export function Race(props: RaceProps): VNode {
  const { client, room, race } = props;
  const director = useMemo(() => new Director(race.self), []);
  const zooms = useSignal(false);
  const wantsWhole = useSignal(false);
  const toggleWhole = (): void => {
    if ((client.race.peek() ?? race).countdownMs < ZOOM_LEAD_MS) wantsWhole.value = !wantsWhole.value;
  };
  const surface = useControls(props, toggleWhole);
  const onShot = useMouse(props, surface);
  useKeys((code) => code === 'KeyM' && toggleWhole());
  useMusic(client);
  const ghosts = useGhosts(props);
  usePausing(props);
  const photoFinish = useEnding(props);
  const source = useMemo(
    (): PictureSource => ({
      picture() {
        const live = client.race.peek();
        if (!live || live.isPaused) return null;
        director.update(live);
        const tick = live.tickToShow(client.ending.peek() !== null);
        return {
          ...(client.sofa.peek()?.shared(live)?.picture(tick) ?? {
            ...live.picture(director.following.peek(), tick),
            nearest: director.fight?.nearest,
          }),
          crowned: holdersOf(client.room.peek()?.group ?? null).map(({ id }) => id),
          ghosts: ghosts.peek().flatMap((ghost) => ghost.figuresAt(tick)),
        };
      },
      emotes: () => client.chat.emotes.peek(),
      onCue: playCue,
      onShot,
      // In fog there is nothing to study during the countdown.
      showsWhole: () =>
        wantsWhole.peek() || (!race.scenery.fog && (client.race.peek()?.countdownMs ?? 0) > ZOOM_LEAD_MS),
      onFraming: (doesZoom) => (zooms.value = doesZoom),
    }),
    [client, director, ghosts],
  );
  const { level, mode } = race.scenery;
  const view = room.phase.name === 'race' && room.phase.hasLesson && !race.isPaused && sidesViewOf(mode.name);
  const shared = client.sofa.value?.shared(race) ?? null;
  const layout = photoFinish ? 'film' : shared ? 'shared' : preferences.leftHanded.value ? 'left-handed' : '';
  return (
    <main class={`race ${layout}`} ref={surface} style={{ background: worldLookOf(level).backdrop }}>
      <h1 class="unseen">{t('lobby.race')}</h1>
      {photoFinish ? (
        <SlowMotion finish={photoFinish} onEnd={() => client.showPhase()} />
      ) : (
        <>
          <BoardView source={source} />
          {view ? (
            <Lesson {...props} view={view} />
          ) : (
            <Countdown race={race} racers={shared?.racers} zooms={zooms.value} />
          )}
          <Panels {...props} director={director} shared={shared} zooms={zooms.value} ghosts={ghosts.value} />
          {shared && <SofaSteering {...props} shared={shared} />}
          {zooms.value && <WholeMazeButton isOn={wantsWhole.value} onClick={toggleWhole} />}
        </>
      )}
    </main>
  );
}
