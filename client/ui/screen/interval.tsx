import type { ComponentChildren, VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { BASE } from '../../state/route.js';
import { Icon } from '../parts/icon.js';
import { Logo } from '../parts/logo.js';
import { QrCode } from '../parts/qr-code.js';
import { linkToShare, linkToType } from '../parts/share-link.js';
import type { ScreenProps } from './screen-client.js';

const LONG_TITLE = 30;

/** How to get in. */
function JoinCard({ screen, room }: ScreenProps): VNode {
  const address = screen.address.value;
  if (!address || room.hidesCode || preferences.hideCode.value)
    return (
      <section class="card tv-join hidden" aria-label={t('invite.button')}>
        <Icon name={room.locked ? 'lock' : 'link'} />
        <h2>{t(room.locked ? 'ending.room-locked' : 'screen.hidden')}</h2>
      </section>
    );
  const { url } = linkToShare(BASE, address, paths.room(address.code), preferences.lanUrl.value);
  return (
    <section class="card tv-join" aria-label={t('invite.button')}>
      <QrCode text={url} label={t('invite.qr')} />
      <div>
        <h2>{t(room.locked ? 'ending.room-locked' : 'screen.join')}</h2>
        <p class="code" translate={false}>
          {address.code}
        </p>
        <p class="link" translate={false}>
          {linkToType(url)}
        </p>
      </div>
    </section>
  );
}

interface IntervalProps extends ScreenProps {
  state: 'lobby' | 'results' | 'break' | 'ceremony';
  title: string;
  /** The title is a player's own text. */
  isName?: boolean;
  /** A line under the title. */
  subtitle?: string;
  /** It stands above the way in. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of everything that is shown between races. */
export function Interval({
  state,
  title,
  isName,
  subtitle,
  aside,
  children,
  ...props
}: IntervalProps): VNode {
  return (
    <main class="page tv-interval" data-state={state}>
      <header>
        <div>
          <h1 class={title.length > LONG_TITLE ? 'long' : undefined}>
            {isName ? <bdi translate={false}>{title}</bdi> : title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        <Logo />
      </header>
      {children}
      <div class="tv-aside">
        {aside}
        <JoinCard {...props} />
      </div>
    </main>
  );
}
