import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import { paths } from '../../../shared/protocol/urls.js';
import { worldLookOf } from '../../mechanics/index.js';
import type { PictureSource } from '../../game/renderer.js';
import { t } from '../../languages/translate.js';
import { clockText } from '../../languages/words.js';
import { standingsIn } from '../../picture/picture.js';
import { Playback } from '../../picture/playback.js';
import { canBeGhost, raceGhost } from '../../state/ghosts.js';
import { Select } from '../parts/fields.js';
import { download } from '../parts/files.js';
import { useTicker } from '../parts/hooks.js';
import { IconButton } from '../parts/icon.js';
import { Link, SoundButton } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';
import { BoardView } from '../parts/board-view.js';
import { FollowPicker } from '../race/controls.js';
import { Leaders, Stats } from '../race/hud.js';
import { useCallout } from '../race/use-callout.js';
import { playCue } from '../race/play-cue.js';
import { reportedSearchIn } from '../search/program-search.js';
import { WatchSearchButton } from '../search/watch-search.js';
import { ResultsButton } from './full-results.js';
import { Playhead } from './playhead.js';
import { useReplayKeys } from './use-replay-keys.js';
import '../../styles/race.css';
import '../../styles/replay.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface PanelsProps {
  file: ReplayFile;
  id: string | null;
  playback: Playback;
  playhead: Playhead;
  focus: Signal<number | null>;
}

function Transport({
  playhead,
  tick,
  isMoving,
}: {
  playhead: Playhead;
  tick: number;
  isMoving: boolean;
}): VNode {
  return (
    <div class="row transport">
      <IconButton
        icon={isMoving ? 'pause' : 'play'}
        label={isMoving ? t('race.pause') : t('replay.play')}
        onClick={() => playhead.toggle()}
      />
      <input
        type="range"
        aria-label={t('replay.seek')}
        aria-valuetext={clockText(tick, 1)}
        min={0}
        max={playhead.endTick}
        value={tick}
        onInput={(event) => playhead.set({ tick: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}

function Panels({ file, id, playback, playhead, focus }: PanelsProps): VNode {
  useTicker(100);
  const copyLink = useCopyLink();
  const { scenery } = playback;
  const state = playback.stateAt(Math.floor(playhead.tick));
  const rows = state.tick === playback.endTick ? playback.results() : standingsIn(scenery, state);
  const callout = useCallout(scenery, state, null);
  // The same function each time, or the search would be drawn again with every tick of the clock.
  const pause = useCallback(() => playhead.set({ playing: false }), [playhead]);
  const program = useMemo(() => reportedSearchIn(file, scenery.level.maze), [file, scenery]);
  const racer = focus.value ?? file.results[0]!.racer;
  return (
    <>
      <Stats scenery={scenery} state={state} focus={focus.value} rows={rows} />
      <div class="briefing">
        <h1>{t('daily.replay')}</h1>
        {callout && (
          <p class="objective" style={{ color: callout.ink }}>
            {callout.text}
          </p>
        )}
      </div>
      <div class="race-tools">
        <SoundButton />
        <Link to={paths.home} class="button quiet">
          {t('common.menu')}
        </Link>
      </div>
      <div class="race-side">
        <Leaders scenery={scenery} state={state} rows={rows} focus={focus.value} awayIds={[]} />
      </div>
      <div class="replay-controls">
        <div class="fields">
          <FollowPicker scenery={scenery} focus={focus.value} onChange={(chosen) => (focus.value = chosen)} />
          <Select
            label={t('replay.speed')}
            hideLabel
            value={playhead.speed}
            options={SPEEDS}
            nameOf={(speed) => `${speed}×`}
            onChange={(speed) => playhead.set({ speed })}
          />
        </div>
        <Transport playhead={playhead} tick={playhead.tick} isMoving={playhead.isMoving} />
      </div>
      <div class="replay-actions">
        {canBeGhost({ file, racer }) && (
          <button class="primary" onClick={() => raceGhost({ file, racer })}>
            {t('replay.raceGhost')}
          </button>
        )}
        <ResultsButton playback={playback} />
        <WatchSearchButton
          asIcon
          layout={scenery.level}
          level={scenery.level}
          onOpen={pause}
          program={program}
        />
        {id && (
          <IconButton
            icon="link"
            label={t('common.copyLink')}
            onClick={() => copyLink(`${paths.replay(id)}#${racer}`)}
          />
        )}
        <IconButton
          icon="download"
          label={t('replay.download')}
          onClick={() => download('mazerush-replay.json', JSON.stringify(file))}
        />
      </div>
    </>
  );
}

/** The link's `#N` names the racer to follow, so that "my run" stays mine in a friend's hands. */
function linkedRacer({ racers, results }: ReplayFile): number {
  const named = Number.parseInt(location.hash.slice(1));
  return named in racers
    ? named
    : (results.find(({ racer }) => racers[racer]?.skill === null) ?? results[0]!).racer;
}

export function Viewer({ file, id }: { file: ReplayFile; id: string | null }): VNode {
  const focus = useSignal<number | null>(linkedRacer(file));
  const playback = useMemo(() => new Playback(file), [file]);
  const playhead = useMemo(() => new Playhead(file.endTick, !file.search), [file]);
  useReplayKeys(playhead);
  useLayoutEffect(() => {
    const follow = (): void => void (focus.value = linkedRacer(file));
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [file, focus]);
  const source = useMemo(
    (): PictureSource => ({ picture: () => playback.picture(playhead.tick, focus.peek()), onCue: playCue }),
    [playback, playhead, focus],
  );
  return (
    <main class="race replay" style={{ background: worldLookOf(playback.scenery.level).backdrop }}>
      <BoardView source={source} />
      <Panels file={file} id={id} playback={playback} playhead={playhead} focus={focus} />
    </main>
  );
}
