import type { VNode } from 'preact';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { preferences } from '../../state/preferences.js';
import { BASE, hrefFor } from '../../state/route.js';
import { copyText } from '../parts/copy.js';
import { IconButton } from '../parts/icon.js';
import { QrCode } from '../parts/qr-code.js';
import { linkToShare, linkToType } from '../parts/share-link.js';
import type { RoomProps } from '../room-props.js';
import '../../styles/screen/offer.css';

export interface OfferProps extends RoomProps {
  hidesCode?: boolean;
}

/** The ways to open the room's big screen. */
export function ScreenOffer({ client, room, hidesCode }: OfferProps): VNode {
  const address = client.connection.address!;
  const path = paths.screen(address.code);
  const { url, reach } = linkToShare(BASE, address, path, preferences.lanUrl.value);
  // A window, and not a tab, can be dragged to the other display. It must not inherit this tab's seat.
  const open = (): unknown => window.open(hrefFor(path), '_blank', 'noopener,popup,width=1280,height=720');
  return (
    <div class="screen-offer">
      <p class="hint">
        {sentences(
          t('screen.offer'),
          reach === 'this-machine' && t('invite.thisMachine'),
          room.locked && t('screen.unlockFirst'),
        )}
      </p>
      {!hidesCode && (
        <>
          <p class="invite-link" translate={false}>
            {linkToType(url)}
          </p>
          <QrCode text={url} label={t('screen.qr')} />
        </>
      )}
      <div class="row">
        <button class="accent" onClick={() => copyText(url, 'link')}>
          {t('common.copyLink')}
        </button>
        <button onClick={open}>{t('screen.open')}</button>
      </div>
    </div>
  );
}

/** Everyone sees which screens are watching, and the host can remove each. */
export function ScreenList({ client, room }: RoomProps): VNode {
  return (
    <ul class="row screen-list" aria-label={t('screen.list')}>
      {room.screens.map(({ id, away }, index) => (
        <li key={id}>
          {t('screen.numbered', { number: index + 1 })}
          {away && <small class="tag away">{t('common.away')}</small>}
          {client.isHost.value && (
            <IconButton
              icon="close"
              label={t('screen.remove', { number: index + 1 })}
              onClick={() => client.send({ type: 'remove-screen', screen: id })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
