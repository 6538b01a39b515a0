import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import type { WorldSamples } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import type { WorldName } from '../../../shared/maze/worlds.js';
import { t } from '../../languages/translate.js';
import { callApi } from '../../net/api.js';
import { BASE } from '../../state/route.js';
import { useLoaded } from '../parts/hooks.js';
import { MazeFigure } from '../parts/maze-figure.js';

export function WorldSample({ world }: { world: WorldName }): VNode | null {
  const link = useLoaded(() => callApi<WorldSamples>(BASE, paths.samples), 'samples').value?.[world];
  const layout = useMemo(() => (link ? { ...decodeLayout(link), world } : null), [link, world]);
  return layout && <MazeFigure layout={layout} label={t('lobby.sample', { world: t(`world.${world}`) })} />;
}
