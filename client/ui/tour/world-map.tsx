import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import {
  isStageOpen,
  medalOn,
  medalsShort,
  type Progress,
  STAGES_PER_WORLD,
  stagesIn,
  TOUR_MEDALS,
} from '../../../shared/formats/tour/progress.js';
import { stageAt } from '../../../shared/formats/tour/stages.js';
import type { WorldName } from '../../../shared/maze/worlds.js';
import { INK } from '../../art/palette.js';
import { disc } from '../../art/shapes.js';
import { WORLD_LOOKS } from '../../art/worlds.js';
import { t } from '../../languages/translate.js';
import { persona } from '../../state/preferences.js';
import { Avatar, ChaserAvatar } from '../parts/avatar.js';
import { Icon } from '../parts/icon.js';
import { Layers } from '../parts/layers.js';
import { MedalBadge } from '../parts/medal.js';
import { stageTitle } from './words.js';

/** Tiles from one stage to the next, which the walls' patterns repeat over. */
const CELL_TILES = 4;

/** The corridor that joins the stages, drawn as the world's own walls. On a narrow screen it doubles back. */
function Corridor({ world, rows }: { world: WorldName; rows: 1 | 2 }): VNode {
  const [width, height] = [(STAGES_PER_WORLD / rows) * CELL_TILES, rows * CELL_TILES];
  const outline = `M0 0H${width}V${height}H0Z`;
  const path = rows === 1 ? outline : `${outline}M0 ${CELL_TILES}H${width - CELL_TILES}`;
  const { floor, walls } = WORLD_LOOKS[world];
  const pellets = range(STAGES_PER_WORLD - 1).map((step) => {
    const along = (step + 1) * CELL_TILES;
    if (along === width) return disc(0.11, width - CELL_TILES / 2, CELL_TILES);
    return along < width
      ? disc(0.11, along, CELL_TILES / 2)
      : disc(0.11, 2 * width - along, 1.5 * CELL_TILES);
  });
  return (
    <svg class={`corridor rows-${rows}`} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <Layers
        layers={[
          { path: outline, ink: floor },
          ...walls.map((wall) => ({ ...wall, path })),
          { path: pellets.join(''), ink: INK.shut },
        ]}
      />
    </svg>
  );
}

export function ChampionFigure({ stage }: { stage: number }): VNode | null {
  const { champion } = stageAt(stage);
  if (!champion) return null;
  return champion.look ? <Avatar look={champion.look} mood="gloat" /> : <ChaserAvatar />;
}

interface WorldMapProps {
  world: WorldName;
  progress: Progress;
  next: number;
  unsaved: readonly number[];
  onChoose: (stage: number) => void;
}

function Stop({ stage, progress, next, unsaved, onChoose }: WorldMapProps & { stage: number }): VNode {
  const medal = TOUR_MEDALS[medalOn(progress, stage) - 1];
  const isOpen = isStageOpen(progress, stage);
  const notes = { medal, locked: !isOpen, next: stage === next, unsaved: unsaved.includes(stage) };
  return (
    <li>
      <button
        class={`stop${isOpen ? '' : ' locked'}${stage === next ? ' next' : ''}`}
        aria-label={t('tour.stop', { title: stageTitle(stage), ...notes })}
        title={stageTitle(stage)}
        onClick={() => onChoose(stage)}
      >
        {stageAt(stage).champion ? (
          <ChampionFigure stage={stage} />
        ) : isOpen ? (
          stage + 1
        ) : (
          <Icon name="lock" />
        )}
        {medal && <MedalBadge medal={medal} />}
        {stage === next && (
          <span class="you">
            <Avatar look={persona().look} />
          </span>
        )}
        {unsaved.includes(stage) && <span class="unsaved">!</span>}
      </button>
    </li>
  );
}

export function WorldMap(props: WorldMapProps): VNode {
  const { world, progress } = props;
  const short = medalsShort(progress, world);
  const won = stagesIn(world).filter((stage) => medalOn(progress, stage) > 0).length;
  return (
    <section
      class={short > 0 ? 'world-map shut' : 'world-map'}
      style={{ background: WORLD_LOOKS[world].backdrop }}
      aria-label={t(`world.${world}`)}
    >
      <header>
        <h2>{t(`world.${world}`)}</h2>
        <p class="hint">{t(`worldBlurb.${world}`)}</p>
        <span class="tag">
          {short > 0 && <Icon name="lock" />}
          {short > 0 ? t('tour.short', { count: short }) : t('tour.wonOf', { won, count: STAGES_PER_WORLD })}
        </span>
      </header>
      <div class="route">
        <Corridor world={world} rows={1} />
        <Corridor world={world} rows={2} />
        <ol>
          {stagesIn(world).map((stage) => (
            <Stop key={stage} stage={stage} {...props} />
          ))}
        </ol>
      </div>
    </section>
  );
}
