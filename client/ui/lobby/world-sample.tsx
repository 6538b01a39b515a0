import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import SAMPLES from 'virtual:world-samples';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import type { WorldName } from '../../../shared/maze/worlds.js';
import { t } from '../../languages/translate.js';
import { MazeFigure } from '../parts/maze-figure.js';

export function WorldSample({ world }: { world: WorldName }): VNode {
  const layout = useMemo(() => ({ ...decodeLayout(SAMPLES[world]), world }), [world]);
  return <MazeFigure layout={layout} label={t('lobby.sample', { world: t(`world.${world}`) })} />;
}
