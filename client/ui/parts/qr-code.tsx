import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { useLoaded } from './hooks.js';

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  // Fetched when asked for, which keeps it out of the menu's download.
  const { value: uqr, error } = useLoaded(() => import('uqr'), 'uqr');
  if (!uqr) return <p class="hint">{error ? t('common.qrFailed') : t('common.loading')}</p>;
  const { data, size } = uqr.encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
