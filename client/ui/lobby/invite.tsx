import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { encode } from 'uqr';
import type { RoomAddress } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { preferences } from '../../state/preferences.js';
import { BASE } from '../../state/route.js';
import { copyText } from '../parts/copy.js';
import { Dialog } from '../parts/dialog.js';
import { linkToShare } from './invite-url.js';

const REACH = {
  anyone: null,
  lan: 'LAN address: for friends on your network.',
  'this-machine': 'This link works on this computer only.',
};

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the invite link">
      <path d={path} />
    </svg>
  );
}

export function Invite({ address }: { address: RoomAddress }): VNode {
  const { url, reach } = linkToShare(BASE, address, paths.room(address.code));
  const { hideCode } = preferences;
  const showsQr = useSignal(false);
  // Closing the share sheet without choosing rejects, and is no error.
  const share = (): void => void navigator.share({ title: 'Race me in Mazerush', url }).catch(() => {});
  return (
    <section class="card invite" aria-label="Invite">
      <h2>Invite friends</h2>
      <p class="code">{hideCode.value ? '••••••' : address.code}</p>
      {!hideCode.value && <p class="invite-link">{url}</p>}
      {REACH[reach] && <p class="hint">{REACH[reach]}</p>}
      <div class="row">
        <button class="accent" onClick={() => copyText(url, 'Invite link')}>
          Copy link
        </button>
        {'share' in navigator && <button onClick={share}>Share</button>}
        {!hideCode.value && <button onClick={() => (showsQr.value = true)}>QR code</button>}
        <button onClick={() => (hideCode.value = !hideCode.value)}>
          {hideCode.value ? 'Show code' : 'Hide code'}
        </button>
      </div>
      {showsQr.value && (
        <Dialog title="Scan to join" onClose={() => (showsQr.value = false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </section>
  );
}
