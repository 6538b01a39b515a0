import type { VNode } from 'preact';
import {
  ARROW_PATH,
  CAGE_PATH,
  CROWN_PATH,
  CUP_PATH,
  DASH_PATH,
  disc,
  KEY_PATH,
  type Sign,
  SPARK_PATH,
  STOPWATCH_PATH,
} from '../../art/shapes.js';

const SPEAKER = 'M-.8-.25H-.45L0-.65V.65L-.45.25H-.8Z';

const PATHS = {
  key: KEY_PATH,
  dash: DASH_PATH,
  arrow: ARROW_PATH,
  options: `M-.8-.45H.05M.55-.45H.8M-.8.45H-.55M-.05.45H.8${disc(0.25, 0.3, -0.45)}${disc(0.25, -0.3, 0.45)}`,
  smile: `${disc(0.82)}M-.28-.28v.1M.28-.28v.1M-.36.2Q0 .62.36.2`,
  link: 'M-.25.25L.25-.25M-.05-.45L.15-.65a.35.35 0 0 1 .5.5L.45.05M.05.45L-.15.65a.35.35 0 0 1-.5-.5L-.45-.05',
  download: 'M0-.75V.3M-.42-.1L0 .32.42-.1M-.7.72H.7',
  menu: 'M-.7-.5H.7M-.7 0H.7M-.7.5H.7',
  more: 'M-.6 0h.01M0 0h.01M.6 0h.01',
  edit: 'M-.65.65L-.55.2.35-.7.7-.35-.2.55Z',
  chat: 'M-.7-.55H.7V.35H0L-.4.75V.35H-.7Z',
  close: 'M-.55-.55L.55.55M.55-.55L-.55.55',
  next: 'M-.25-.6L.35 0-.25.6',
  sound: `${SPEAKER}M.35-.3Q.55 0 .35.3M.6-.55Q.98 0 .6.55`,
  muted: `${SPEAKER}M.35-.25L.85.25M.85-.25L.35.25`,
  crown: CROWN_PATH,
  tick: 'M-.6 0L-.2.45.65-.5',
  play: 'M-.4-.6L.6 0-.4.6Z',
  pause: 'M-.35-.6V.6M.35-.6V.6',
  step: 'M-.55-.55L.25 0-.55.55ZM.6-.55V.55',
  fog: 'M-.8-.5H.4M-.5 0H.8M-.8.5H.5',
  eye: `M-.85 0Q0-.95.85 0 0 .95-.85 0Z${disc(0.16)}`,
  stopwatch: STOPWATCH_PATH,
  cage: CAGE_PATH,
  lock: 'M-.55-.1H.55V.7H-.55ZM-.33-.1V-.4a.33.33 0 0 1 .66 0V-.1',
  spark: SPARK_PATH,
  snail: `${disc(0.42, -0.2, 0)}M-.2 0h.01M-.85.55H.35Q.65.55.65.2V-.3`,
  cup: CUP_PATH,
  medal: `${disc(0.45, 0, 0.35)}M-.5-.85L-.15-.1M.5-.85L.15-.1`,
};

/** One of the set by its name, or a sign that is kept with whatever it stands for. */
export type IconName = keyof typeof PATHS | Sign;

export function Icon({ name }: { name: IconName }): VNode {
  const [style, path] =
    typeof name === 'string' ? [name, PATHS[name]] : [name.isSolid ? 'solid' : 'sign', name.path];
  return (
    <svg class={`icon icon-${style}`} viewBox="-1 -1 2 2" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  class?: string;
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
}): VNode {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
