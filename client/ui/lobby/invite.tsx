import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Site } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { withWords } from '../../state/language.js';
import { preferences } from '../../state/preferences.js';
import type { RoomClient } from '../../state/room-client.js';
import { BASE } from '../../state/route.js';
import { useGroupParts } from '../group/use-group-parts.js';
import { useHostParts } from '../moderation/use-host-parts.js';
import { copyText } from '../parts/copy.js';
import { DialogButton } from '../parts/dialog.js';
import { Select, Switch } from '../parts/fields.js';
import { useLoaded } from '../parts/hooks.js';
import { QrCode } from '../parts/qr-code.js';
import { isTemporary, lanUrlOf, linkToShare } from '../parts/share-link.js';
import type { RoomProps } from '../room-props.js';
import type { OfferProps } from '../screen/offer.js';
import { LocalRoomNote } from './local-room.js';

/** The server can only guess which of a machine's networks the friends are on. */
function NetworkChoice({ site }: { site: Site }): VNode {
  const { lanUrl } = preferences;
  const nameOf = (url: string): string =>
    `${site.lanLinks.find((link) => link.url === url)!.adapter} (${new URL(url).hostname})`;
  return (
    <Select
      label={t('invite.network')}
      value={lanUrlOf(site, lanUrl.value)!}
      options={site.lanLinks.map(({ url }) => url)}
      nameOf={nameOf}
      onChange={(url) => (lanUrl.value = url)}
    />
  );
}

/** A host who hides the code hides it on the room's big screens too. */
export function useHiddenCode(client: RoomClient): void {
  const isDue =
    preferences.hideCode.value &&
    client.isHost.value &&
    client.status.value.name === 'connected' &&
    !client.room.value?.hidesCode;
  useEffect(() => (isDue ? client.send({ type: 'hide-code', hidden: true }) : undefined), [isDue, client]);
}

/** Most rooms have no big screen, so these are kept out of the menu's download. */
function ScreenPart({ name, ...props }: OfferProps & { name: 'ScreenOffer' | 'ScreenList' }): VNode {
  const { value, error } = useLoaded(() => withWords(import('../screen/offer.js')), 'offer');
  const Part = value?.[name];
  return Part ? (
    <Part {...props} />
  ) : (
    <p class="hint">{t(error ? 'common.notLoadedReload' : 'common.loading')}</p>
  );
}

function ClassOptions(props: RoomProps): VNode {
  const { value: parts, error } = useHostParts(true);
  if (parts) return <parts.ClassOptions {...props} />;
  return <p class="hint">{t(error ? 'common.notLoadedReload' : 'common.loading')}</p>;
}

export function Screens(props: RoomProps): VNode | null {
  return props.room.screens.length > 0 ? <ScreenPart name="ScreenList" {...props} /> : null;
}

function Invitation({ client, room }: RoomProps): VNode {
  const address = client.connection.address!;
  const { url, reach } = linkToShare(BASE, address, paths.room(address.code), preferences.lanUrl.value);
  const isHidden = preferences.hideCode.value || (client.isHost.value && room.hidesCode);
  const toggleCode = (): void => {
    preferences.hideCode.value = !isHidden;
    if (isHidden && client.isHost.value) client.send({ type: 'hide-code', hidden: false });
  };
  const isWarned = client.isHost.value && isTemporary(url) && !preferences.knowsOfTunnel.value;
  const parts = useGroupParts(isWarned);
  const hint = sentences(
    reach !== 'anyone' && t(reach === 'lan' ? 'invite.lan' : 'invite.thisMachine'),
    room.group?.isRefused === false && reach !== 'this-machine' && !isTemporary(url) && t('invite.lasts'),
  );
  // Closing the share sheet without choosing rejects, and is no error.
  const share = (): void => void navigator.share({ title: t('invite.shareTitle'), url }).catch(() => {});
  return (
    <div class="invite">
      <p class="code">{isHidden ? '••••••' : address.code}</p>
      {!isHidden && <p class="invite-link">{url}</p>}
      {hint && <p class="hint">{hint}</p>}
      {reach === 'lan' && address.lanLinks.length > 1 && !isHidden && <NetworkChoice site={address} />}
      <div class="row">
        <button class="accent" onClick={() => copyText(url, 'invite')}>
          {t('common.copyLink')}
        </button>
        {'share' in navigator && <button onClick={share}>{t('invite.share')}</button>}
        {!isHidden && (
          <DialogButton label={t('common.qrCode')} title={t('invite.scan')}>
            <QrCode text={url} label={t('invite.qr')} />
          </DialogButton>
        )}
        <button onClick={onSingleClick(toggleCode)}>
          {isHidden ? t('invite.showCode') : t('invite.hideCode')}
        </button>
      </div>
      {parts && <parts.TunnelNotice />}
      <div class="row">
        {client.isHost.value && (
          <Switch
            label={t('invite.lock')}
            checked={room.locked}
            onChange={(locked) => client.send({ type: 'lock', locked })}
          />
        )}
        <DialogButton title={t('invite.bigScreen', { count: room.screens.length })}>
          <ScreenPart name="ScreenOffer" client={client} room={room} hidesCode={isHidden} />
        </DialogButton>
        {client.isHost.value && (
          <DialogButton title={t('invite.classroom')}>
            <ClassOptions client={client} room={room} />
          </DialogButton>
        )}
      </div>
    </div>
  );
}

/** Who can get in, and how. */
export function Invite(props: RoomProps): VNode {
  return props.client.isLocal ? <LocalRoomNote {...props} /> : <Invitation {...props} />;
}

/** The same, outside the lobby. */
export function InviteButton(props: RoomProps): VNode | null {
  if (!props.room.allows.settings) return null;
  return (
    <DialogButton label={t('invite.button')} title={t('invite.title')}>
      <Invite {...props} />
      <Screens {...props} />
    </DialogButton>
  );
}
