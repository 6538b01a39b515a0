import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Action, POWER } from '../../../shared/race/commands.js';
import { worldAttributes } from '../../art/worlds.js';
import { isLarge } from '../../game/camera.js';
import type { PictureSource } from '../../game/stage.js';
import { listenToGamepads } from '../../input/gamepad.js';
import { listenToKeyboard } from '../../input/keyboard.js';
import { listenToSwipes } from '../../input/touch.js';
import type { Ghost } from '../../picture/ghost.js';
import { ghostsFor, rememberGhosts } from '../../state/ghosts.js';
import { showToast } from '../../state/messages.js';
import { StageView } from '../parts/stage-view.js';
import type { RaceProps } from '../room-props.js';
import { Countdown } from './countdown.js';
import { Director } from './director.js';
import { Panels } from './panels.js';
import { usePausing } from './pause.js';
import '../../styles/race.css';
import { secondAction, secondUse } from './second-button.js';
import { soundCue } from './sound-cue.js';

export { WaitingForFogRace } from './waiting.js';

function useControls({ client, race }: RaceProps): { current: HTMLElement | null } {
  const surface = useRef<HTMLElement>(null);
  // Afresh for each snapshot: the server lets go of a held direction when the link drops.
  useLayoutEffect(() => {
    const act = (action: Action): void => client.act(action === POWER ? secondAction(race) : action);
    const listeners = new AbortController();
    listenToKeyboard(act, () => race.runner !== null && !race.isPaused, listeners.signal);
    listenToGamepads(act, secondUse(race) !== null, listeners.signal);
    listenToSwipes(surface.current!, act, listeners.signal);
    return () => listeners.abort();
  }, [client, race]);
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
    ghostsFor(room, race.scenery.level).then(show, () =>
      showToast('The ghosts could not be fetched, so you race without them.'),
    );
    return () => void (isWanted = false);
  }, [ghosts]);
  return ghosts;
}

export function Race(props: RaceProps): VNode {
  const { client, race } = props;
  const director = useMemo(() => new Director(race.self), []);
  const surface = useControls(props);
  const ghosts = useGhosts(props);
  usePausing(props);
  const source = useMemo(
    (): PictureSource => ({
      picture() {
        const live = client.race.peek();
        if (!live || live.isPaused) return null;
        director.update(live);
        return {
          ...live.picture(director.following.peek()),
          rival: director.fight?.rival,
          ghosts: ghosts.peek().flatMap((ghost) => ghost.figuresAt(live.tick)),
        };
      },
      emotes: () => client.chat.emotes.peek(),
      onCue: soundCue,
    }),
    [client, director, ghosts],
  );
  const { level, mode } = race.scenery;
  return (
    <main
      class={`race${isLarge(level.maze) ? ' large' : ''}${mode.isFestive ? ' festive' : ''}`}
      ref={surface}
      {...worldAttributes(level.world)}
    >
      <h1 class="unseen">Race</h1>
      <StageView source={source} />
      <Countdown race={race} />
      <Panels {...props} director={director} ghosts={ghosts.value} />
    </main>
  );
}
