import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { hasFixedSettings, type Site } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { onSingleClick } from '../../input/double-click.js';
import { preferences } from '../../state/preferences.js';
import { BASE } from '../../state/route.js';
import { copyText } from '../parts/copy.js';
import { Dialog } from '../parts/dialog.js';
import { Select, Switch } from '../parts/fields.js';
import { QrCode } from '../parts/qr-code.js';
import { lanUrlOf, linkToShare } from '../parts/share-link.js';
import type { RoomProps } from '../room-props.js';

const REACH = {
  anyone: null,
  lan: 'LAN address: for friends on your network.',
  'this-machine': 'This link works on this computer only.',
};

/** The server can only guess which of a machine's networks the friends are on. */
function NetworkChoice({ site }: { site: Site }): VNode {
  const { lanUrl } = preferences;
  const nameOf = (url: string): string =>
    `${site.lanLinks.find((link) => link.url === url)!.adapter} (${new URL(url).hostname})`;
  return (
    <Select
      label="Network"
      value={lanUrlOf(site, lanUrl.value)!}
      options={site.lanLinks.map(({ url }) => url)}
      nameOf={nameOf}
      onChange={(url) => (lanUrl.value = url)}
    />
  );
}

/** Who can get in, and how. */
export function Invite({ client, room }: RoomProps): VNode {
  const address = client.connection.address!;
  const { url, reach } = linkToShare(BASE, address, paths.room(address.code), preferences.lanUrl.value);
  const { hideCode } = preferences;
  const showsQr = useSignal(false);
  // Closing the share sheet without choosing rejects, and is no error.
  const share = (): void => void navigator.share({ title: 'Race me in Mazerush', url }).catch(() => {});
  return (
    <div class="invite">
      <p class="code">{hideCode.value ? '••••••' : address.code}</p>
      {!hideCode.value && <p class="invite-link">{url}</p>}
      {REACH[reach] && <p class="hint">{REACH[reach]}</p>}
      {reach === 'lan' && address.lanLinks.length > 1 && !hideCode.value && <NetworkChoice site={address} />}
      <div class="row">
        <button class="accent" onClick={() => copyText(url, 'Invite link')}>
          Copy link
        </button>
        {'share' in navigator && <button onClick={share}>Share</button>}
        {!hideCode.value && <button onClick={() => (showsQr.value = true)}>QR code</button>}
        <button onClick={onSingleClick(() => (hideCode.value = !hideCode.value))}>
          {hideCode.value ? 'Show code' : 'Hide code'}
        </button>
      </div>
      {client.isHost.value && (
        <Switch
          label="Lock room"
          checked={room.locked}
          onChange={(locked) => client.send({ type: 'lock', locked })}
        />
      )}
      {showsQr.value && (
        <Dialog title="Scan to join" onClose={() => (showsQr.value = false)}>
          <QrCode text={url} label="QR code of the invite link" />
        </Dialog>
      )}
    </div>
  );
}

/** The same, outside the lobby. */
export function InviteButton(props: RoomProps): VNode | null {
  const isOpen = useSignal(false);
  if (hasFixedSettings(props.room)) return null;
  return (
    <>
      <button onClick={() => (isOpen.value = true)}>Invite</button>
      {isOpen.value && (
        <Dialog title="Invite friends" onClose={() => (isOpen.value = false)}>
          <Invite {...props} />
        </Dialog>
      )}
    </>
  );
}
